# yaml-language-server: $schema=../../schemas/game.schema.json
# A small game that is scripted in Python: hold the sand against three waves.
version: 1
name: Arena
