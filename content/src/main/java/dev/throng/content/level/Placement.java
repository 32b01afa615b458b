package dev.throng.content.level;

import static dev.throng.content.level.OutOfWorldException.horizontal;
import static dev.throng.content.level.OutOfWorldException.vertical;

import dev.throng.protocol.movement.Position;

/** A turn about the Y axis, and then a move. */
final class Placement {
  final Position offset;
  final double degrees;
  private final double sin;
  private final double cos;

  Placement(Position offset, double degrees) {
    this.offset = offset;
    this.degrees = withinOneTurn(degrees);
    double radians = StrictMath.toRadians(this.degrees);
    boolean square = isSquare(degrees);
    sin = square ? Math.rint(StrictMath.sin(radians)) : StrictMath.sin(radians);
    cos = square ? Math.rint(StrictMath.cos(radians)) : StrictMath.cos(radians);
  }

  static boolean isSquare(double degrees) {
    return degrees % 90 == 0;
  }

  static double withinOneTurn(double degrees) {
    return (degrees % 360 + 360) % 360;
  }

  double x(double x, double z) {
    return x * cos + z * sin + offset.x();
  }

  double z(double x, double z) {
    return z * cos - x * sin + offset.z();
  }

  int y(int y) {
    return vertical((double) y + offset.y());
  }

  Position of(int x, int y, int z) {
    return new Position(horizontal(x(x, z)), y(y), horizontal(z(x, z)));
  }
}
