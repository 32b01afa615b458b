package dev.throng.engine.physics;

import dev.throng.protocol.terrain.Bounds;

/**
 * A line from a point.
 *
 * @param direction of length one
 */
record Ray(Vector origin, Vector direction, double length) {
  /** The distance to what is never met. */
  static final double MISS = Double.POSITIVE_INFINITY;

  static Ray between(Vector from, Vector to) {
    Vector way = to.minus(from);
    double length = way.length();
    return new Ray(from, length == 0 ? Vector.UP : way.unit(), length);
  }

  Vector at(double distance) {
    return origin.plus(direction.times(distance));
  }

  Vector backward() {
    return direction.times(-1);
  }

  /** How far it goes while it covers so much ground; infinite if it is upright. */
  double distanceOver(double groundMm) {
    return groundMm / Math.sqrt(direction.x() * direction.x() + direction.z() * direction.z());
  }

  /** The ground under a part of it. */
  Bounds boundsBetween(double from, double to) {
    Vector a = at(from);
    Vector b = at(to);
    return new Bounds(
        (int) Math.floor(Math.min(a.x(), b.x())),
        (int) Math.floor(Math.min(a.z(), b.z())),
        (int) Math.ceil(Math.max(a.x(), b.x())),
        (int) Math.ceil(Math.max(a.z(), b.z())));
  }
}
