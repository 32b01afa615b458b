# yaml-language-server: $schema=../../../../schemas/map.schema.json
# The meadow's kind of land with nothing built on it, for the benchmark.
version: 1
size: 16000

water:
  level: 15

terrain:
  seed: 81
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

spawns:
  - {name: start, x: 0, z: 0, radius: 10}
