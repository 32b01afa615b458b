# yaml-language-server: $schema=../../../../schemas/map.schema.json
version: 1
size: 60

spawns:
  - {name: gate, x: 0, z: -12, radius: 2}
  - {name: middle, x: 0, z: 6}

spawners:
  - {npc: master, x: 3, z: -7, facing: 200}
