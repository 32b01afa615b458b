# yaml-language-server: $schema=../../../schemas/tests.schema.json
version: 1

scenarios:
  - name: a wounded gladiator holds the sand, and is healed afterwards
    steps:
      - talk: master
      - choose: Open it
      - {expect: {npcs: {skeleton: 1}, received: {wave: {number: 1}}}, within: 4s}
      - damage: 110
      - {use: thrust, target: skeleton}
      - expect: {of: skeleton, health: 10}
      - {fight: skeleton, times: 6}
      - expect: {notice: The sand is held, properties: {victories: 1}}
      - goTo: master
      - {expect: {health: 100%}, within: 5s}
