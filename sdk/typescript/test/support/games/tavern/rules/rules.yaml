version: 1
resources:
  health: { name: Health, max: 10 }
factions:
  town: { name: Town }
classes:
  warrior: { name: Warrior, faction: town, items: { gold: 20, ale: 5 } }
currencies:
  gold: { name: Gold }
items:
  ale: { name: <i>Ale</i>, description: Brown and flat., stack: 20 }

text: { burst: 100 }
channels:
  gossip: { name: Gossip, joined: false }
parties: { answerWithin: 5m, confirmWithin: 5m }
activities:
  cellar:
    name: The Cellar
    map: cellar
    roles:
      taster: { name: Taster, count: 2 }
guilds:
  bank: { slots: 4, anywhere: true }
  ranks:
    - { name: Host }
    - { name: Regular, permissions: [speak] }
    - { name: Guest, permissions: [speak] }
