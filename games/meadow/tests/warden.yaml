# yaml-language-server: $schema=../../../schemas/tests.schema.json
# The phases of scripts/warden.lua.
version: 1

scenarios:
  - name: the Warden turns to stone, raises sentries, and is enraged
    players:
      ada: {class: warrior, level: 8, at: Spawn_Courtyard}
    steps:
      - wait: 5s
      - expect: {of: warden, state: idle}
      - {use: slash, target: warden}
      - expect: {of: warden, properties: {phase: 1}, target: ada}

      - {fight: warden, until: {of: warden, health: at most 66%}}
      - expect: {of: warden, state: vigil, effects: {stone_skin: 1}, npcs: {skeleton: 2}, notice: RISE}
      - {damage: 500, target: warden}
      - expect: {of: warden, health: above 50%}
      - {fight: skeleton, using: [slash], times: 2}
      - {expect: {of: warden, state: attack, effects: {stone_skin: 0}}, within: 3s}

      - {fight: warden, until: {of: warden, properties: {phase: 3}}}
      - expect: {of: warden, effects: {enraged: 1}}
      - {expect: {of: warden, distance: above 4}, within: 6s} # thrown by its quake

      - fight: warden
      - expect: {properties: {title: Keepbreaker, wardens_felled: 1}, notice: The Warden has fallen}
      - expect: {of: zone, variables: {wardens_felled: 1}}

  - name: the Warden kills a newcomer, and is then as it was
    players:
      ada: {class: warrior, at: Spawn_Courtyard}
    steps:
      - {fight: warden, until: {alive: false}, within: 30s}
      - {respawn: ada, verdict: not-ready}
      - expect: {of: warden, state: idle, health: 100%, properties: {phase: 0}}
        within: 15s
      - respawn: ada
      - expect: {near: green, health: 100%}

  - name: the vigil ends by itself if the sentries are left standing
    players:
      ada: {class: warrior, level: 8, at: Spawn_Courtyard}
    steps:
      - {damage: 160, target: warden, times: 2}
      - wait: 19s
      - expect: {of: warden, state: vigil}
      - {expect: {of: warden, effects: {stone_skin: 0}, npcs: {skeleton: 2}}, within: 2s}
