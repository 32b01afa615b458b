package dev.throng.content.importer;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Cuts a polygon into triangles by clipping its ears, so that a concave one keeps its outline. */
final class Polygons {
  /** Clipping takes time that grows with the square of this, and at worst with its cube. */
  static final int MAX_CORNERS = 2_000;

  private final List<Vector3d> points;
  private final Vector3d normal = new Vector3d();
  private final List<Integer> left = new ArrayList<>();

  private Polygons(List<Vector3d> points) {
    this.points = points;
    Vector3d first = points.getFirst();
    for (int i = 2; i < points.size(); i++) {
      normal.add(cross(first, points.get(i - 1), points.get(i)));
    }
    IntStream.range(0, points.size()).forEach(left::add);
  }

  /** Three indices for each triangle, of which there are two fewer than points. */
  static int[] triangulate(List<Vector3d> points) {
    return new Polygons(points).clip();
  }

  private int[] clip() {
    int[] corners = new int[(points.size() - 2) * 3];
    // Starting here makes a fan of a convex polygon, which is how other tools split a bent quad.
    int tip = 1;
    boolean simple = true;
    for (int done = 0; done < corners.length; done += 3) {
      for (int tries = 0; simple && left.size() > 3 && !isEar(tip); tries++) {
        tip = (tip + 1) % left.size();
        simple = tries < left.size(); // One that crosses itself may have no ear.
      }
      for (int i = 0; i < 3; i++) {
        corners[done + i] = index(tip - 1 + i);
      }
      left.remove(/* index */ tip);
      tip %= left.size();
    }
    return corners;
  }

  private int index(int at) {
    return left.get(Math.floorMod(at, left.size()));
  }

  private boolean isEar(int tip) {
    Vector3d a = points.get(index(tip - 1));
    Vector3d b = points.get(index(tip));
    Vector3d c = points.get(index(tip + 1));
    if (turn(a, b, c) <= 0) {
      return a.equals(b) || b.equals(c);
    }
    for (int other : left) {
      Vector3d p = points.get(other);
      boolean corner = p.equals(a) || p.equals(b) || p.equals(c);
      if (!corner && turn(c, a, p) >= 0 && turn(a, b, p) >= 0 && turn(b, c, p) >= 0) {
        return false;
      }
    }
    return true;
  }

  /** Positive where the way through three points turns as the polygon does. */
  private double turn(Vector3d a, Vector3d b, Vector3d c) {
    return cross(a, b, c).dot(normal);
  }

  private static Vector3d cross(Vector3d a, Vector3d b, Vector3d c) {
    return new Vector3d(b).sub(a).cross(c.x - a.x, c.y - a.y, c.z - a.z);
  }
}
