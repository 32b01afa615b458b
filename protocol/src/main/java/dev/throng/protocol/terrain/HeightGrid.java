package dev.throng.protocol.terrain;

/**
 * Terrain: a height and a biome where each pair of grid lines meets, and two triangles in each
 * cell. The lines are listed, since a heightmap's spacing is seldom a whole number of millimetres.
 */
public final class HeightGrid {
  public static final int MAX_LINES = 1_024;

  /** What {@link #heightAt} gives outside the grid. */
  public static final int NONE = Integer.MIN_VALUE;

  /** Which corners of a cell its diagonal joins. */
  public enum Diagonal {
    /** Lowest X and Z to highest X and Z. */
    MAIN,
    /** The other two. */
    CROSS
  }

  private final int[] xs;
  private final int[] zs;
  private final int[] heights;
  private final byte[] biomes;
  private final Diagonal diagonal;

  /**
   * Takes the arrays over.
   *
   * @param xs at least two, rising by at most {@link Mesh#MAX_SPAN_MM} each; and so for {@code zs}
   * @param heights row by row, from the lowest Z, and within a row from the lowest X
   * @param biomes in the same order: indices into the map's biomes
   */
  public HeightGrid(int[] xs, int[] zs, int[] heights, byte[] biomes, Diagonal diagonal) {
    checkLines(xs);
    checkLines(zs);
    if (heights.length != xs.length * zs.length || biomes.length != heights.length) {
      throw new IllegalArgumentException("the heights or biomes do not fill the grid");
    }
    for (int height : heights) {
      Mesh.checkHeight(height);
    }
    this.xs = xs;
    this.zs = zs;
    this.heights = heights;
    this.biomes = biomes;
    this.diagonal = diagonal;
  }

  public int columns() {
    return xs.length;
  }

  public int rows() {
    return zs.length;
  }

  public int x(int column) {
    return xs[column];
  }

  public int z(int row) {
    return zs[row];
  }

  public int height(int column, int row) {
    return heights[row * xs.length + column];
  }

  public int biome(int column, int row) {
    return biomes[row * xs.length + column] & 0xFF;
  }

  public Diagonal diagonal() {
    return diagonal;
  }

  /** The height of the surface, or {@link #NONE}. */
  public int heightAt(int x, int z) {
    return heightAt(x, z, new Normal());
  }

  /** The same, and sets the normal of the surface if there is one. */
  public int heightAt(int x, int z, Normal normal) {
    int column = cellOf(xs, x);
    int row = cellOf(zs, z);
    if (column < 0 || row < 0) {
      return NONE;
    }
    long width = (long) xs[column + 1] - xs[column];
    long depth = (long) zs[row + 1] - zs[row];
    long u = (long) x - xs[column];
    long v = (long) z - zs[row];
    // The triangle's corner with the right angle, and so the two sides that it runs along.
    int alongX;
    int alongZ;
    if (diagonal == Diagonal.MAIN) {
      alongX = u * depth >= v * width ? 1 : 0;
      alongZ = 1 - alongX;
    } else {
      alongX = u * depth + v * width > width * depth ? 1 : 0;
      alongZ = alongX;
    }
    long riseX = (long) height(column + 1, row + alongZ) - height(column, row + alongZ);
    long riseZ = (long) height(column + alongX, row + 1) - height(column + alongX, row);
    normal.set(-riseX * depth, width * depth, -riseZ * width);
    long fromCorner = riseX * (u - alongX * width) / width + riseZ * (v - alongZ * depth) / depth;
    return (int) (height(column + alongX, row + alongZ) + fromCorner);
  }

  /** The last line at or before the point, but never the very last; -1 outside the lines. */
  private static int cellOf(int[] lines, int at) {
    int last = lines.length - 1;
    if (at < lines[0] || at > lines[last]) {
      return -1;
    }
    // Lines are all but evenly spaced, so the guess is seldom off.
    int cell =
        Math.min((int) ((float) (at - lines[0]) * last / (lines[last] - lines[0])), last - 1);
    while (lines[cell] > at) {
      cell--;
    }
    while (cell + 1 < last && lines[cell + 1] <= at) {
      cell++;
    }
    return cell;
  }

  private static void checkLines(int[] lines) {
    if (lines.length < 2 || lines.length > MAX_LINES) {
      throw new IllegalArgumentException("a grid has " + lines.length + " lines");
    }
    for (int i = 1; i < lines.length; i++) {
      long gap = (long) lines[i] - lines[i - 1];
      if (gap < 1 || gap > Mesh.MAX_SPAN_MM) {
        throw new IllegalArgumentException("two grid lines are " + gap + " mm apart");
      }
    }
  }
}
