# yaml-language-server: $schema=../../../schemas/tests.schema.json
# Parties, as rules/parties.yaml and scripts/crypt.lua have them.
version: 1

scenarios:
  - name: a party has one crypt, and shares its kills
    players:
      ada: {class: warrior, party: delvers}
      bo: {class: mage, party: delvers}
    steps:
      - interact: tomb door
      - goTo: crypt_door
      - {goTo: crypt_door, by: bo}
      - expect: {players: 2, notice: bo has come down}
      - fight: bonewalker
      - expect: {of: bo, experience: 20, npcs: {bonewalker: 2}}

  - name: the group finder and the tomb door lead to the same crypt
    players:
      ada: {class: warrior, party: delvers}
      bo: {class: mage, party: delvers}
    steps:
      - interact: tomb door
      - goTo: crypt_door
      - {embark: crypt, by: bo}
      - expect: {of: bo, map: crypt, players: 2, notice: depth 1}
      - {embark: crypt, verdict: already}
