# yaml-language-server: $schema=../schemas/rules.schema.json
#
# Every file in this folder adds to one set of rules, so arrange them as you like. While
# `throng dev` runs, saving one changes the game.
version: 1

# What it takes to leave each level.
levels:
  experience: [50, 150, 300, 500]

attributes:
  might: {name: Might}

factions:
  heroes: {name: Heroes}

classes:
  adventurer:
    name: Adventurer
    faction: heroes
    attributes: {might: {base: 10, perLevel: 2}}
    resources: {health: {base: 100, perLevel: 20}}
    abilities: [strike, bandage]

abilities:
  strike:
    name: Strike
    range: 3
    onHit: {damage: {base: 5, per: {might: 1}}}
  bandage:
    name: Bandage
    aim: self
    affects: friends
    castTime: 2s
    cooldown: 15s
    onUse: {heal: 40}
