version: 1
size: 1000
water: { level: 18 }
chunks: { size: 32, viewDistance: 96 }

terrain:
  seed: 7
  scale: 80
  maxHeight: 140
  biomes:
    - { name: high, colour: '#ffff00', minHeight: 22 }
    - { name: low, colour: '#ff0000' }
  props:
    - { kind: tree, density: 200, radius: 0.4, height: 4 }
    - { kind: post, density: 100, radius: 0.6, height: 1 }
  flatten:
    - { x: 0, y: 20, z: 0, radius: 24, blend: 20 } # the square
    - { x: -24, y: 25, z: 24, radius: 5, blend: 12 } # a hillock
    - { x: 22, y: 15, z: -12, radius: 4, blend: 9 } # a pond

levels:
  - { file: bridge.obj, y: 20, z: 10 }

spawns:
  - { name: start, x: 0, z: 0 }

objects:
  - { name: gate, kind: gate, x: -8, z: -10, width: 8, height: 3, depth: 0.5 }
