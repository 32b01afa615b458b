version: 1
size: 1000
spawns:
  - { name: start, x: 0, z: 0, facing: 0, radius: 0 }

spawners:
  - { npc: pedlar, x: 3, z: 1 }
  - { npc: rat, x: 0, z: 3, respawnTime: 1h }
