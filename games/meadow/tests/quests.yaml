# yaml-language-server: $schema=../../../schemas/tests.schema.json
# The story, played as a newcomer would. docs/testing.md describes the steps.
version: 1

scenarios:
  - name: a new warrior plays every quest in turn
    players:
      ada: {class: warrior}
    steps:
      - expect: {notice: Elder Maren}
      - talk: elder
      - choose: I will see to it
      - {fight: boar, times: 3}
      - expect: {quests: {boar_trouble: report}, level: 1}
      - talk: elder
      - expect: {quests: {boar_trouble: completed}, level: 2, items: {gold: 35}}
      - wear: felt_hat

      - talk: herbalist
      - choose: Can I help
      - choose: I will bring both
      - {interact: herb, times: 3}
      - {fight: spider, times: 2}
      - pickUp: venom_sac
      - talk: herbalist
      - expect: {quests: {remedy: completed}, level: 3, effects: {fortified: 1}}
      - expect: {items: {moonleaf: 0, venom_sac: 0, tonic: 2}}

      - talk: captain
      - expect: {choices: {wolves: true, robbing: false}}
      - choose: wolves
      - use: ride
      - goTo: wolf den
      - expect: {quests: {wolf_den: hunt}}
      - {fight: wolf, using: [second_wind, cleave, slash], times: 4}
      - talk: captain
      - expect: {quests: {wolf_den: completed}, level: 4}

      - choose: robbing
      - talk: captain
      - choose: iron
      - use: ride
      - {interact: ore, times: 3}
      - goTo: bandit camp
      - {fight: bandit, using: [second_wind, bulwark, cleave, slash], times: 3}
      - {expect: {health: 100%}, within: 1m}
      - interact: stockade door
      - {fight: bandit_chief, using: [second_wind, bulwark, cleave, slash]}
      - talk: captain
      - expect: {quests: {outlaws: completed, iron: completed}, level: 5}

      - talk: elder
      - choose: about the keep
      - choose: strong enough
      - goTo: Trigger_Outside
      - talk: warden
      - choose: Stand down
      - expect: {quests: {last_watch: fight}}
      - {fight: warden, until: {npcs: {skeleton: 2}}}
      - {fight: skeleton, using: [second_wind, cleave, slash], until: {npcs: {skeleton: at most 1}}}
      - {fight: skeleton, until: {npcs: {skeleton: 0}}}
      - {fight: warden, using: [second_wind, bulwark, shield_bash, cleave, slash]}
      - pickUp: all
      - talk: elder
      - expect: {quests: {last_watch: completed}, properties: {title: Keepbreaker}}
      - expect: {items: {renown: 26, garnet: at least 1}}

  - name: a mage and a ranger each finish the first quest
    players:
      mia: {class: mage}
      rob: {class: ranger}
    steps:
      - talk: elder
      - choose: I will see to it
      - {fight: boar, times: 3, within: 20s}
      - talk: elder
      - expect: {level: 2}
      - {by: rob, talk: elder}
      - {by: rob, choose: I will see to it}
      - {by: rob, fight: boar, times: 3, within: 20s}
      - {by: rob, talk: elder}
      - {by: rob, expect: {level: 2}}
