package dev.throng.content.navigation;

import static org.recast4j.recast.RecastConstants.RC_NULL_AREA;

import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.terrain.HeightGrid;
import java.util.IntSummaryStatistics;
import org.recast4j.recast.CompactHeightfield;
import org.recast4j.recast.Heightfield;
import org.recast4j.recast.RecastArea;
import org.recast4j.recast.RecastCompact;
import org.recast4j.recast.RecastFilter;
import org.recast4j.recast.RecastRasterization;
import org.recast4j.recast.Span;
import org.recast4j.recast.Telemetry;

/**
 * Marks the voxels of a tile on which the movement step lets someone walk. Like the step, and
 * unlike Recast's own rule, it takes a level triangle for a floor whichever way it faces.
 */
final class Voxels {
  /** Recast counts heights in 20 bits. */
  private static final int MOST_LAYERS = 1_000_000;

  /** Recast fails on a column with more than 62 floors. */
  private static final int MOST_FLOORS = 60;

  /** Paths go round a prop that is narrower, however low it is. */
  private static final int PLATFORM_RADIUS_MM = 1_000;

  private static final int SPARE_MM = 20_000;

  private final TileInput input;
  private final Physique physique;
  private final Telemetry telemetry;
  private final int baseY;
  private final int cellHeightMm;
  private final int stair;
  private final Heightfield field;

  private Voxels(TileInput input, IntSummaryStatistics heights, Telemetry telemetry) {
    this.input = input;
    this.telemetry = telemetry;
    physique = input.recipe.physique();
    int least = input.recipe.resolution().cellHeightMm();
    baseY = heights.getCount() == 0 ? 0 : Math.floorDiv(heights.getMin() - SPARE_MM, least) * least;
    int rangeMm = heights.getCount() == 0 ? 0 : heights.getMax() + SPARE_MM - baseY;
    cellHeightMm = Math.max(least, Math.ceilDiv(rangeMm, MOST_LAYERS));
    stair = physique.stairMm() / cellHeightMm;
    int sideMm = input.side * input.cellMm;
    // In millimetres, which floats hold exactly.
    field =
        new Heightfield(
            input.side,
            input.side,
            new float[3],
            new float[] {sideMm, rangeMm, sideMm},
            input.cellMm,
            cellHeightMm,
            input.borderCells);
  }

  /** In metres from the tile's corner, and already a body's radius clear of walls and drops. */
  static CompactHeightfield of(TileInput input, Telemetry telemetry) {
    return new Voxels(input, heightsIn(input), telemetry).build();
  }

  private CompactHeightfield build() {
    addTriangles(TileInput.FLOOR, Tile.LAND, 0);
    for (int at = 0; at < input.props.length; at += TileInput.PROP) {
      addProp(at);
    }
    forEachCell(this::addGround);
    addTriangles(TileInput.RISER, RC_NULL_AREA, stair);
    addTriangles(TileInput.STEEP, RC_NULL_AREA, 1);
    forEachCell(this::addWater);
    forEachCell(this::trim);
    int height = Math.ceilDiv(physique.heightMm(), cellHeightMm);
    if (input.triangles.length > 0) {
      RecastFilter.filterLedgeSpans(telemetry, height - 1, stair, field);
    }
    // A floor's span is one voxel thick, which must not count against the room above it.
    CompactHeightfield floors =
        RecastCompact.buildCompactHeightfield(
            telemetry, cellHeightMm == 1 ? height - 1 : height, stair, field);
    if (input.triangles.length > 0) {
      RunUps.barTooLow(floors, physique.slopePerMille());
    }
    RecastArea.erodeWalkableArea(telemetry, input.recipe.radiusCells(input.cellMm), floors);
    floors.cs = input.cellMm / 1_000f;
    floors.ch = cellHeightMm / 1_000f;
    floors.bmin[0] = floors.bmin[2] = -input.borderCells * floors.cs;
    floors.bmax[0] = floors.bmax[2] = (input.side - input.borderCells) * floors.cs;
    floors.bmin[1] = baseY / 1_000f;
    floors.bmax[1] = floors.bmin[1] + field.bmax[1] / 1_000f;
    return floors;
  }

  /** A face whose top is within so many voxels of a floor's is merged into that floor. */
  private void addTriangles(int kind, int area, int mergeWithin) {
    int[] triangles = input.triangles;
    float[] corners = new float[9];
    for (int at = 0; at < triangles.length; at += TileInput.TRIANGLE) {
      if (triangles[at + 9] == kind) {
        for (int i = 0; i < 9; i++) {
          corners[i] = triangles[at + i] - (i % 3 == 1 ? baseY : 0);
        }
        RecastRasterization.rasterizeTriangle(
            field, corners, 0, 1, 2, area, mergeWithin, telemetry);
      }
    }
  }

  private void addProp(int at) {
    int x = input.props[at];
    int y = input.props[at + 1];
    int z = input.props[at + 2];
    int radius = input.props[at + 3];
    int top = y + input.props[at + 4];
    int cell = input.cellMm;
    int lastRow = Math.min(input.side - 1, (z + radius) / cell);
    int lastColumn = Math.min(input.side - 1, (x + radius) / cell);
    for (int row = Math.max(0, (z - radius) / cell); row <= lastRow; row++) {
      for (int column = Math.max(0, (x - radius) / cell); column <= lastColumn; column++) {
        long dx = (long) x - Math.clamp(x, column * cell, (column + 1) * cell);
        long dz = (long) z - Math.clamp(z, row * cell, (row + 1) * cell);
        if (dx * dx + dz * dz < (long) radius * radius) {
          boolean rim = Math.sqrt((double) (dx * dx + dz * dz)) > radius - 1.5 * cell;
          boolean barred =
              radius < PLATFORM_RADIUS_MM
                  || (rim && top - lowestRound(column, row, y) > physique.stairMm());
          fill(column, row, y, top, barred ? RC_NULL_AREA : Tile.LAND);
        }
      }
    }
  }

  /** The lowest terrain from which a step up to a cell may start, or else the given height. */
  private int lowestRound(int column, int row, int otherwise) {
    int reach = Math.ceilDiv(RunUps.LENGTH_MM, input.cellMm);
    int lowest = Integer.MAX_VALUE;
    for (int z = Math.max(0, row - reach); z <= Math.min(input.side, row + 1 + reach); z++) {
      for (int x = Math.max(0, column - reach);
          x <= Math.min(input.side, column + 1 + reach);
          x++) {
        int ground = input.ground[input.corner(x, z)];
        lowest = Math.min(lowest, ground == HeightGrid.NONE ? otherwise : ground);
      }
    }
    return lowest;
  }

  private void addGround(int column, int row) {
    int top = HeightGrid.NONE;
    boolean barred = false;
    for (int corner = 0; corner < 4; corner++) {
      int at = input.corner(column + (corner & 1), row + (corner >> 1));
      top = Math.max(top, input.ground[at]);
      barred |= input.steep[at] != 0;
      barred |= !input.recipe.swims() && input.ground[at] < input.floating[at];
    }
    if (top != HeightGrid.NONE) {
      fill(column, row, baseY, top, barred ? RC_NULL_AREA : Tile.LAND);
    }
  }

  private void addWater(int column, int row) {
    int feet = input.floating[input.corner(column, row)];
    if (feet != HeightGrid.NONE) {
      fill(column, row, baseY, feet, input.recipe.swims() ? Tile.WATER : RC_NULL_AREA);
    }
  }

  private void trim(int column, int row) {
    int cell = input.cellMm;
    if (!input.onMap.contains(column * cell + cell / 2, row * cell + cell / 2)) {
      field.spans[row * input.side + column] = null;
    }
    int floors = 0;
    for (Span span = field.spans[row * input.side + column]; span != null; span = span.next) {
      boolean low =
          span.next != null
              && (span.next.smin - span.smax + 1) * cellHeightMm < physique.heightMm();
      if (low || (span.area != RC_NULL_AREA && ++floors > MOST_FLOORS)) {
        span.area = RC_NULL_AREA;
      }
    }
  }

  /** Fills part of a column. Its top gets the area, unless that is buried in what was there. */
  private void fill(int column, int row, int bottomY, int topY, int area) {
    int bottom = (bottomY - baseY) / cellHeightMm;
    int top = (topY - baseY) / cellHeightMm + 1;
    boolean buried = false;
    for (Span span = field.spans[row * input.side + column]; span != null; span = span.next) {
      buried |= span.smin <= top && span.smax >= top;
    }
    RecastRasterization.addSpan(field, column, row, bottom, top, buried ? RC_NULL_AREA : area, 0);
  }

  private interface CellAction {
    void apply(int column, int row);
  }

  private void forEachCell(CellAction action) {
    for (int row = 0; row < input.side; row++) {
      for (int column = 0; column < input.side; column++) {
        action.apply(column, row);
      }
    }
  }

  private static IntSummaryStatistics heightsIn(TileInput input) {
    var heights = new IntSummaryStatistics();
    for (int at = 0; at < input.ground.length; at++) {
      if (input.ground[at] != HeightGrid.NONE) {
        heights.accept(input.ground[at]);
      }
      if (input.floating[at] != HeightGrid.NONE) {
        heights.accept(input.floating[at]);
      }
    }
    for (int at = 0; at < input.triangles.length; at += TileInput.TRIANGLE) {
      for (int corner = 0; corner < 3; corner++) {
        heights.accept(input.triangles[at + 3 * corner + 1]);
      }
    }
    for (int at = 0; at < input.props.length; at += TileInput.PROP) {
      heights.accept(input.props[at + 1]);
      heights.accept(input.props[at + 1] + input.props[at + 4]);
    }
    return heights;
  }
}
