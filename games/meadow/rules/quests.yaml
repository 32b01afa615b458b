# yaml-language-server: $schema=../../../schemas/rules.schema.json
# The story, in the order in which it is played. docs/story.md describes the keys.
version: 1

quests:
  boar_trouble:
    name: Boar Trouble
    description: Boars are rooting up the field beside the green.
    stages:
      - {id: hunt, text: Slay boars, kill: boar, count: 3}
      - {id: report, text: Return to Elder Maren, talk: elder}
    reward: {experience: 100, items: {gold: 15, felt_hat: 1}}

  remedy:
    name: A Bitter Remedy
    description: Odo needs moonleaf and venom from the wood behind the storeyard.
    requires: {completed: [boar_trouble]}
    stages:
      - {id: gather, text: Pick moonleaf, collect: moonleaf, count: 3}
      - {id: hunt, text: Take venom sacs from thicket spiders, collect: venom_sac, count: 2}
      - {id: report, text: Return to Herbalist Odo, talk: herbalist}
    reward: {experience: 170, effects: [fortified], items: {gold: 20, tonic: 2}}

  wolf_den:
    name: The Den
    description: Wolves have settled beyond the wood, straight past the storeyard.
    requires: {level: 2, completed: [boar_trouble]}
    stages:
      - {id: find, text: Find the den beyond the wood, reach: wolf den}
      - {id: hunt, text: Slay grey wolves, kill: wolf, count: 4}
      - {id: report, text: Return to Captain Brisa, talk: captain}
    reward: {experience: 300, items: {gold: 40, renown: 3}}

  outlaws:
    name: The Stockade
    description: Bandits hold a stockade at the far end of the heath, over the bridge and to the right.
    requires: {level: 3, completed: [wolf_den]}
    stages:
      - {id: find, text: Find the stockade beyond the heath, reach: bandit camp}
      - {id: thin, text: Defeat bandits, kill: bandit, count: 2}
      - {id: chief, text: Defeat the chief, kill: bandit_chief}
      - {id: report, text: Return to Captain Brisa, talk: captain}
    reward: {experience: 450, items: {gold: 80, renown: 7}}

  iron:
    name: Iron for the Guard
    description: Ore lies on the heath, over the bridge and to the right.
    requires: {completed: [boar_trouble]}
    repeatable: true
    stages:
      - {id: mine, text: Mine iron ore, collect: iron_ore, count: 3}
      - {id: report, text: Return to Captain Brisa, talk: captain}
    reward: {experience: 80, items: {gold: 15, renown: 1}}

  last_watch:
    name: The Last Watch
    description: The Warden still guards the keep for a lord who is long dead.
    requires: {level: 5, completed: [outlaws]}
    stages:
      - {id: challenge, text: Speak to the Warden and challenge it, scripted: true}
      - {id: fight, text: Defeat the Warden, kill: warden}
      - {id: report, text: Return to Elder Maren, talk: elder}
    reward: {experience: 700, items: {gold: 200, renown: 10}}
