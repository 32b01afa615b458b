package dev.throng.engine.physics;

import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;

/** A ball. */
record Sphere(Vector centre, int radius) implements Volume {
  @Override
  public double bottom() {
    return centre.y() - radius;
  }

  @Override
  public Bounds bounds() {
    Position at = centre.rounded();
    return new Bounds(at.x(), at.z(), at.x(), at.z()).grownBy(radius);
  }

  @Override
  public boolean touches(Triangle triangle) {
    return triangle.distanceTo(centre) <= radius;
  }

  @Override
  public boolean touches(Cylinder cylinder) {
    Vector away = centre.minus(cylinder.foot());
    double across = Math.max(0, away.level().length() - cylinder.radius());
    double up = Math.max(0, Math.max(-away.y(), away.y() - cylinder.height()));
    return across * across + up * up <= (double) radius * radius;
  }

  @Override
  public boolean touches(Cuboid box) {
    return box.gapTo(centre).length() <= radius;
  }
}
