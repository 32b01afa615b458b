# yaml-language-server: $schema=../../../schemas/rules.schema.json
# The people of the green, what they say, and the things that can be used.
version: 1

npcs:
  elder: {name: Elder Maren, look: villager, level: 5, faction: village, invulnerable: true, dialogue: elder}
  herbalist:
    name: Herbalist Odo
    look: villager
    level: 4
    faction: village
    invulnerable: true
    dialogue: herbalist
    vendor: herbalist
  smith: {name: Smith Tova, look: villager, level: 6, faction: village, invulnerable: true, dialogue: smith, vendor: smith}
  banker: {name: Banker Quill, look: villager, level: 3, faction: village, invulnerable: true, dialogue: banker}
  captain: {name: Captain Brisa, look: guard, level: 8, faction: village, invulnerable: true, dialogue: captain}
  guard: {name: Village Guard, level: 6, faction: village, invulnerable: true}

interactables:
  door: {name: Door, type: door, reset: 20s}
  chest: {name: Chest, type: chest, useTime: 1s, reset: 1h, reward: {experience: 10, items: {gold: 10}, loot: potions}}
  herb: {name: Moonleaf, type: node, useTime: 1.5s, reset: 15s, reward: {experience: 5, items: {moonleaf: 1}}}
  ore: {name: Iron Ore, type: node, useTime: 2.5s, reset: 30s, reward: {experience: 8, items: {iron_ore: 1}, loot: ore}}

# A talk starts at the first page whose `opens` holds, or else at the first page.
dialogues:
  elder:
    pages:
      hello:
        text: The green is quieter for having you on it.
        choices:
          - {text: "Is there more to do?", next: advice}
          - {text: Tell me about the keep., next: keep}
          - {text: "Here are five tusks for the harvest shrine.", signal: offering}
          - {text: Farewell.}
      welcome:
        opens: {available: [boar_trouble]}
        text: A new face, and armed! Boars are rooting up the field beside the green. Would you drive off three?
        choices:
          - {text: I will see to it., starts: boar_trouble}
          - {text: Not now.}
      waiting:
        opens: {active: [boar_trouble]}
        text: Face the bridge, and the field is on your left. The boars will not strike first.
        choices:
          - {text: On my way.}
      advice:
        text: Odo is short of herbs, and Captain Brisa at the bridge is short of hands.
        choices:
          - {text: I will ask them.}
      keep:
        text: Its lord is long dead, but nobody has told the Warden. Leave it be until you are much stronger.
        choices:
          - {text: I am strong enough to end its watch., starts: last_watch}
          - {text: I will keep my distance.}

  herbalist:
    pages:
      hello:
        text: Mind the jars. What do you need?
        choices:
          - {text: "Can I help?", requires: {available: [remedy]}, next: remedy}
          - {text: Nothing today.}
      remedy:
        text: Moonleaf grows up the slope behind the storeyard, and so do spiders. I need some of each.
        choices:
          - {text: I will bring both., starts: remedy}
          - {text: I do not care for spiders.}

  smith:
    pages:
      hello:
        text: I buy, I sell and I mend. I temper blades too, if you can bear to lose one.
        choices:
          - {text: "How does tempering go?", next: tempering}
          - {text: Just looking.}
      tempering:
        text: The first try always takes. From the third a failure costs you a grade, and at the fifth it costs you the weapon.
        choices: [{text: I will think it over.}]

  banker:
    pages:
      hello:
        text: Whatever you leave with me, any of your family may fetch.
        choices: [{text: Good to know.}]

  captain:
    pages:
      hello:
        text: If you want work, earn the Elder's trust and then ask me.
        choices:
          - {text: I hear that wolves are about., starts: wolf_den, next: wolves}
          - {text: "Who has been robbing the road?", starts: outlaws, next: outlaws}
          - {text: "Does the guard need iron?", starts: iron, next: iron}
          - {text: Carry on.}
      wolves:
        text: Their den is straight past the storeyard and through the wood. They hunt together, so take one from the edge.
        choices: [{text: Understood.}]
      outlaws:
        text: Cross the bridge, turn right and ride along the heath to their stockade. The chief keeps behind its door.
        choices: [{text: Understood.}]
      iron:
        text: Always. Cross the bridge and turn right. The ore lies on the heath.
        choices: [{text: Understood.}]

  warden:
    pages:
      hello:
        text: THE KEEP IS CLOSED. THE LORD IS RESTING.
        choices:
          - {text: Your lord is dead. Stand down or fight., requires: {active: [last_watch]}, signal: challenge}
          - {text: I will come back later.}
