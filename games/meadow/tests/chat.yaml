# yaml-language-server: $schema=../../../schemas/tests.schema.json
# What scripts/chat.lua does.
version: 1

scenarios:
  - name: the realm hears of a rare tempering, and of no lesser one
    players:
      ada: {class: warrior, at: {x: 9, z: 0}, items: {gold: 10000, iron_ore: 500, garnet: 100}}
    steps:
      - {enhance: militia_sword, until: {enhancement: {militia_sword: 3}}}
      - wait: 1s
      - expect: {chat: {notice: none}}
      - {enhance: militia_sword, until: {enhancement: {militia_sword: 4}}}
      - {expect: {chat: {notice: ada has tempered Militia Sword to +4}}, within: 1s}

  - name: felling the Warden earns a place in a channel
    spawners: false
    players:
      ada: {class: warrior, level: 8, at: green}
    steps:
      - expect: {channels: {keepbreakers: false, world: true}}
      - spawn: warden
      - {damage: 5000, target: warden}
      - {expect: {chat: {keepbreakers: ada is one of us}}, within: 1s}
      - relog: 1m
      - expect: {channels: {keepbreakers: true}}

  - name: a roll is for the party, or else for those nearby
    spawners: false
    players:
      ada: {party: friends}
      bob: {party: friends}
      cy: {}
    steps:
      - command: /roll
      - {expect: {chat: {party: of 100, nearby: none}}, within: 1s}
      - {command: /roll 6, by: cy}
      - {expect: {chat: {nearby: of 6, party: none}}, within: 1s}
      - command: /roll many
      - wait: 1s
      - expect: {notice: A die has from 2, chat: {party: none}}
