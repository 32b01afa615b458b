package dev.throng.engine.physics;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.terrain.Prop;

/** An upright cylinder that stands on a point. */
record Cylinder(Vector foot, double radius, double height) {
  static Cylinder of(Prop prop) {
    return new Cylinder(new Vector(prop.x(), prop.y(), prop.z()), prop.radiusMm(), prop.heightMm());
  }

  static Cylinder of(Body body, Physique physique) {
    return new Cylinder(Vector.of(body.position()), physique.radiusMm(), physique.heightMm());
  }

  Passage passage(Ray ray) {
    return new Passage(ray).between(foot, Vector.UP, 0, height).around(foot, radius);
  }
}
