# yaml-language-server: $schema=../../../schemas/tests.schema.json
# What scripts/manners.lua does.
version: 1

scenarios:
  - name: a newcomer cannot post a web address, and nobody shouts at a guild
    spawners: false
    players:
      ada: {level: 1}
      bob: {level: 3}
    steps:
      - write: Gold at WWW.example.com
        as: mail-body
        verdict: filtered
        reads: You may write web addresses from level 3.
      - {write: "See https://example.com", as: mail-body, by: bob}
      - {write: RAID AT NINE, as: guild-motd, reads: Raid at nine}
      - {write: Bring XP potions, as: guild-motd, reads: Bring XP potions}
