# yaml-language-server: $schema=../../../../schemas/map.schema.json
# Generated land, with a bridge and a keep at its middle. docs/maps.md describes each key.
version: 1
size: 16000

water:
  level: 15

terrain:
  seed: 6184
  scale: 220
  maxHeight: 150
  spacing: 2
  # Each point is of the first biome that fits it.
  biomes:
    - {name: shore, colour: "#dccb94", maxHeight: 15.7}
    - {name: snow, colour: "#f2f5f7", minHeight: 100, maxSlope: 50}
    - {name: cliff, colour: "#8f8c85", minSlope: 36}
    - {name: highland, colour: "#7c9663", minHeight: 50}
    - {name: forest, colour: "#4f8a45", minHeight: 16.6, minMoisture: 0.6}
    - {name: heath, colour: "#a9b05c", maxMoisture: 0.2}
    - {name: meadow, colour: "#7fb04e"}
  # Density is how many stand in a hectare. Those with no radius can be walked through.
  props:
    - {kind: oak, biomes: [forest], density: 70, radius: 0.35, height: 3, minScale: 0.9, maxScale: 1.6}
    - {kind: oak, biomes: [meadow], density: 8, radius: 0.35, height: 3, minScale: 1, maxScale: 1.8}
    - {kind: pine, biomes: [forest, highland], density: 60, radius: 0.3, height: 3, minScale: 0.8, maxScale: 1.6}
    - {kind: birch, biomes: [meadow, heath], density: 8, radius: 0.2, height: 3, minScale: 0.8, maxScale: 1.3}
    - {kind: rock, biomes: [heath, highland, cliff, snow], density: 20, radius: 0.8, height: 1, minScale: 0.6, maxScale: 2}
    - {kind: bush, biomes: [forest, heath, meadow], density: 25, minScale: 0.7, maxScale: 1.5}
    - {kind: flowers, biomes: [meadow], density: 90, minScale: 0.8, maxScale: 1.4}
    - {kind: reeds, biomes: [shore], density: 200, minScale: 0.8, maxScale: 1.3}
  flatten:
    - {x: -45, y: 36, z: 135, radius: 10, blend: 60} # a hill behind the keep
    - {x: 0, y: 16.5, z: 0, to: {x: 0, z: 66}, radius: 18, blend: 22} # the green and the keep
    - {x: -45, y: 12.5, z: 32, to: {x: 60, z: 32}, radius: 3, blend: 8} # the stream between them
    - {x: 0, y: 16.5, z: -21, radius: 7, blend: 14} # the storeyard
    - {x: -135, z: 55, radius: 13, blend: 15} # the bandits' camp

levels:
  - {file: keep.obj, x: 0, z: 0}
  - {file: stockade.obj, x: 0, z: -22}
  - {file: stockade.obj, x: -135, z: 55, facing: 90}
  - {file: tomb.obj, x: -14, z: 14}

# New characters appear at the first. keep.obj adds Spawn_Courtyard.
spawns:
  - {name: green, x: 0, z: 0, facing: 0, radius: 10}
  - {name: hill, x: -45, z: 131, facing: 150, radius: 2}

pvp: none
respawn: green

# A thousand bots wander up to 95 m from the green, so what attacks on sight lives further off.
spawners:
  - {npc: elder, x: -3, z: 9, facing: 160}
  - {npc: herbalist, x: -8, z: -12, facing: 30}
  - {npc: smith, x: -9, z: 5, facing: 120}
  - {npc: banker, x: -10, z: -2, facing: 80}
  - {npc: captain, x: 4.5, z: 13, facing: 200}
  - {npc: crier, x: 6, z: -13, facing: 330}
  - {npc: guard, x: 12, z: 10, patrol: [{x: 12, z: 10}, {x: 12, z: -10}, {x: -12, z: -8}, {x: -12, z: 10}]}
  - {npc: dummy, x: -16, z: 2, facing: 90, radius: 2, count: 2, respawnTime: 5s}
  - {npc: boar, x: 21, z: 6, radius: 5, count: 6, wander: 3, respawnTime: 8s}
  - {npc: spider, x: 18, z: -42, radius: 10, count: 5, wander: 4, respawnTime: 20s}
  - {npc: wolf, x: -5, z: -135, radius: 16, count: 6, wander: 5, respawnTime: 30s}
  - {npc: bandit, name: camp, x: -126, z: 60, radius: 3, count: 2, wander: 2, respawnTime: 45s}
  - npc: bandit
    name: sentry
    x: -124
    z: 46
    respawnTime: 45s
    patrol: [{x: -124, z: 46}, {x: -143, z: 46}, {x: -143, z: 63}, {x: -143, z: 46}]
  - {npc: bandit_chief, x: -136, z: 55, facing: 90, respawnTime: 1m}
  - {npc: warden, x: -3, z: 67, facing: 180, respawnTime: 1m}

objects:
  # rules/village.yaml says what using each of these kinds does.
  - {name: storeyard door, kind: door, x: 0, z: -18, width: 2, height: 2.4, depth: 0.2}
  - {name: storeyard chest, kind: chest, x: 0, z: -24.8, width: 1.1, height: 0.7, depth: 0.7}
  - {name: stockade door, kind: door, x: -131, z: 55, facing: 90, width: 2, height: 2.4, depth: 0.2}
  - {name: stockade chest, kind: chest, x: -137.8, z: 57, facing: 90, width: 1.1, height: 0.7, depth: 0.7}
  - {name: tomb door, kind: door, x: -14, z: 14.2, width: 2, height: 2.6, depth: 0.2}
  - {name: moonleaf 1, kind: herb, x: 9, z: -24, width: 0.6, height: 0.5, depth: 0.6}
  - {name: moonleaf 2, kind: herb, x: 14, z: -29, width: 0.6, height: 0.5, depth: 0.6}
  - {name: moonleaf 3, kind: herb, x: 21, z: -26, width: 0.6, height: 0.5, depth: 0.6}
  - {name: moonleaf 4, kind: herb, x: -10, z: -27, width: 0.6, height: 0.5, depth: 0.6}
  - {name: ore 1, kind: ore, x: -72, z: 46, width: 1.2, height: 0.9, depth: 1.2}
  - {name: ore 2, kind: ore, x: -81, z: 38, facing: 40, width: 1.2, height: 0.9, depth: 1.2}
  - {name: ore 3, kind: ore, x: -88, z: 47, facing: 70, width: 1.2, height: 0.9, depth: 1.2}
  # Clients are not sent triggers and portals, so an open object shows each.
  - {name: gate, kind: gate, x: 0, z: 56.8, width: 4, height: 3.2, depth: 0.5}
  - {name: outer plate, kind: plate, x: 0, z: 53, width: 2, height: 0.1, depth: 2, open: true}
  - {name: inner plate, kind: plate, x: 0, z: 60.5, width: 2, height: 0.1, depth: 2, open: true}
  - {name: closing plate, kind: plate, x: -5.5, z: 62, width: 2, height: 0.1, depth: 2, open: true}
  - {name: keep portal, kind: portal, x: 0, z: 72, width: 3, height: 3.4, depth: 0.6, open: true}
  - {name: hill portal, kind: portal, x: -45, z: 139, width: 3, height: 3.4, depth: 0.6, open: true}
  - {name: crypt portal, kind: portal, x: -14, z: 18.4, width: 3, height: 3.4, depth: 0.6, open: true}
  - {name: tomb brazier 1, kind: brazier, x: -16.2, z: 11.6, width: 0.8, height: 1.8, depth: 0.8}
  - {name: tomb brazier 2, kind: brazier, x: -11.8, z: 11.6, width: 0.8, height: 1.8, depth: 0.8}

# Those with no place of their own are markers in keep.obj.
triggers:
  - {name: Trigger_Outside, opens: [gate]}
  - {name: Trigger_Inside, opens: [gate]}
  - {name: Trigger_Shut, closes: [gate]}
  # Quests send players to these. They reach well above and below the slopes.
  - {name: wolf den, x: -5, y: 0, z: -135, width: 60, height: 100, depth: 60}
  - {name: bandit camp, x: -135, y: 0, z: 55, width: 50, height: 100, depth: 50}

portals:
  - {name: Portal_Keep, to: hill}
  - {name: way home, x: -45, z: 139, width: 2, height: 3, depth: 0.6, to: green}
  # It is behind the tomb door, which wandering bots never open.
  - {name: crypt_door, x: -14, z: 18.4, width: 3, height: 3, depth: 0.6, map: crypt, parameters: {depth: 1}}
