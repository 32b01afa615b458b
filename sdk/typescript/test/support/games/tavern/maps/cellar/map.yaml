version: 1
size: 100
instanced: true
spawns:
  - { name: stairs, x: 0, z: 0, facing: 0, radius: 2 }
