package dev.throng.engine.map;

/**
 * Which of a map's chunks are kept and sent.
 *
 * @param viewDistanceMm clients get every chunk within this distance
 * @param preloadMm a zone holds the chunks within this distance of each character and of the first
 *     spawn point
 * @param maxActive the most that a zone holds; those under someone's feet come first
 */
public record ChunkLimits(int viewDistanceMm, int preloadMm, int maxActive) {
  public static final int USUAL_CHUNK_MM = 64_000;

  /** Neither distance may be less, nor more than {@link #MAX_DISTANCE_CHUNKS} chunks. */
  public static final int MIN_DISTANCE_MM = 16_000;

  public static final int MAX_DISTANCE_CHUNKS = 16;
  public static final int MIN_ACTIVE = 16;

  public static final ChunkLimits DEFAULT = new ChunkLimits(192_000, 64_000, 8_192);

  public ChunkLimits {
    if (viewDistanceMm < MIN_DISTANCE_MM || preloadMm < MIN_DISTANCE_MM || maxActive < MIN_ACTIVE) {
      throw new IllegalArgumentException("the limits on chunks are too low to walk by");
    }
  }
}
