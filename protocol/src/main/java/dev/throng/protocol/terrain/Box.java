package dev.throng.protocol.terrain;

import java.util.Arrays;

/** An upright box. The point is the middle of its bottom, and its depth runs along its facing. */
public record Box(int x, int y, int z, int facing, int widthMm, int heightMm, int depthMm) {
  public static final int MIN_SIDE_MM = 10;
  public static final int MAX_SIDE_MM = 2_000_000;

  /** Two triangles for each face. Corners are numbered by bits: 1 for +X, 2 for +Z, 4 for +Y. */
  private static final int[][] TRIANGLES = {
    {0, 1, 3}, {0, 3, 2}, {4, 6, 7}, {4, 7, 5}, {0, 4, 5}, {0, 5, 1},
    {2, 3, 7}, {2, 7, 6}, {0, 2, 6}, {0, 6, 4}, {1, 5, 7}, {1, 7, 3}
  };

  public Box {
    for (int side : new int[] {widthMm, heightMm, depthMm}) {
      if (side < MIN_SIDE_MM || side > MAX_SIDE_MM) {
        throw new IllegalArgumentException("a box's side is " + side + " mm");
      }
    }
    if (!Bounds.square(Bounds.HORIZONTAL_LIMIT_MM).contains(x, z) || facing >>> 8 != 0) {
      throw new IllegalArgumentException("a box's place or facing is impossible");
    }
    Mesh.checkHeight(y);
    Mesh.checkHeight(y + heightMm);
  }

  public int top() {
    return y + heightMm;
  }

  public Mesh mesh(int colour) {
    int[] corners = new int[9 * TRIANGLES.length];
    int at = 0;
    for (int[] triangle : TRIANGLES) {
      for (int corner : triangle) {
        double across = ((corner & 1) - 0.5) * widthMm;
        double along = ((corner >> 1 & 1) - 0.5) * depthMm;
        corners[at++] = x + (int) Math.round(across * cos() + along * sin());
        corners[at++] = y + (corner >> 2) * heightMm;
        corners[at++] = z + (int) Math.round(along * cos() - across * sin());
      }
    }
    int[] colours = new int[TRIANGLES.length];
    Arrays.fill(colours, colour);
    return new Mesh(corners, colours);
  }

  public Bounds bounds() {
    int alongX = (int) Math.ceil((widthMm * Math.abs(cos()) + depthMm * Math.abs(sin())) / 2);
    int alongZ = (int) Math.ceil((widthMm * Math.abs(sin()) + depthMm * Math.abs(cos())) / 2);
    return new Bounds(x - alongX, z - alongZ, x + alongX, z + alongZ);
  }

  /** Whether an upright cylinder with its feet at the point reaches into the box. */
  public boolean overlaps(int feetX, int feetY, int feetZ, int radiusMm, int tallMm) {
    if (feetY >= top() || feetY + tallMm <= y) {
      return false;
    }
    double dx = (double) feetX - x;
    double dz = (double) feetZ - z;
    double sin = sin();
    double cos = cos();
    double across = Math.max(0, Math.abs(dx * cos - dz * sin) - widthMm / 2.0);
    double along = Math.max(0, Math.abs(dx * sin + dz * cos) - depthMm / 2.0);
    return across * across + along * along <= (double) radiusMm * radiusMm;
  }

  private double sin() {
    return StrictMath.sin(facing * StrictMath.TAU / 256);
  }

  private double cos() {
    return StrictMath.cos(facing * StrictMath.TAU / 256);
  }
}
