package dev.throng.engine.physics;

/** The part of a ray that lies inside a convex shape, narrowed by one pair of faces at a time. */
final class Passage {
  private final Ray ray;
  private double entry;
  private double exit;
  private Vector normal;

  Passage(Ray ray) {
    this.ray = ray;
    exit = ray.length();
    normal = ray.backward();
  }

  /** Keeps what is between two distances from a point, measured along an axis of length one. */
  Passage between(Vector point, Vector axis, double least, double most) {
    double start = ray.origin().minus(point).dot(axis);
    double speed = ray.direction().dot(axis);
    if (speed > 0) {
      narrow((least - start) / speed, (most - start) / speed, axis.times(-1));
    } else if (speed < 0) {
      narrow((most - start) / speed, (least - start) / speed, axis);
    } else if (start < least || start > most) {
      entry = Ray.MISS;
    }
    return this;
  }

  /** Keeps what is within a distance of the upright line through a point. */
  Passage around(Vector point, double radius) {
    var start = new Vector(ray.origin().x() - point.x(), 0, ray.origin().z() - point.z());
    var speed = new Vector(ray.direction().x(), 0, ray.direction().z());
    double speedSquared = speed.dot(speed);
    double nearestAt = speedSquared == 0 ? 0 : -start.dot(speed) / speedSquared;
    Vector nearest = start.plus(speed.times(nearestAt));
    double spare = radius * radius - nearest.dot(nearest);
    if (spare < 0) {
      entry = Ray.MISS;
    } else if (speedSquared > 0) {
      double half = Math.sqrt(spare / speedSquared);
      narrow(nearestAt - half, nearestAt + half, nearest.minus(speed.times(half)).unit());
    }
    return this;
  }

  /** Where the ray goes in, or {@link Ray#MISS}. One that only leaves a surface misses. */
  double entry() {
    return entry <= exit && (exit > 0 || ray.length() == 0) ? entry : Ray.MISS;
  }

  Vector normal() {
    return normal;
  }

  private void narrow(double in, double out, Vector face) {
    if (in >= entry) {
      entry = in;
      normal = face;
    }
    exit = Math.min(exit, out);
  }
}
