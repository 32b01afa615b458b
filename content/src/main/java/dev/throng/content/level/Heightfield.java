package dev.throng.content.level;

import static dev.throng.content.level.OutOfWorldException.horizontal;

import dev.throng.protocol.movement.Position;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Objects;

/** Terrain as heights on an even grid. Columns run along +X and rows along +Z. */
public final class Heightfield {
  /** Room for the largest heightmaps of Unity (4,097) and Unreal (8,129). */
  public static final int MAX_SIDE = 8_193;

  /** Which corners of a cell, as (column, row), its two triangles share. */
  public enum Diagonal {
    /** From (0, 0) to (1, 1). */
    MAIN,
    /** From (1, 0) to (0, 1). */
    ANTI;

    public Diagonal mirrored() {
      return this == MAIN ? ANTI : MAIN;
    }
  }

  /** Evenly spaced grid lines, which need not fall on whole millimetres. */
  public record Axis(double firstMm, double spacingMm, int lines) {
    public Axis {
      if (lines < 2 || lines > MAX_SIDE || !(spacingMm > 0)) {
        throw new IllegalArgumentException(lines + " grid lines, " + spacingMm + " mm apart");
      }
      horizontal(firstMm);
      horizontal(firstMm + spacingMm * (lines - 1));
    }

    public double at(double line) {
      return firstMm + spacingMm * line;
    }

    public double lastMm() {
      return at(lines - 1);
    }
  }

  private final Axis columns;
  private final Axis rows;
  private final Diagonal diagonal;
  final int[] heights;

  /** Keeps {@code heightsMm}, which holds one row after another. */
  public Heightfield(Axis columns, Axis rows, Diagonal diagonal, int[] heightsMm) {
    if (heightsMm.length != columns.lines * rows.lines) {
      throw new IllegalArgumentException("the heights do not fill the grid");
    }
    this.columns = columns;
    this.rows = rows;
    this.diagonal = diagonal;
    this.heights = heightsMm;
  }

  public Axis columns() {
    return columns;
  }

  public Axis rows() {
    return rows;
  }

  public Diagonal diagonal() {
    return diagonal;
  }

  int shapeHash() {
    return Objects.hash(columns, rows, diagonal.name(), Arrays.hashCode(heights));
  }

  boolean isLike(Heightfield other) {
    return columns.equals(other.columns)
        && rows.equals(other.rows)
        && diagonal == other.diagonal
        && Arrays.equals(heights, other.heights);
  }

  public int heightMm(int column, int row) {
    return heights[row * columns.lines + column];
  }

  /** The height of the surface at a column and row that need not be whole. */
  double heightBetween(double column, double row) {
    int left = Math.min((int) column, columns.lines - 2);
    int near = Math.min((int) row, rows.lines - 2);
    int from = diagonal == Diagonal.MAIN ? left : left + 1;
    int to = diagonal == Diagonal.MAIN ? left + 1 : left;
    double u = Math.abs(column - from);
    double v = row - near;
    double start = heightMm(from, near);
    double end = heightMm(to, near + 1);
    double side = u >= v ? heightMm(to, near) : heightMm(from, near + 1);
    return start + Math.max(u, v) * (side - start) + Math.min(u, v) * (end - side);
  }

  public int triangleCount() {
    return 2 * (columns.lines - 1) * (rows.lines - 1);
  }

  Extent bounds() {
    IntSummaryStatistics range = Arrays.stream(heights).summaryStatistics();
    return new Extent(
        new Position(horizontal(columns.firstMm), range.getMin(), horizontal(rows.firstMm)),
        new Position(horizontal(columns.lastMm()), range.getMax(), horizontal(rows.lastMm())));
  }

  Heightfield placed(Placement placement) {
    int quarters = (int) (placement.degrees / 90);
    boolean swapped = quarters % 2 == 1;
    Axis alongX = swapped ? rows : columns;
    Axis alongZ = swapped ? columns : rows;
    int lastColumn = columns.lines - 1;
    int lastRow = rows.lines - 1;
    int[] turned = new int[heights.length];
    for (int z = 0; z < alongZ.lines; z++) {
      for (int x = 0; x < alongX.lines; x++) {
        turned[z * alongX.lines + x] =
            placement.y(
                switch (quarters) {
                  case 0 -> heightMm(x, z);
                  case 1 -> heightMm(lastColumn - z, x);
                  case 2 -> heightMm(lastColumn - x, lastRow - z);
                  default -> heightMm(z, lastRow - x);
                });
      }
    }
    // The corner that comes to lie at the lowest X and Z.
    double x = quarters == 1 || quarters == 2 ? columns.lastMm() : columns.firstMm;
    double z = quarters >= 2 ? rows.lastMm() : rows.firstMm;
    return new Heightfield(
        new Axis(placement.x(x, z), alongX.spacingMm, alongX.lines),
        new Axis(placement.z(x, z), alongZ.spacingMm, alongZ.lines),
        swapped ? diagonal.mirrored() : diagonal,
        turned);
  }
}
