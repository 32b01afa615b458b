version: 1
combat: { globalCooldown: 0s, respawnDelay: 0s, linger: 0s }
creation:
  familyName: optional
  appearance: { hair: [brown, red] }
levels: { experience: [100, 500] }
resources:
  health: { name: Health, max: 1000, regen: 0 }
  mana: { name: Mana, max: 0 }
factions:
  town: { name: Town }
  vermin: { name: Vermin }
  ogres: { name: Ogres, enemies: [town] }
properties:
  coins: { type: integer, visibility: owner, saved: true }
messages:
  echo:
    id: 1000
    from: both
    fields: { word: { type: text }, share: { type: number } }

classes:
  warrior: { name: Warrior, faction: town, abilities: [spark] }
  mage:
    name: Mage
    faction: town
    resources: { mana: 50 }
    abilities: [spark, meteor, trance, fade]

abilities:
  spark: { name: Spark, range: 20, cost: { mana: 5 }, onHit: { damage: 10 } }
  meteor:
    name: Meteor
    aim: ground
    range: 20
    cooldown: 1h
    area: { shape: circle, radius: 1 }
    onHit: { damage: 25 }
  trance: { name: Trance, aim: self, castTime: 10m }
  fade: { name: Fade, aim: self, level: 2, onUse: { apply: [faded] } }
  # From this far, a monster need not leave its place.
  squeak: { name: Squeak, range: 30, cooldown: 2s, onHit: { damage: 1 } }
  crush: { name: Crush, range: 30, onHit: { damage: 5000 } }

effects:
  faded: { name: Faded, stealth: true, endsOnAttack: true }

npcs:
  keeper: { name: Keeper, look: villager, faction: town, invulnerable: true, dialogue: keeper }
  rat:
    {
      name: Grey Rat,
      faction: vermin,
      resources: { health: 20 },
      corpseTime: 10m,
      abilities: [squeak],
    }
  brown_rat:
    {
      name: Brown Rat,
      look: boar,
      level: 3,
      faction: vermin,
      resources: { health: 20 },
      corpseTime: 10m,
    }
  ogre: { name: Ogre, look: golem, scale: 1.5, faction: ogres, abilities: [crush] }

interactables:
  herb: { name: Sage, type: node, useTime: 200ms, reward: { properties: { coins: 1 } } }

dialogues:
  keeper:
    pages:
      hello:
        text: Rats <b>everywhere</b>!
        choices: [{ text: Leave them to <i>me</i>., starts: rats }, { text: Goodbye. }]

quests:
  rats:
    name: Rat <u>Trouble</u>
    stages:
      - { id: grey, text: Slay the grey rat, kill: rat }
      - { id: brown, text: Slay the brown rat, kill: brown_rat }
    reward: { experience: 100, properties: { coins: 5 } }
