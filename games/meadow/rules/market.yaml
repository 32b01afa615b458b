# yaml-language-server: $schema=../../../schemas/rules.schema.json
# Where gold goes: shops, the forge, the bank and the post. docs/item-rules.md describes the keys.
version: 1

economy:
  bag:
    slots: 24
    expansions:
      - {slots: 6, price: {gold: 50}}
      - {slots: 6, price: {gold: 200}}
  bank:
    slots: 24
    expansions:
      - {slots: 12, price: {gold: 100}}
      - {slots: 12, price: {renown: 10}}
  bankers: [banker]
  mail: {postage: {gold: 1}} # from anywhere

vendors:
  smith:
    repairs: 50
    sells:
      felt_hat: {price: {gold: 8}}
      iron_helm: {price: {gold: 30}}
      padded_jerkin: {price: {gold: 12}}
      iron_sword: {price: {gold: 60}}
      yew_bow: {price: {gold: 60}}
      ember_staff: {price: {gold: 60}}
      healing_potion: {price: {gold: 6}}
      village_signet: {price: {renown: 10}, requires: {completed: [outlaws]}}
  herbalist:
    sells:
      healing_potion: {price: {gold: 5}}
      mana_potion: {price: {gold: 5}}
      tonic: {price: {gold: 10}}
      flask: {price: {gold: 1}}

recipes:
  roast_boar: {name: Roast Boar, needs: {boar_meat: 1}, makes: {roast_boar: 1}}
  tusk_charm: {name: Tusk Charm, needs: {boar_tusk: 3}, makes: {tusk_charm: 1}}
  healing_potion:
    name: Healing Potion
    needs: {moonleaf: 2, flask: 1}
    makes: {healing_potion: 1}
    requires: {completed: [remedy]}
    at: [herbalist]
  iron_helm: {name: Iron Helm, needs: {iron_ore: 4, gold: 5}, makes: {iron_helm: 1}, at: [smith]}
  wolfhide_coat:
    name: Wolfhide Coat
    needs: {wolf_hide: 4, iron_ore: 1}
    makes: {wolfhide_coat: 1}
    requires: {level: 3}
    at: [smith]

# The first rung is sure, and the last can cost the weapon.
enhancements:
  steel:
    at: [smith]
    steps:
      - {cost: {gold: 5}, attributes: {might: 1}}
      - {cost: {gold: 10, iron_ore: 1}, chance: 80, attributes: {might: 1}}
      - {cost: {gold: 20, iron_ore: 2}, chance: 60, failure: lower, attributes: {might: 1}}
      - {cost: {gold: 40, garnet: 1}, chance: 50, failure: lower, attributes: {might: 2}}
      - {cost: {gold: 80, garnet: 2}, chance: 35, failure: destroy, attributes: {might: 3, luck: 5}}
  runes:
    at: [smith]
    steps:
      - {cost: {gold: 5}, attributes: {wits: 1}}
      - {cost: {gold: 10, moonleaf: 2}, chance: 80, attributes: {wits: 1}}
      - {cost: {gold: 20, moonleaf: 4}, chance: 60, failure: lower, attributes: {wits: 1}}
      - {cost: {gold: 40, garnet: 1}, chance: 50, failure: lower, attributes: {wits: 2}}
      - {cost: {gold: 80, garnet: 2}, chance: 35, failure: destroy, attributes: {wits: 3, luck: 5}}
