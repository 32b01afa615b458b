package dev.throng.protocol.movement;

/** A point in world space (right-handed, Y up), in millimetres. */
public record Position(int x, int y, int z) {
  /** No map reaches further from the origin along X or Z. */
  public static final int HORIZONTAL_LIMIT_MM = 1_000_000_000;

  /** Nothing is further above or below the origin. */
  public static final int VERTICAL_LIMIT_MM = 8_000_000;

  public double horizontalDistanceMm(Position other) {
    return StrictMath.hypot((double) x - other.x, (double) z - other.z);
  }
}
