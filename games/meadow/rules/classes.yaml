# yaml-language-server: $schema=../../../schemas/rules.schema.json
# What players can be, and what each can do. docs/combat.md describes the keys.
version: 1

classes:
  warrior:
    name: Warrior
    description: Fights face to face, and turns rage into heavier blows.
    faction: village
    attributes: {might: {base: 10, perLevel: 3}, armour: {base: 20, perLevel: 5}, luck: 5}
    resources: {health: {base: 120, perLevel: 30}, rage: 100}
    abilities: [slash, cleave, charge, shield_bash, second_wind, bulwark, ride]
    items: {militia_sword: 1, padded_jerkin: 1, healing_potion: 3, gold: 20}
  mage:
    name: Mage
    description: Burns from afar, freezes what comes close, and mends friends.
    faction: village
    attributes: {wits: {base: 10, perLevel: 3}, armour: 5, luck: 5}
    resources: {health: {base: 90, perLevel: 24}, mana: {base: 60, per: {wits: 4}}}
    abilities: [firebolt, frost_nova, mend, ward, meteor, ride]
    items: {ash_staff: 1, novice_robe: 1, healing_potion: 3, mana_potion: 2, gold: 20}
  ranger:
    name: Ranger
    description: Shoots on the move, keeps a distance, and slips out of sight.
    faction: village
    attributes: {might: {base: 10, perLevel: 3}, armour: {base: 10, perLevel: 3}, luck: 15}
    resources: {health: {base: 100, perLevel: 26}, focus: 100}
    abilities: [shoot, aimed_shot, tumble, barbed_arrow, salve, vanish, ride]
    items: {hunting_bow: 1, padded_jerkin: 1, healing_potion: 3, gold: 20}

abilities:
  # Warrior
  slash:
    name: Slash
    description: A sword stroke that builds rage.
    range: 3
    onHit: {damage: {base: 6, per: {might: 0.8}}}
    onUse: {restore: {rage: 12}}
  cleave:
    name: Cleave
    description: Cuts through everyone in front of you, and leaves them bleeding.
    aim: self
    cost: {rage: 24}
    cooldown: 4s
    area: {shape: cone, radius: 4, angle: 120, maxTargets: 5}
    onHit: {damage: {base: 8, per: {might: 1.2}}, apply: [bleeding]}
  charge:
    name: Charge
    description: Rush eight metres forward.
    aim: self
    cooldown: 8s
    offGlobalCooldown: true
    onUse: {dash: 8, restore: {rage: 12}}
  shield_bash:
    name: Shield Bash
    description: Knocks an enemy back and stuns it.
    level: 2
    range: 3
    cooldown: 12s
    onHit: {damage: {base: 4, per: {might: 0.5}}, interrupt: true, knockback: 2, apply: [stunned]}
  second_wind:
    name: Second Wind
    description: Regain health for eight seconds.
    level: 3
    aim: self
    affects: friends
    cooldown: 25s
    onUse: {apply: [recovering]}
  bulwark:
    name: Bulwark
    description: Your shield takes the next blows.
    level: 4
    aim: self
    affects: friends
    cost: {rage: 20}
    cooldown: 20s
    onUse: {apply: [shielded]}

  # Mage
  firebolt:
    name: Firebolt
    description: A bolt that follows its target and sets it alight.
    range: 25
    cost: {mana: 6}
    castTime: 1.2s
    projectile: {speed: 20}
    onHit: {damage: {base: 7, per: {wits: 0.9}}, school: fire, apply: [burning]}
  frost_nova:
    name: Frost Nova
    description: Freezes nearby enemies to the ground.
    aim: self
    cost: {mana: 15}
    cooldown: 12s
    area: {shape: circle, radius: 6}
    onHit: {damage: {base: 4, per: {wits: 0.4}}, school: frost, apply: [frozen]}
  mend:
    name: Mend
    description: Heals you and the friends round you for eight seconds.
    aim: self
    affects: friends
    cost: {mana: 20}
    cooldown: 18s
    area: {shape: circle, radius: 8, maxTargets: 5}
    onHit: {apply: [recovering]}
  ward:
    name: Ward
    description: A shell of light takes the next blows.
    level: 2
    aim: self
    affects: friends
    cost: {mana: 15}
    cooldown: 20s
    onUse: {apply: [shielded]}
  meteor:
    name: Meteor
    description: Brings fire down on a place, and scatters those who stand there.
    level: 4
    aim: ground
    range: 25
    cost: {mana: 30}
    castTime: 2s
    cooldown: 12s
    area: {shape: circle, radius: 4}
    onHit: {damage: {base: 20, per: {wits: 1.8}}, school: fire, knockback: 3, apply: [burning]}

  # Ranger
  shoot:
    name: Shoot
    description: An arrow that does not miss.
    range: 25
    projectile: {speed: 40}
    onHit: {damage: {base: 5, per: {might: 0.8}}}
  aimed_shot:
    name: Aimed Shot
    description: A heavy arrow that strikes the first enemy in its way.
    aim: direction
    range: 35
    cost: {focus: 30}
    cooldown: 5s
    onHit: {damage: {base: 10, per: {might: 1.6}}}
  tumble:
    name: Tumble
    description: Spring seven metres backward.
    aim: self
    cost: {focus: 10}
    cooldown: 8s
    offGlobalCooldown: true
    onUse: {dash: -7}
  barbed_arrow:
    name: Barbed Arrow
    description: Slows an enemy, and leaves it bleeding.
    level: 2
    range: 25
    cost: {focus: 20}
    cooldown: 8s
    projectile: {speed: 40}
    onHit: {damage: {base: 3, per: {might: 0.5}}, apply: [slowed, bleeding]}
  salve:
    name: Salve
    description: Draws out poison, and heals for eight seconds.
    level: 3
    aim: self
    affects: friends
    cooldown: 20s
    onUse: {remove: [poisoned], apply: [recovering]}
  vanish:
    name: Vanish
    description: Nobody sees you until you attack or are hurt.
    level: 3
    aim: self
    affects: friends
    cost: {focus: 30}
    cooldown: 30s
    onUse: {apply: [unseen]}

  # Everyone
  ride:
    name: Ride
    description: Call your horse. It bolts when you fight.
    level: 2
    aim: self
    affects: friends
    castTime: 1.5s
    fragile: true
    onUse: {apply: [riding]}
