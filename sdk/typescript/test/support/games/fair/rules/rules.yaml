version: 1
creation:
  appearance: { cloth: [white] }
attributes:
  wits: { name: Wits }
resources:
  health: { name: Health, max: 10 }
factions:
  town: { name: Town }
  vermin: { name: Vermin }
classes:
  warrior: { name: Warrior, faction: town, abilities: [spark], items: { gold: 20, sage: 5 } }
abilities:
  spark: { name: Spark, range: 20, onHit: { damage: 10 } }
npcs:
  pedlar: { name: Pedlar, look: villager, faction: town, invulnerable: true, vendor: pedlar }
  rat: { name: Rat, look: boar, faction: vermin, loot: rat }

economy:
  bag: { slots: 10 }
  drops: { reserved: 10m, expires: 20m }
  mail: { postage: { gold: 1 } }
currencies:
  gold: { name: Gold }
rarities:
  rare: { name: Rare, colour: '#5aa9ff' }
gearSlots:
  body: { name: Body }
items:
  sage: { name: Sage, icon: herb, stack: 20, value: { gold: 2 } }
  robe:
    name: Velvet <i>Robe</i>
    rarity: rare
    look: robe
    slots: [body]
    attributes: { wits: 3 }
    durability: 40
  jerkin: { name: Jerkin, slots: [body], attributes: { wits: 1 } }
loot:
  rat: { sharing: ground, each: [{ item: robe }] }
vendors:
  pedlar:
    sells:
      jerkin: { price: { gold: 15 } }
