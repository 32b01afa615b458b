package dev.throng.content.navigation;

/** Which tile: it starts at these numbers times the tile size. */
record TileKey(int x, int z) {
  /** Neighbours would collide under a record's usual hash. */
  @Override
  public int hashCode() {
    return x * 0x9E3779B1 + z;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof TileKey key && x == key.x && z == key.z;
  }
}
