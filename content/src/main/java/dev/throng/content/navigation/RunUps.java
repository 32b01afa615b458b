package dev.throng.content.navigation;

import static org.recast4j.recast.RecastConstants.RC_NOT_CONNECTED;
import static org.recast4j.recast.RecastConstants.RC_NULL_AREA;

import org.recast4j.recast.CompactCell;
import org.recast4j.recast.CompactHeightfield;

/**
 * Recast measures a ledge from the top of the cell at its foot. The movement step measures it from
 * the floor under the body as it comes near, which on a slope is lower. This bars the feet of the
 * ledges on which they differ.
 */
final class RunUps {
  /** How far from a ledge the step may be stopped by it. */
  static final int LENGTH_MM = 300;

  // Recast's four directions, and the bits in which a span names its neighbour in each.
  private static final int[] ALONG_X = {-1, 0, 1, 0};
  private static final int[] ALONG_Z = {0, 1, 0, -1};
  private static final int LINK_BITS = 6;

  private static final int NONE = -1;

  private final CompactHeightfield floors;
  private final int cells;
  private final int slopeRise;

  private RunUps(CompactHeightfield floors, int cells, int slopeRise) {
    this.floors = floors;
    this.cells = cells;
    this.slopeRise = slopeRise;
  }

  /** The floors must be in millimetres. */
  static void barTooLow(CompactHeightfield floors, int slopePerMille) {
    int slopeRise = (int) Math.ceil(floors.cs * slopePerMille / 1_000 / floors.ch);
    var runUps = new RunUps(floors, (int) Math.ceil(LENGTH_MM / floors.cs), slopeRise);
    for (int at = 0; at < floors.cells.length; at++) {
      CompactCell cell = floors.cells[at];
      for (int span = cell.index; span < cell.index + cell.count; span++) {
        for (int direction = 0; direction < 4; direction++) {
          if (runUps.isTooLow(at, span, direction)) {
            floors.areas[span] = RC_NULL_AREA;
          }
        }
      }
    }
  }

  private boolean isTooLow(int cell, int foot, int toward) {
    int top = neighbour(cell, foot, toward);
    if (top == NONE || rise(foot, top) <= slopeRise) {
      return false;
    }
    int away = (toward + 2) % 4;
    int start = foot;
    int fall = 0;
    for (int i = 0; i < cells; i++) {
      int before = neighbour(cell + i * offset(away), start, away);
      if (before == NONE || Math.abs(rise(before, start)) > slopeRise) {
        break; // It is the stair below, which has been climbed by then.
      }
      fall = Math.max(fall, rise(start, before));
      start = before;
    }
    // A cell has the height of its highest point, and the ledge hides up to one more.
    return Math.max(rise(start, top), rise(foot, top) + 2 * fall) > floors.walkableClimb;
  }

  private int rise(int from, int to) {
    return floors.spans[to].y - floors.spans[from].y;
  }

  private int neighbour(int cell, int span, int direction) {
    int layer = floors.spans[span].con >> (LINK_BITS * direction) & RC_NOT_CONNECTED;
    return layer == RC_NOT_CONNECTED ? NONE : floors.cells[cell + offset(direction)].index + layer;
  }

  private int offset(int direction) {
    return ALONG_X[direction] + ALONG_Z[direction] * floors.width;
  }
}
