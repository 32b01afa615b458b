package dev.throng.engine.physics;

import dev.throng.protocol.terrain.Bounds;

/** A convex shape to test for overlap. To touch is to overlap. */
sealed interface Volume permits Sphere, Cuboid {
  Vector centre();

  /** The height of its lowest point. */
  double bottom();

  Bounds bounds();

  boolean touches(Triangle triangle);

  boolean touches(Cylinder cylinder);

  boolean touches(Cuboid box);
}
