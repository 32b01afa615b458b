package dev.throng.engine.physics;

import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Box;
import java.util.List;

/**
 * A {@link Box}, ready for measuring.
 *
 * @param across the direction of its width; and so {@code along} for its depth
 * @param half half its width, height and depth
 */
record Cuboid(Vector centre, Vector across, Vector along, Vector half, Bounds bounds)
    implements Volume {

  static Cuboid of(Box box) {
    double angle = box.facing() * StrictMath.TAU / 256;
    double sin = StrictMath.sin(angle);
    double cos = StrictMath.cos(angle);
    return new Cuboid(
        new Vector(box.x(), box.y() + box.heightMm() / 2.0, box.z()),
        new Vector(cos, 0, -sin),
        new Vector(sin, 0, cos),
        new Vector(box.widthMm(), box.heightMm(), box.depthMm()).times(0.5),
        box.bounds());
  }

  Passage passage(Ray ray) {
    return new Passage(ray)
        .between(centre, across, -half.x(), half.x())
        .between(centre, Vector.UP, -half.y(), half.y())
        .between(centre, along, -half.z(), half.z());
  }

  /** How far outside it a point is, along each of its axes. */
  Vector gapTo(Vector point) {
    Vector away = point.minus(centre);
    return new Vector(
        Math.max(0, Math.abs(away.dot(across)) - half.x()),
        Math.max(0, Math.abs(away.y()) - half.y()),
        Math.max(0, Math.abs(away.dot(along)) - half.z()));
  }

  @Override
  public double bottom() {
    return centre.y() - half.y();
  }

  /** Two convex shapes are apart exactly if their shadows are, on one of a few axes. */
  @Override
  public boolean touches(Triangle triangle) {
    Vector a = triangle.a().minus(centre);
    Vector b = triangle.b().minus(centre);
    Vector c = triangle.c().minus(centre);
    for (Vector axis : List.of(Vector.UP, across, along)) {
      if (separates(axis, a, b, c)
          || separates(axis.cross(b.minus(a)), a, b, c)
          || separates(axis.cross(c.minus(b)), a, b, c)
          || separates(axis.cross(a.minus(c)), a, b, c)) {
        return false;
      }
    }
    return !separates(triangle.normal(), a, b, c);
  }

  @Override
  public boolean touches(Cylinder cylinder) {
    Vector foot = cylinder.foot();
    double nearestY = Math.clamp(centre.y(), foot.y(), foot.y() + cylinder.height());
    Vector gap = gapTo(new Vector(foot.x(), nearestY, foot.z()));
    return gap.y() == 0 && gap.length() <= cylinder.radius();
  }

  @Override
  public boolean touches(Cuboid box) {
    Vector away = box.centre.minus(centre);
    return List.of(Vector.UP, across, along, box.across, box.along).stream()
        .allMatch(axis -> Math.abs(away.dot(axis)) <= reach(axis) + box.reach(axis));
  }

  private boolean separates(Vector axis, Vector a, Vector b, Vector c) {
    double reach = reach(axis);
    return Math.min(a.dot(axis), Math.min(b.dot(axis), c.dot(axis))) > reach
        || Math.max(a.dot(axis), Math.max(b.dot(axis), c.dot(axis))) < -reach;
  }

  /** Half the length of its shadow on an axis. */
  private double reach(Vector axis) {
    return half.x() * Math.abs(across.dot(axis))
        + half.y() * Math.abs(axis.y())
        + half.z() * Math.abs(along.dot(axis));
  }
}
