# yaml-language-server: $schema=../../../schemas/rules.schema.json
# What scripts/realm.lua shares between zones.
version: 1

schedules:
  dawn: {cron: "0 6 * * *"}
  new_week: {cron: "0 6 * * mon", once: true}

leaderboards:
  keepbreakers: {keep: sum, published: true}

npcs:
  crier: {name: Crier Wick, look: villager, level: 2, faction: village, invulnerable: true, dialogue: crier}

dialogues:
  crier:
    pages:
      hello:
        text: Hear ye! News from all the realm, and the village's alms at every dawn.
        choices:
          - {text: "Who has felled the Warden this week?", signal: roll_of_honour}
          - {text: "I have come for the alms.", signal: alms}
          - {text: Farewell.}
