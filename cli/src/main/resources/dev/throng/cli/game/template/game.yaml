# yaml-language-server: $schema=schemas/game.schema.json
#
# `throng dev` runs this game, and `throng check` finds its faults. Clients download whatever you
# put in a folder named client, beside this file.
version: 1
name: $NAME

# A folder in maps. To bring in a level of your own, run this and then name it here:
#   throng map import castle.glb --out maps/castle
startMap: start

# How far players see each other, in metres.
viewDistance: 100

# Speeds are in metres a second.
movement:
  walkSpeed: 2
  runSpeed: 5
  swimSpeed: 2 # 0 keeps characters out of deep water
  stepHeight: 0.5 # the highest ledge that is walked up
  maxSlope: 45 # in degrees
