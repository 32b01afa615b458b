# yaml-language-server: $schema=../../../../schemas/map.schema.json
# A dungeon under the green, of which each party or lone player gets a copy. docs/travel.md explains instances.
version: 1

instanced: true
maxPlayers: 5
keepEmpty: 5m

levels:
  - {file: crypt.obj}

spawns:
  - {name: porch, x: 0, z: 1.5, facing: 0, radius: 1}

# The dead wake in the porch, and whatever they have killed stays dead.
respawn: porch

spawners:
  - {npc: bonewalker, name: west aisle, x: -2.5, z: 21, facing: 180, respawnTime: 1d}
  - {npc: bonewalker, name: east aisle, x: 2.5, z: 26, facing: 180, respawnTime: 1d}
  - {npc: bonewalker, name: gatekeeper, x: 0, z: 32.5, facing: 180, respawnTime: 1d}
  - {npc: sexton, x: 0, z: 42, facing: 180, respawnTime: 1d}

objects:
  # scripts/crypt.lua opens the gate.
  - {name: sanctum gate, kind: gate, x: 0, z: 34, width: 3, height: 3.2, depth: 0.5}
  - {name: reliquary, kind: chest, x: 0, y: 0.5, z: 46, facing: 180, width: 1.1, height: 0.7, depth: 0.7}
  - {name: porch portal, kind: portal, x: 0, z: -3.4, width: 3, height: 3.4, depth: 0.6, open: true}
  - {name: sanctum portal, kind: portal, x: 5.4, z: 45, facing: 90, width: 3, height: 3.4, depth: 0.6, open: true}
  - {name: stair portal, kind: portal, x: -5.4, z: 45, facing: 90, width: 3, height: 3.4, depth: 0.6, open: true}
  - {name: brazier 1, kind: brazier, x: -3, z: 5, width: 0.8, height: 1.8, depth: 0.8}
  - {name: brazier 2, kind: brazier, x: 3, z: 5, width: 0.8, height: 1.8, depth: 0.8}
  - {name: brazier 3, kind: brazier, x: -3, z: 31, width: 0.8, height: 1.8, depth: 0.8}
  - {name: brazier 4, kind: brazier, x: 3, z: 31, width: 0.8, height: 1.8, depth: 0.8}
  - {name: brazier 5, kind: brazier, x: -3.6, z: 47.2, width: 0.8, height: 1.8, depth: 0.8}
  - {name: brazier 6, kind: brazier, x: 3.6, z: 47.2, width: 0.8, height: 1.8, depth: 0.8}

portals:
  - {name: crypt_exit, x: 0, z: -3.4, width: 2, height: 3, depth: 0.6, back: true}
  - {name: sanctum_exit, x: 5.4, z: 45, facing: 90, width: 2, height: 3, depth: 0.6, back: true}
  # Other parameters make another instance of the same map.
  - {name: crypt_stair, x: -5.4, z: 45, facing: 90, width: 2, height: 3, depth: 0.6, map: crypt, parameters: {depth: 2}}
