version: 1
size: 100
spawns:
  - { name: start, x: 0, z: 0, facing: 0, radius: 2 }
