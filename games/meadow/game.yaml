# The sample game. Distances are in metres; docs/games.md describes each key.
version: 1
name: Meadow

movement:
  mode: input
  walkSpeed: 2
  runSpeed: 5
  jumpSpeed: 7.2
  gravity: 19.8
  catchUp: 1s

ground:
  size: 1000

spawn:
  x: 0
  z: 0
  radius: 10

viewDistance: 100
