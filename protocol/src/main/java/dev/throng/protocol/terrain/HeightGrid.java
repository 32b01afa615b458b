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

  private final GridLines xs;
  private final GridLines zs;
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
    this.xs = new GridLines(xs);
    this.zs = new GridLines(zs);
    if (heights.length != xs.length * zs.length || biomes.length != heights.length) {
      throw new IllegalArgumentException("the heights or biomes do not fill the grid");
    }
    for (int height : heights) {
      Mesh.checkHeight(height);
    }
    this.heights = heights;
    this.biomes = biomes;
    this.diagonal = diagonal;
  }

  public int columns() {
    return xs.count;
  }

  public int rows() {
    return zs.count;
  }

  public int x(int column) {
    return xs.get(column);
  }

  public int z(int row) {
    return zs.get(row);
  }

  public int height(int column, int row) {
    return heights[row * xs.count + column];
  }

  public int biome(int column, int row) {
    return biomes[row * xs.count + column] & 0xFF;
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
    int column = xs.cellOf(x);
    int row = zs.cellOf(z);
    if (column < 0 || row < 0) {
      return NONE;
    }
    long width = (long) xs.get(column + 1) - xs.get(column);
    long depth = (long) zs.get(row + 1) - zs.get(row);
    long u = (long) x - xs.get(column);
    long v = (long) z - zs.get(row);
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

  /** Reads what {@link #heightAt} will, only to bring it into the processor's cache. */
  int prefetch(int x, int z) {
    int column = xs.cellOf(x);
    int row = zs.cellOf(z);
    return column < 0 || row < 0 ? 0 : height(column, row) + height(column + 1, row + 1);
  }
}
