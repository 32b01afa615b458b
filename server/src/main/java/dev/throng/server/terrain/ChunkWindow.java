package dev.throng.server.terrain;

import dev.throng.protocol.message.ChunkOffers;
import dev.throng.protocol.terrain.ChunkKey;

/** A few flags for each chunk of a square that slides along with one client. */
final class ChunkWindow {
  private final int radius;
  private final int side;

  /** The square is wrapped round this array, so sliding it moves nothing. */
  private final byte[] flags;

  private int centreX;
  private int centreZ;

  ChunkWindow(int radius) {
    this.radius = radius;
    side = 2 * radius + 1;
    flags = new byte[side * side];
  }

  boolean isAt(int x, int z) {
    return x == centreX && z == centreZ;
  }

  /** Gives all the flags that were set on the chunks that it leaves behind. */
  int slideTo(int x, int z) {
    int lost = 0;
    for (int oldX = centreX - radius; oldX <= centreX + radius; oldX++) {
      for (int oldZ = centreZ - radius; oldZ <= centreZ + radius; oldZ++) {
        if (Math.abs(oldX - x) > radius || Math.abs(oldZ - z) > radius) {
          lost |= flags[slot(oldX, oldZ)];
          flags[slot(oldX, oldZ)] = 0;
        }
      }
    }
    centreX = x;
    centreZ = z;
    return lost;
  }

  ChunkKey at(ChunkKey offset) {
    return new ChunkKey(centreX + offset.x(), centreZ + offset.z());
  }

  /** None for a chunk outside the square. */
  int get(ChunkKey key) {
    return holds(key) ? flags[slot(key.x(), key.z())] : 0;
  }

  void set(ChunkKey key, int on, int off) {
    if (holds(key)) {
      flags[slot(key.x(), key.z())] = (byte) ((get(key) | on) & ~off);
    }
  }

  void clearEverywhere(int off) {
    for (int i = 0; i < flags.length; i++) {
      flags[i] &= (byte) ~off;
    }
  }

  ChunkOffers.Builder newOffers() {
    return ChunkOffers.newBuilder()
        .setKeepMinX(centreX - radius)
        .setKeepMinZ(centreZ - radius)
        .setKeepMaxX(centreX + radius)
        .setKeepMaxZ(centreZ + radius);
  }

  private boolean holds(ChunkKey key) {
    return Math.abs((long) key.x() - centreX) <= radius
        && Math.abs((long) key.z() - centreZ) <= radius;
  }

  private int slot(int x, int z) {
    return Math.floorMod(z, side) * side + Math.floorMod(x, side);
  }
}
