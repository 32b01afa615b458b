# yaml-language-server: $schema=../../../schemas/tests.schema.json
# What each class's abilities do, on an empty green.
version: 1

scenarios:
  - name: a warrior builds rage, stuns, charges and rides
    spawners: false
    players:
      ada: {class: warrior, level: 4, at: {x: 0, z: 0}}
    steps:
      - {spawn: dummy, at: {x: 0, z: 2}}
      - {use: cleave, target: dummy, verdict: cannot-pay}
      - {use: slash, target: dummy, times: 2}
      - {use: cleave, target: dummy}
      - expect: {of: dummy, effects: {bleeding: 1}}
      - {use: shield_bash, target: dummy}
      - {expect: {of: dummy, effects: {stunned: 1}, distance: above 3.5}, within: 1s}
      - {use: charge, at: {x: 20, z: 0}}
      - {expect: {near: {x: 10, z: 0}}, within: 1s}
      - use: ride
      - expect: {effects: {riding: 1}}
      - {goTo: {x: -10, z: 0}, within: 2.5s} # on foot it takes 3.6
      - damage: 1
      - expect: {effects: {riding: 0}}

  - name: a mage burns, freezes, shields and mends
    spawners: false
    players:
      mia: {class: mage, level: 4, at: {x: 0, z: 0}}
      ada: {class: warrior, at: {x: -3, z: 0}}
    steps:
      - {spawn: bandit_chief, at: {x: 15, z: 0}, called: chief}
      - {use: firebolt, target: chief}
      - {expect: {of: chief, effects: {burning: 1}}, within: 1s}
      - {use: frost_nova, target: chief}
      - goTo: {x: -8, z: 0}
      - expect: {of: chief, effects: {frozen: 1}, distance: above 7}
      - {use: meteor, target: chief}
      - expect: {of: chief, health: below 70%}
      - clear: bandit_chief
      - use: ward
      - damage: 40
      - expect: {health: 100%}
      - {by: ada, damage: 60}
      - use: mend
      - expect: {of: ada, effects: {recovering: 1}}

  - name: a ranger slows, springs back, and passes a wolf unseen
    spawners: false
    players:
      rob: {class: ranger, level: 3, at: {x: 0, z: 0}}
    steps:
      - {spawn: dummy, at: {x: 0, z: 10}}
      - {use: aimed_shot, at: {x: 10, z: 0}}
      - expect: {of: dummy, health: 100%}
      - {use: aimed_shot, target: dummy}
      - expect: {of: dummy, health: below 100%}
      - {use: barbed_arrow, target: dummy}
      - {expect: {of: dummy, effects: {slowed: 1}}, within: 1s}
      - use: tumble
      - {expect: {of: dummy, distance: above 16}, within: 1s}
      - clear: dummy
      - use: vanish
      - spawn: wolf
      - wait: 5s
      - expect: {of: wolf, target: none}
      - relog: 1s
      - {use: vanish, verdict: not-ready}
      - {expect: {of: wolf, target: rob}, within: 20s}
