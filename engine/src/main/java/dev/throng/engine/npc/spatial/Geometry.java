package dev.throng.engine.npc.spatial;

import dev.throng.protocol.movement.Position;

/** Distances and headings. An angle is in radians, from +Z toward +X. */
public final class Geometry {
  /** Points that are this far round from one to the next never line up. */
  private static final double GOLDEN_ANGLE = 2.399963229728653;

  private Geometry() {}

  public static double distanceMm(Position a, Position b) {
    double dx = (double) a.x() - b.x();
    double dy = (double) a.y() - b.y();
    double dz = (double) a.z() - b.z();
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  public static double flatMm(Position a, Position b) {
    return lengthMm((double) a.x() - b.x(), (double) a.z() - b.z());
  }

  public static double lengthMm(double dx, double dz) {
    return Math.sqrt(dx * dx + dz * dz);
  }

  public static double bearing(Position from, Position to) {
    return StrictMath.atan2((double) to.x() - from.x(), (double) to.z() - from.z());
  }

  /** An angle in 256ths of a turn. */
  public static int facing(double angle) {
    return (int) Math.round(angle * 256 / StrictMath.TAU) & 0xFF;
  }

  public static Position offset(Position from, double angle, double distanceMm) {
    return new Position(
        from.x() + (int) (distanceMm * StrictMath.sin(angle)),
        from.y(),
        from.z() + (int) (distanceMm * StrictMath.cos(angle)));
  }

  /** One of the seeds of a sunflower, which fill a disc evenly. The first is at the centre. */
  public static Position seed(Position centre, int number, double pitchMm) {
    return offset(centre, number * GOLDEN_ANGLE, pitchMm * Math.sqrt(number));
  }
}
