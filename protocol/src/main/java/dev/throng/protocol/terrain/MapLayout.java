package dev.throng.protocol.terrain;

import java.util.ArrayList;
import java.util.List;

/**
 * How a map is cut into chunks.
 *
 * @param bounds nobody leaves these
 * @param bare whether the map is nothing but level ground at height zero, and so needs no chunks
 */
public record MapLayout(Bounds bounds, int chunkMm, boolean bare) {
  public static final int MIN_CHUNK_MM = 16_000;
  public static final int MAX_CHUNK_MM = 128_000;

  public MapLayout {
    Bounds world = Bounds.square(Bounds.HORIZONTAL_LIMIT_MM);
    if (!world.contains(bounds.minX(), bounds.minZ())
        || !world.contains(bounds.maxX(), bounds.maxZ())) {
      throw new IllegalArgumentException("the map reaches past the edge of the world");
    }
    if (chunkMm < MIN_CHUNK_MM || chunkMm > MAX_CHUNK_MM) {
      throw new IllegalArgumentException("the chunk size is " + chunkMm + " mm");
    }
  }

  /** The number of the chunk that holds a coordinate, along either axis. */
  public int chunkOf(int mm) {
    return Math.floorDiv(mm, chunkMm);
  }

  public ChunkKey chunkAt(int x, int z) {
    return new ChunkKey(chunkOf(x), chunkOf(z));
  }

  /** The points that lie in a chunk. */
  public Bounds square(ChunkKey key) {
    int x = key.x() * chunkMm;
    int z = key.z() * chunkMm;
    return new Bounds(x, z, x + chunkMm - 1, z + chunkMm - 1);
  }

  /** The chunk's square and its margin: the chunk holds whatever touches this. */
  public Bounds reach(ChunkKey key) {
    return square(key).grownBy(Chunk.MARGIN_MM);
  }

  /** The map's chunks that the area touches, in order. */
  public List<ChunkKey> chunksIn(Bounds area) {
    var keys = new ArrayList<ChunkKey>();
    if (area.touches(bounds)) {
      int lastX = chunkOf(Math.min(area.maxX(), bounds.maxX()));
      int lastZ = chunkOf(Math.min(area.maxZ(), bounds.maxZ()));
      for (int x = chunkOf(Math.max(area.minX(), bounds.minX())); x <= lastX; x++) {
        for (int z = chunkOf(Math.max(area.minZ(), bounds.minZ())); z <= lastZ; z++) {
          keys.add(new ChunkKey(x, z));
        }
      }
    }
    return keys;
  }
}
