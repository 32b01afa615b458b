# A place to meet, where nothing lapses or is too often however slow or fast a test runs.
version: 1
name: Tavern
startMap: tavern
