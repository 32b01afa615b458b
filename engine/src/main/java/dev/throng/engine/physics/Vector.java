package dev.throng.engine.physics;

import dev.throng.protocol.movement.Position;

/** A direction, or a point in millimetres that need not be whole. */
public record Vector(double x, double y, double z) {
  static final Vector UP = new Vector(0, 1, 0);

  static Vector of(Position point) {
    return new Vector(point.x(), point.y(), point.z());
  }

  public static Vector between(Position from, Position to) {
    return of(to).minus(of(from));
  }

  /** Its shadow on the ground. */
  public Vector level() {
    return new Vector(x, 0, z);
  }

  Position rounded() {
    return new Position((int) Math.round(x), (int) Math.round(y), (int) Math.round(z));
  }

  public Vector plus(Vector other) {
    return new Vector(x + other.x, y + other.y, z + other.z);
  }

  Vector minus(Vector other) {
    return new Vector(x - other.x, y - other.y, z - other.z);
  }

  public Vector times(double factor) {
    return new Vector(x * factor, y * factor, z * factor);
  }

  public double dot(Vector other) {
    return x * other.x + y * other.y + z * other.z;
  }

  Vector cross(Vector other) {
    return new Vector(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  public Vector unit() {
    double length = length();
    return new Vector(x / length, y / length, z / length);
  }
}
