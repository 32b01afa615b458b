# yaml-language-server: $schema=../../../schemas/tests.schema.json
# Guilds, as scripts/guilds.lua has them.
version: 1

scenarios:
  - name: an officer's rally fortifies the guild's members who are near, once an hour
    spawners: false
    players:
      ada: {guild: Owls, at: {x: 0, z: 0}}
      bob: {guild: Owls, at: {x: 3, z: 0}}
      eve: {guild: Foxes, at: {x: 0, z: 3}}
    steps:
      - command: /rally
      - {expect: {notice: Only a guild's leader, effects: {fortified: 0}}, within: 1s}
      - set: {guild: {name: Owls, rank: 2}}
      - command: /rally
      - {expect: {chat: {guild: Officer ada calls a rally}}, within: 1s}
      - expect: {of: bob, effects: {fortified: 1}}
      - expect: {of: eve, effects: {fortified: 0}}
      - command: /rally
      - {expect: {notice: one rally an hour}, within: 1s}
