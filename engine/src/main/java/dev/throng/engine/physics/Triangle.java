package dev.throng.engine.physics;

import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.Mesh;

/** A triangle of a mesh or of terrain, counter-clockwise seen from its front. */
record Triangle(Vector a, Vector b, Vector c) {
  /** How far past an edge still counts, as a share of the triangle, so that no seam leaks. */
  private static final double SEAM = 1e-9;

  static Triangle of(Mesh mesh, int index) {
    return new Triangle(corner(mesh, index, 0), corner(mesh, index, 1), corner(mesh, index, 2));
  }

  /** One of the two halves of a cell, facing up. */
  static Triangle of(HeightGrid grid, int column, int row, int half) {
    Vector low = corner(grid, column, row);
    Vector alongX = corner(grid, column + 1, row);
    Vector alongZ = corner(grid, column, row + 1);
    Vector high = corner(grid, column + 1, row + 1);
    if (grid.diagonal() == HeightGrid.Diagonal.MAIN) {
      return half == 0 ? new Triangle(low, high, alongX) : new Triangle(low, alongZ, high);
    }
    return half == 0 ? new Triangle(low, alongZ, alongX) : new Triangle(high, alongX, alongZ);
  }

  /** Out of the front, of any length; zero if the triangle has no area. */
  Vector normal() {
    return b.minus(a).cross(c.minus(a));
  }

  /** How far along the ray's line it is met from either side, or {@link Ray#MISS}. */
  double distanceAlong(Ray ray) {
    Vector normal = normal();
    double approach = normal.dot(ray.direction());
    if (approach == 0) {
      return Ray.MISS;
    }
    Vector toA = a.minus(ray.origin());
    Vector across = toA.cross(ray.direction());
    double towardB = c.minus(a).dot(across) / approach;
    double towardC = -b.minus(a).dot(across) / approach;
    boolean inside = towardB >= -SEAM && towardC >= -SEAM && towardB + towardC <= 1 + SEAM;
    return inside ? normal.dot(toA) / approach : Ray.MISS;
  }

  double distanceTo(Vector point) {
    Vector normal = normal();
    if (normal.dot(normal) > 0
        && isLeftOf(point, a, b, normal)
        && isLeftOf(point, b, c, normal)
        && isLeftOf(point, c, a, normal)) {
      return Math.abs(point.minus(a).dot(normal)) / normal.length();
    }
    return Math.min(toEdge(point, a, b), Math.min(toEdge(point, b, c), toEdge(point, c, a)));
  }

  private static boolean isLeftOf(Vector point, Vector from, Vector to, Vector normal) {
    return to.minus(from).cross(point.minus(from)).dot(normal) >= 0;
  }

  private static double toEdge(Vector point, Vector from, Vector to) {
    Vector edge = to.minus(from);
    Vector away = point.minus(from);
    double share = Math.clamp(away.dot(edge) / Math.max(1, edge.dot(edge)), 0, 1);
    return away.minus(edge.times(share)).length();
  }

  private static Vector corner(Mesh mesh, int index, int corner) {
    return new Vector(mesh.x(index, corner), mesh.y(index, corner), mesh.z(index, corner));
  }

  private static Vector corner(HeightGrid grid, int column, int row) {
    return new Vector(grid.x(column), grid.height(column, row), grid.z(row));
  }
}
