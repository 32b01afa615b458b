version: 1
combat: {globalCooldown: 0s, respawnDelay: 0.2s}
text: {scriptedNames: true}
levels: {experience: [100, 1000]}
attributes:
  might: {name: Might, base: 3}
resources:
  health: {name: Health, max: 100}
  mana: {name: Mana, max: 50}
factions:
  town: {name: Town}
  wild: {name: Wild}
properties:
  title: {type: text, visibility: public}
messages:
  step: {id: 1000, from: client, perSecond: 30, burst: 30, fields: {name: {type: text, maxLength: 200}}}
  score: {id: 1001, from: server, fields: {points: {type: integer}, best: {type: flag}}}
schedules:
  hourly: {cron: "0 * * * *"}
leaderboards:
  piety: {}
effects:
  marked: {name: Marked, duration: 1m}
abilities:
  jab: {name: Jab, range: 10, onHit: {damage: 5}}
classes:
  monk: {name: Monk, faction: town, abilities: [jab]}
npcs:
  wolf: {name: Wolf, faction: wild, sight: 0, experience: 10}
  elder: {name: Elder, faction: town, invulnerable: true, dialogue: elder}
dialogues:
  elder:
    pages:
      hello: {text: Hello., choices: [{text: Bless me., signal: bless}]}
interactables:
  door: {name: Door, type: door}
quests:
  errand:
    name: Errand
    stages:
      - {id: wait, text: Wait, scripted: true}
currencies:
  gold: {name: Gold}
gearSlots:
  neck: {name: Neck}
items:
  herb: {name: Herb, stack: 20}
  charm: {name: Charm, enhancement: polish, slots: [neck], rolls: {might: {min: 1, max: 9}}, use: {keeps: true}, data: {omen: good}}
enhancements:
  polish: {steps: [{cost: {gold: 1}, attributes: {might: 1}}]}
channels:
  choir: {name: Choir, joined: false}
commands:
  sing: {description: Sings.}
loot:
  pouch: {each: [{item: gold, min: 1, max: 1000}, {item: herb}]}
