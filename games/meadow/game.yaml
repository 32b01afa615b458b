# yaml-language-server: $schema=../../schemas/game.schema.json
# The sample game. Distances are in metres; docs/games.md describes each key.
version: 1
name: Meadow
startMap: meadow
viewDistance: 100

movement:
  mode: input
  walkSpeed: 2
  runSpeed: 5
  swimSpeed: 2
  jumpSpeed: 7.2
  gravity: 19.8
  catchUp: 1s
  radius: 0.3
  height: 1.8
  stepHeight: 0.5
  maxSlope: 45
