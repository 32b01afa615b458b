version: 1
spawns:
  - {name: start, x: 0, z: 0, radius: 0}
spawners:
  - {npc: elder, x: -1, z: 1}
objects:
  - {name: front, kind: door, x: 0, z: -1.5, width: 1, height: 2, depth: 0.2}
  - {name: gate, kind: gate, x: -8, z: -8, width: 1, height: 2, depth: 0.2}
triggers:
  - {name: ring, x: 20, z: 0, width: 4, height: 4, depth: 4}
