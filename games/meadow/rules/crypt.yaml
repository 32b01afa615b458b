# yaml-language-server: $schema=../../../schemas/rules.schema.json
# What haunts maps/crypt. A new character can clear the first depth.
version: 1

factions:
  restless: {name: The Restless, enemies: [village]}

npcs:
  bonewalker:
    name: Bonewalker
    look: skeleton
    level: 2
    faction: restless
    attributes: {might: 3}
    resources: {health: 40}
    abilities: [stab]
    runSpeed: 3.5
    sight: 5
    helpRadius: 0
    experience: 20
    loot: bonewalker
  sexton:
    name: The Sexton
    look: skeleton
    scale: 1.4
    level: 3
    faction: restless
    attributes: {might: 5}
    resources: {health: 110}
    abilities: [pommel_strike, stab]
    runSpeed: 3.5
    sight: 5
    experience: 60
    loot: sexton

loot:
  bonewalker:
    each:
      - {item: gold, min: 1, max: 4}
  sexton:
    each:
      - {item: gold, min: 8, max: 15}
      - {item: garnet, chance: 20}
