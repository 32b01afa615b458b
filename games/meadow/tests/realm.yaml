# yaml-language-server: $schema=../../../schemas/tests.schema.json
# What scripts/realm.lua does.
version: 1

scenarios:
  - name: felling the Warden is news, and a place on the roll until the week ends
    spawners: false
    players:
      ada: {class: warrior, level: 8, at: green}
    steps:
      - set: {realmVariables: {wardens_felled: 41}}
      - spawn: warden
      - {damage: 5000, target: warden}
      - {expect: {scores: {keepbreakers: 1}, ranks: {keepbreakers: 1}, broadcast: warden_fell}, within: 1s}

      - spawn: crier
      - talk: crier
      - choose: felled the Warden
      - {expect: {notice: "1. ada, with 1", realmVariables: {wardens_felled: 42}}, within: 1s}

      - skipTo: new_week
      - expect: {scores: {keepbreakers: none}}

  - name: word comes from another layer
    spawners: false
    steps:
      - {broadcast: warden_fell, data: "2"}
      - expect: {notice: Word spreads}

  - name: the crier gives alms once a day
    steps:
      - talk: crier
      - choose: alms
      - {expect: {notice: Spend it well}, within: 1s}
      - relog: 1m
      - talk: crier
      - choose: alms
      - expect: {notice: Come back at dawn}

      - skipTo: dawn
      - expect: {notice: A new day}
      - talk: crier
      - choose: alms
      - {expect: {notice: Spend it well}, within: 1s}
