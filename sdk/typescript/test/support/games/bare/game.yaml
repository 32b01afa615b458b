# Level ground, 1,000 m square.
version: 1
name: Bare
