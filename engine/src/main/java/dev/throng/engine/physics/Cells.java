package dev.throng.engine.physics;

import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.HeightGrid;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/** Finds the cells of terrain that lie under an area. */
final class Cells {
  private Cells() {}

  static Bounds extent(HeightGrid grid) {
    return new Bounds(grid.x(0), grid.z(0), grid.x(grid.columns() - 1), grid.z(grid.rows() - 1));
  }

  /** Tries the triangles of each that reaches up to a height, until one passes. */
  static boolean anyTriangle(HeightGrid grid, Bounds area, double y, Predicate<Triangle> test) {
    int firstColumn = firstCell(grid::x, grid.columns(), area.minX());
    for (int row = firstCell(grid::z, grid.rows(), area.minZ());
        row + 1 < grid.rows() && grid.z(row) <= area.maxZ();
        row++) {
      for (int column = firstColumn;
          column + 1 < grid.columns() && grid.x(column) <= area.maxX();
          column++) {
        if (top(grid, column, row) >= y
            && (test.test(Triangle.of(grid, column, row, 0))
                || test.test(Triangle.of(grid, column, row, 1)))) {
          return true;
        }
      }
    }
    return false;
  }

  private static int top(HeightGrid grid, int column, int row) {
    return Math.max(
        Math.max(grid.height(column, row), grid.height(column + 1, row)),
        Math.max(grid.height(column, row + 1), grid.height(column + 1, row + 1)));
  }

  /** The first cell that ends at or after a coordinate. */
  private static int firstCell(IntUnaryOperator line, int lines, int at) {
    int low = 0;
    int high = lines - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (line.applyAsInt(middle + 1) < at) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
