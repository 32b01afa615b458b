# yaml-language-server: $schema=../schemas/rules.schema.json
version: 1

currencies:
  coin: {name: Coins}

items:
  # Its value is what a vendor pays for one.
  tusk: {name: Boar Tusk, stack: 20, value: {coin: 2}}

# Each entry is drawn for everyone who helped, and falls where the boar did.
loot:
  boar:
    each:
      - {item: tusk}
      - {item: coin, min: 1, max: 3}
