# yaml-language-server: $schema=../../../schemas/rules.schema.json
# The channels beside map and world, and the commands that scripts/chat.lua handles.
version: 1

channels:
  trade:
    name: Trade
    joined: false
    requiresToSpeak: {level: 2}
    refusal: You may write in Trade from level 2.
    perSecond: 2
  keepbreakers: {name: Keepbreakers, joined: false, optional: false}

commands:
  roll: {usage: "[SIDES]", description: "Rolls a die for your party, or for those nearby."}
