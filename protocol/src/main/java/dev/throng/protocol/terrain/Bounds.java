package dev.throng.protocol.terrain;

/** A rectangle on the ground, in millimetres, with its edges. */
public record Bounds(int minX, int minZ, int maxX, int maxZ) {
  /** No map reaches further from the origin along X or Z. */
  public static final int HORIZONTAL_LIMIT_MM = 1_000_000_000;

  /** Nothing is further above or below the origin. */
  public static final int VERTICAL_LIMIT_MM = 8_000_000;

  public Bounds {
    if (minX > maxX || minZ > maxZ) {
      throw new IllegalArgumentException("a rectangle ends before it starts");
    }
  }

  /** A square centred on the origin. */
  public static Bounds square(int halfSideMm) {
    return new Bounds(-halfSideMm, -halfSideMm, halfSideMm, halfSideMm);
  }

  public boolean contains(int x, int z) {
    return x >= minX && x <= maxX && z >= minZ && z <= maxZ;
  }

  public boolean touches(Bounds other) {
    return other.minX <= maxX && other.maxX >= minX && other.minZ <= maxZ && other.maxZ >= minZ;
  }

  public Bounds grownBy(int mm) {
    return new Bounds(minX - mm, minZ - mm, maxX + mm, maxZ + mm);
  }
}
