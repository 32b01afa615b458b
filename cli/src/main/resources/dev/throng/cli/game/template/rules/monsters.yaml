# yaml-language-server: $schema=../schemas/rules.schema.json
version: 1

npcs:
  # It is in no faction, so it attacks only those who attack it.
  boar:
    name: Boar
    resources: {health: 40}
    abilities: [gore]
    experience: 20
    loot: boar

abilities:
  gore: {name: Gore, cooldown: 2s, onHit: {damage: 5}}
