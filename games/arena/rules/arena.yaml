# yaml-language-server: $schema=../../../schemas/rules.schema.json
version: 1

factions:
  gladiators: {name: Gladiators}
  challengers: {name: Challengers, enemies: [gladiators]}

classes:
  gladiator:
    name: Gladiator
    faction: gladiators
    resources: {health: 200}
    abilities: [thrust, sweep]

abilities:
  thrust: {name: Thrust, range: 3, onHit: {damage: 15}}
  sweep:
    name: Sweep
    aim: self
    cooldown: 5s
    area: {shape: circle, radius: 4}
    onHit: {damage: 15, knockback: 3}
  hack: {name: Hack, cooldown: 2s, onHit: {damage: 6}}

npcs:
  master:
    name: Master of the Games
    look: guard
    faction: gladiators
    invulnerable: true
    sight: 0
    dialogue: master
  skeleton:
    name: Skeleton
    faction: challengers
    resources: {health: 40}
    abilities: [hack]
    sight: 40
    leash: 80

dialogues:
  master:
    pages:
      hello:
        text: Three waves, each larger than the last. Shall I open the pit?
        choices:
          - {text: Open it., signal: begin}
          - {text: Not yet.}

properties:
  victories: {type: integer, visibility: public, saved: true}

messages:
  # For a client that wants to show a banner.
  wave:
    id: 1000
    from: server
    fields:
      number: {type: integer}
