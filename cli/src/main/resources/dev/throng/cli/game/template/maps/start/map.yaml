# yaml-language-server: $schema=../../schemas/map.schema.json
#
# Distances are in metres, Y is up, and the origin is the middle of the map. Where y is left out,
# a thing stands on the ground. `throng map render maps/start map.png` draws the map.
version: 1
size: 1000

water:
  level: 15

# Without terrain and water, the map is flat ground.
terrain:
  seed: 62 # another number is another land
  scale: 220 # about how far apart the hills are
  maxHeight: 150
  # Each point is of the first biome that fits it.
  biomes:
    - {name: shore, colour: "#dccb94", maxHeight: 15.7}
    - {name: cliff, colour: "#8f8c85", minSlope: 36}
    - {name: forest, colour: "#4f8a45", minMoisture: 0.6}
    - {name: grass, colour: "#7fb04e"}
  # Your client draws each kind. Density is how many stand in a hectare.
  props:
    - {kind: pine, biomes: [forest], density: 80, radius: 0.3, height: 8, maxScale: 1.5}
    - {kind: rock, biomes: [grass, cliff], density: 10, radius: 0.8, height: 1}
  # Level, dry ground to start on.
  flatten:
    - {x: 0, y: 20, z: 0, radius: 16, blend: 30}

# New characters appear at the first.
spawns:
  - {name: start, x: 0, z: 0, radius: 4}

objects:
  - {name: gate, kind: gate, x: 0, z: 12, width: 4, height: 3, depth: 0.5}

# Walk up to the gate, and it opens.
triggers:
  - {name: before the gate, x: 0, z: 9, width: 4, opens: [gate]}

# Where the NPCs of the rules live.
spawners:
  - {npc: boar, x: 9, z: 3, radius: 3, count: 3, wander: 2, respawnTime: 10s}
