package dev.throng.content.importer;

import com.github.quickhull3d.Point3d;
import com.github.quickhull3d.QuickHull3D;
import dev.throng.content.document.DocumentException;
import dev.throng.content.level.Heightfield;
import dev.throng.content.level.Heightfield.Diagonal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The shapes of a physics engine as triangles, centred on the origin and upright along Y. */
final class Solids {
  /** How far a facet may lie inside the curve that it stands for, up to {@link #MOST_SIDES}. */
  private static final double SAG_METRES = 0.005;

  private static final int MOST_SIDES = 96;
  private static final int TERRAIN_COLOUR = 0x7C9A5A;

  /** A box's faces, by corners whose bits 0, 1 and 2 say +X, +Y and +Z. */
  private static final int[][] BOX = {
    {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}
  };

  private static final int TOP = 3;

  private Solids() {}

  static Shape box(Vector3dc size) {
    return plain(12, i -> boxCorner(BOX[i / 6][Shape.inFan(i % 6)]).mul(size));
  }

  /** A square that faces up. */
  static Shape square(double side) {
    return plain(2, i -> boxCorner(BOX[TOP][Shape.inFan(i)]).mul(side, 0, side));
  }

  private static Vector3d boxCorner(int bits) {
    return new Vector3d(bits & 1, bits >> 1 & 1, bits >> 2).sub(0.5, 0.5, 0.5);
  }

  static Shape cylinder(double radius, double height) {
    double top = height / 2;
    return lathe(radius, List.of(at(0, -top), at(radius, -top), at(radius, top), at(0, top)));
  }

  static Shape cone(double radius, double height) {
    return lathe(radius, List.of(at(0, -height / 2), at(radius, -height / 2), at(0, height / 2)));
  }

  /** Two halves of a sphere, with {@code shaft} between them. With none, it is a sphere. */
  static Shape capsule(double radius, double shaft) {
    int steps = sides(radius) / 4;
    List<Vector2d> outline = new ArrayList<>();
    for (int step = -steps; step <= steps; step++) {
      double angle = Math.PI / 2 * step / steps;
      double reach = Math.abs(step) == steps ? 0 : radius * StrictMath.cos(angle);
      double height = radius * StrictMath.sin(angle);
      if (step <= 0) {
        outline.add(at(reach, height - shaft / 2));
      }
      if (step > 0 || (step == 0 && shaft > 0)) {
        outline.add(at(reach, height + shaft / 2));
      }
    }
    return lathe(radius, outline);
  }

  private static Vector2d at(double reach, double height) {
    return new Vector2d(reach, height);
  }

  private static int sides(double radius) {
    double needed = Math.PI * Math.sqrt(radius / (2 * SAG_METRES));
    return Math.clamp((long) Math.ceil(needed / 4), 3, MOST_SIDES / 4) * 4;
  }

  /** Spins an outline that rises from the axis and returns to it. */
  private static Shape lathe(double radius, List<Vector2d> outline) {
    int sides = sides(radius);
    // Each side is one strip: the lower pole, both edges at each height, and the upper pole.
    int perSide = 2 * (outline.size() - 2);
    return plain(
        (long) sides * perSide,
        corner -> {
          int vertex = Shape.inStrip(corner % (3 * perSide));
          Vector2d point = outline.get((vertex + 1) / 2);
          double angle = 2 * Math.PI * ((corner / (3 * perSide) + vertex % 2) % sides) / sides;
          return new Vector3d(
              point.x * StrictMath.sin(angle), point.y, point.x * StrictMath.cos(angle));
        });
  }

  /** The convex hull of some shapes, or the shapes themselves if they are flat and so have none. */
  static List<Shape> hull(List<Shape> shapes) throws DocumentException {
    Set<Vector3d> distinct = new LinkedHashSet<>();
    for (Shape shape : shapes) {
      for (int i = 0; i < shape.triangles() * 3; i++) {
        distinct.add(shape.corners().get(i));
      }
    }
    if (!distinct.stream().allMatch(Vector3d::isFinite)) {
      return shapes; // Placing them reports it.
    }
    QuickHull3D hull = new QuickHull3D();
    try {
      hull.build(distinct.stream().map(p -> new Point3d(p.x, p.y, p.z)).toArray(Point3d[]::new));
    } catch (IllegalArgumentException e) {
      return shapes;
    }
    Point3d[] points = hull.getVertices();
    List<Point3d> corners = new ArrayList<>();
    for (int[] face : hull.getFaces()) {
      for (int i = 0; i < (face.length - 2) * 3; i++) {
        corners.add(points[face[Shape.inFan(i)]]);
      }
    }
    return List.of(
        plain(
            corners.size() / 3,
            i -> new Vector3d(corners.get(i).x, corners.get(i).y, corners.get(i).z)));
  }

  /** Terrain as ordinary triangles, which unlike a heightfield can be tilted. */
  static Shape terrain(Heightfield field) {
    int cellsInRow = field.columns().lines() - 1;
    int start = field.diagonal() == Diagonal.MAIN ? 0 : 1;
    return new Shape(
        field.triangleCount(),
        TERRAIN_COLOUR,
        corner -> {
          int bits = BOX[TOP][(start + Shape.inFan(corner % 6)) % 4];
          int column = corner / 6 % cellsInRow + (bits & 1);
          int row = corner / 6 / cellsInRow + (bits >> 2);
          return new Vector3d(
                  field.columns().at(column), field.heightMm(column, row), field.rows().at(row))
              .div(1_000);
        });
  }

  private static Shape plain(long triangles, Shape.Corners corners) {
    return new Shape(triangles, Shape.PLAIN, corners);
  }
}
