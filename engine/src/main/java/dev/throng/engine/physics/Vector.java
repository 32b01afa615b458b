package dev.throng.engine.physics;

import dev.throng.protocol.movement.Position;

/** A direction, or a point in millimetres that need not be whole. */
public record Vector(double x, double y, double z) {
  static final Vector UP = new Vector(0, 1, 0);

  static Vector of(Position point) {
    return new Vector(point.x(), point.y(), point.z());
  }

  Position rounded() {
    return new Position((int) Math.round(x), (int) Math.round(y), (int) Math.round(z));
  }

  Vector plus(Vector other) {
    return new Vector(x + other.x, y + other.y, z + other.z);
  }

  Vector minus(Vector other) {
    return new Vector(x - other.x, y - other.y, z - other.z);
  }

  Vector times(double factor) {
    return new Vector(x * factor, y * factor, z * factor);
  }

  double dot(Vector other) {
    return x * other.x + y * other.y + z * other.z;
  }

  Vector cross(Vector other) {
    return new Vector(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  double length() {
    return Math.sqrt(dot(this));
  }

  Vector unit() {
    double length = length();
    return new Vector(x / length, y / length, z / length);
  }
}
