package dev.throng.protocol.movement;

/** A point in world space (right-handed, Y up), in millimetres. */
public record Position(int x, int y, int z) {
  public double horizontalDistanceMm(Position other) {
    return StrictMath.hypot((double) x - other.x, (double) z - other.z);
  }
}
