package dev.throng.protocol.terrain;

import java.util.List;

/** Triangles, each counter-clockwise seen from its front, and each with a colour. */
public final class Mesh {
  /** No triangle is larger along any axis. It keeps the movement step's products below 2^53. */
  public static final int MAX_SPAN_MM = 65_536;

  /** The most in one chunk. */
  public static final int MAX_TRIANGLES = 60_000;

  public static final Mesh EMPTY = new Mesh(new int[0], new int[0]);

  private final int[] corners;
  private final int[] colours;

  /**
   * Takes the arrays over.
   *
   * @param corners nine numbers for each triangle: X, Y and Z of its three corners
   * @param colours 0xRRGGBB in sRGB, for each triangle
   */
  public Mesh(int[] corners, int[] colours) {
    if (corners.length != 9L * colours.length || colours.length > MAX_TRIANGLES) {
      throw new IllegalArgumentException(
          "a mesh has %d coordinates for %d triangles".formatted(corners.length, colours.length));
    }
    this.corners = corners;
    this.colours = colours;
    for (int triangle = 0; triangle < colours.length; triangle++) {
      for (int axis = 0; axis < 3; axis++) {
        if ((long) max(triangle, axis) - min(triangle, axis) > MAX_SPAN_MM) {
          throw new IllegalArgumentException("a triangle spans more than " + MAX_SPAN_MM + " mm");
        }
      }
      checkHeight(minY(triangle));
      checkHeight(maxY(triangle));
    }
  }

  /** The triangles of each, in order. */
  public static Mesh join(List<Mesh> meshes) {
    int count = meshes.stream().mapToInt(Mesh::size).sum();
    int[] corners = new int[9 * count];
    int[] colours = new int[count];
    int at = 0;
    for (Mesh mesh : meshes) {
      System.arraycopy(mesh.corners, 0, corners, 9 * at, mesh.corners.length);
      System.arraycopy(mesh.colours, 0, colours, at, mesh.size());
      at += mesh.size();
    }
    return new Mesh(corners, colours);
  }

  /** How many triangles there are. */
  public int size() {
    return colours.length;
  }

  public int colour(int triangle) {
    return colours[triangle];
  }

  public int x(int triangle, int corner) {
    return corners[9 * triangle + 3 * corner];
  }

  public int y(int triangle, int corner) {
    return corners[9 * triangle + 3 * corner + 1];
  }

  public int z(int triangle, int corner) {
    return corners[9 * triangle + 3 * corner + 2];
  }

  public int minY(int triangle) {
    return min(triangle, 1);
  }

  public int maxY(int triangle) {
    return max(triangle, 1);
  }

  public Bounds bounds(int triangle) {
    return new Bounds(min(triangle, 0), min(triangle, 2), max(triangle, 0), max(triangle, 2));
  }

  /** Whether the triangle's bounds, seen from above, come within so much of a point. */
  public boolean isNear(int triangle, int x, int z, int withinMm) {
    return x + withinMm >= min(triangle, 0)
        && x - withinMm <= max(triangle, 0)
        && z + withinMm >= min(triangle, 2)
        && z - withinMm <= max(triangle, 2);
  }

  /** The height of a triangle over or under a point, edges included, or {@link HeightGrid#NONE}. */
  public int heightAt(int triangle, int x, int z) {
    if (!isNear(triangle, x, z, 0)) {
      return HeightGrid.NONE;
    }
    long a = weight(triangle, 1, 2, x, z);
    long b = weight(triangle, 2, 0, x, z);
    long c = weight(triangle, 0, 1, x, z);
    boolean inside = (a >= 0 && b >= 0 && c >= 0) || (a <= 0 && b <= 0 && c <= 0);
    if (!inside || a + b + c == 0) {
      return HeightGrid.NONE;
    }
    int y = y(triangle, 0);
    return (int) (y + (b * (y(triangle, 1) - y) + c * (y(triangle, 2) - y)) / (a + b + c));
  }

  /** Sets the normal, and says whether there is one: a triangle with no area has none. */
  public boolean normalOf(int triangle, Normal normal) {
    long ux = (long) x(triangle, 1) - x(triangle, 0);
    long uy = (long) y(triangle, 1) - y(triangle, 0);
    long uz = (long) z(triangle, 1) - z(triangle, 0);
    long vx = (long) x(triangle, 2) - x(triangle, 0);
    long vy = (long) y(triangle, 2) - y(triangle, 0);
    long vz = (long) z(triangle, 2) - z(triangle, 0);
    long nx = uy * vz - uz * vy;
    long ny = uz * vx - ux * vz;
    long nz = ux * vy - uy * vx;
    if (nx == 0 && ny == 0 && nz == 0) {
      return false;
    }
    normal.set(nx, ny, nz);
    return true;
  }

  static void checkHeight(int y) {
    if (y < -Bounds.VERTICAL_LIMIT_MM || y > Bounds.VERTICAL_LIMIT_MM) {
      throw new IllegalArgumentException("a height of " + y + " mm is outside the world");
    }
  }

  /** Twice the signed area that a point spans with two corners, seen from above. */
  private long weight(int triangle, int from, int to, int x, int z) {
    return (long) (x(triangle, from) - x) * (z(triangle, to) - z)
        - (long) (z(triangle, from) - z) * (x(triangle, to) - x);
  }

  private int min(int triangle, int axis) {
    int at = 9 * triangle + axis;
    return Math.min(corners[at], Math.min(corners[at + 3], corners[at + 6]));
  }

  private int max(int triangle, int axis) {
    int at = 9 * triangle + axis;
    return Math.max(corners[at], Math.max(corners[at + 3], corners[at + 6]));
  }
}
