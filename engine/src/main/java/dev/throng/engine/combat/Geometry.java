package dev.throng.engine.combat;

import dev.throng.engine.physics.Vector;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;

/** Measures between places. Any two points are safe to give, however far apart. */
final class Geometry {
  private Geometry() {}

  /** Sight, shots and areas are all reckoned between chests. */
  static int chestMm(Physique physique) {
    return physique.heightMm() * 3 / 4;
  }

  static Position chestOver(Position feet, Physique physique) {
    return new Position(feet.x(), feet.y() + chestMm(physique), feet.z());
  }

  static boolean isInWorld(Position point) {
    return Math.abs((long) point.x()) <= Bounds.HORIZONTAL_LIMIT_MM
        && Math.abs((long) point.z()) <= Bounds.HORIZONTAL_LIMIT_MM
        && Math.abs((long) point.y()) <= Bounds.VERTICAL_LIMIT_MM;
  }

  static double distanceMm(Position from, Position to) {
    return Vector.between(from, to).length();
  }

  /** The distance that counts for range: a body's height is free, so a jump dodges nothing. */
  static double gapMm(Position from, Position to, Physique physique) {
    Vector way = Vector.between(from, to);
    double rise = Math.max(0, Math.abs(way.y()) - physique.heightMm());
    return new Vector(way.x(), rise, way.z()).length();
  }

  static Vector ahead(int facing) {
    double angle = facing * StrictMath.TAU / 256;
    return new Vector(StrictMath.sin(angle), 0, StrictMath.cos(angle));
  }

  /** The level direction from one point to another, or a facing if one is over the other. */
  static Vector heading(Position from, Position to, int otherwiseFacing) {
    Vector way = Vector.between(from, to).level();
    return way.length() == 0 ? ahead(otherwiseFacing) : way.unit();
  }

  /** Whether a way lies in a wedge that is so wide, and has a level direction as its middle. */
  static boolean isWithin(Vector way, Vector middle, double cosineOfHalfAngle) {
    // The millimetre keeps what lies just on the edge inside.
    return way.dot(middle) + 1 >= way.level().length() * cosineOfHalfAngle;
  }

  static double cosineOfHalf(double degrees) {
    return StrictMath.cos(Math.toRadians(Math.min(degrees, 360) / 2));
  }

  /** The point so far on the way from one to another, which may be beyond it. */
  static Position toward(Position from, Position to, double distanceMm) {
    Vector way = Vector.between(from, to);
    return way.length() == 0 ? from : moved(from, way.unit().times(distanceMm));
  }

  /** It stops at the edge of the world. */
  static Position moved(Position from, Vector by) {
    int edge = Bounds.HORIZONTAL_LIMIT_MM;
    return new Position(
        Math.clamp(Math.round(from.x() + by.x()), -edge, edge),
        (int) Math.round(from.y() + by.y()),
        Math.clamp(Math.round(from.z() + by.z()), -edge, edge));
  }
}
