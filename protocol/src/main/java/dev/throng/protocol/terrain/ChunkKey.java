package dev.throng.protocol.terrain;

/** Which chunk: it starts at these numbers times the map's chunk size. */
public record ChunkKey(int x, int z) implements Comparable<ChunkKey> {
  /** A number of its own for each pair, stirred so that neighbours do not crowd a hash table. */
  public static long pack(int x, int z) {
    return ((long) x << Integer.SIZE | Integer.toUnsignedLong(z)) * 0x9E3779B97F4A7C15L;
  }

  @Override
  public int compareTo(ChunkKey other) {
    return x != other.x ? Integer.compare(x, other.x) : Integer.compare(z, other.z);
  }

  /** Neighbours would collide under a record's usual hash. */
  @Override
  public int hashCode() {
    return x * 0x9E3779B1 + z;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof ChunkKey key && x == key.x && z == key.z;
  }
}
