package dev.throng.server.replication;

import dev.throng.protocol.snapshot.Cells;
import dev.throng.protocol.snapshot.SnapshotWriter;
import java.util.Arrays;

/** Picks the movers round a viewer that go, finely encoded, into every snapshot. */
final class NearTier {
  /** Fifty others, and the viewer. */
  static final int NEAREST = 51;

  /** Those who could be among the nearest by the next snapshot are sent too. */
  private static final int APPROACH_MM = 1_300;

  /** How much wider than the last pick to search, so that one search is usually enough. */
  private static final int SEARCH_SLACK_MM = 700;

  // These bound the work and the bytes when thousands stand on one spot.
  private static final int MOST_FOUND = 1_024 + Long.SIZE;
  private static final int MOST_PICKED = 128;

  private static final int RINGS = 64;
  private static final int USUAL_BLOCK_HEADER_BYTES = 4;

  /** How far a viewer had to search for its nearest last time. */
  static final class Reach {
    int mm = 4_000;
  }

  // The movers found, cell by cell: each one's index in the frame, and its ring round the viewer.
  private final int[] found = new int[MOST_FOUND];

  private final int[] ringOf = new int[MOST_FOUND];
  private final int[] cellEnds = new int[Surroundings.MAX_CELLS];
  private final int[] rings = new int[RINGS + 1];
  private final Surroundings around;
  private int count;
  private int bytes;

  NearTier(Surroundings around) {
    this.around = around;
  }

  /** Picks every mover within a distance, and says how many that is. */
  int pickWithin(int radiusMm) {
    count = 0;
    bytes = 0;
    for (int c = 0; c < around.cellCount; c++) {
      Cell cell = around.cells[c];
      int before = count;
      if (cell.patches == Cell.NOT_DENSE) {
        search(cell.first, cell.first + cell.movers, radiusMm);
      } else {
        searchPatches(cell, radiusMm);
      }
      cellEnds[c] = count;
      if (count > before) {
        bytes += USUAL_BLOCK_HEADER_BYTES + (count - before) * cell.near.entryBytes;
      }
    }
    return count;
  }

  /** About how much {@link #pickWithin}'s pick will take. */
  int bytes() {
    return bytes;
  }

  void pickNearest(Reach reach, int rangeMm) {
    int radiusMm = Math.min(reach.mm, rangeMm);
    while (pickWithin(radiusMm) < NEAREST && radiusMm < rangeMm) {
      radiusMm = Math.min(radiusMm * 3 / 2, rangeMm);
    }
    float ringMm = (float) radiusMm / RINGS;
    Arrays.fill(rings, 0);
    for (int i = 0; i < count; i++) {
      ringOf[i] = (int) (Math.sqrt((double) distanceSquared(found[i])) / ringMm);
    }
    for (int i = 0; i < count; i++) {
      rings[ringOf[i]]++;
    }
    int ring = 0;
    int inside = 0;
    while (ring <= RINGS && inside < NEAREST) {
      inside += rings[ring++];
    }
    float wantedMm = ring * ringMm + APPROACH_MM;
    while (ring <= RINGS && ring * ringMm < wantedMm && inside + rings[ring] <= MOST_PICKED) {
      inside += rings[ring++];
    }
    keep(ring - 1, MOST_PICKED - (inside - rings[ring - 1]));
    reach.mm = (int) wantedMm + SEARCH_SLACK_MM;
  }

  void write(SnapshotWriter out) {
    int i = 0;
    for (int c = 0; c < around.cellCount; c++) {
      int end = cellEnds[c];
      if (i == end) {
        continue;
      }
      Cell cell = around.cells[c];
      Cell.Block block = cell.near;
      out.block(block.format, cell.x, cell.z, block.baseHeight, block.heightBytes, 0);
      int offset = block.offset - cell.first * block.entryBytes;
      out.entries(around.frame.nearEntries, offset, found, i, end);
      i = end;
    }
  }

  private void searchPatches(Cell cell, int radiusMm) {
    int x = around.x - Cells.cornerMm(cell.x);
    int z = around.z - Cells.cornerMm(cell.z);
    int firstColumn = Math.max((x - radiusMm) >> Cell.PATCH_SHIFT, 0);
    int lastColumn = Math.min((x + radiusMm) >> Cell.PATCH_SHIFT, Cell.PATCHES_PER_ROW - 1);
    int firstRow = Math.max((z - radiusMm) >> Cell.PATCH_SHIFT, 0);
    int lastRow = Math.min((z + radiusMm) >> Cell.PATCH_SHIFT, Cell.PATCHES_PER_ROW - 1);
    int[] starts = around.frame.patchStarts;
    for (int row = firstRow; row <= lastRow && firstColumn <= lastColumn; row++) {
      int patch = cell.patches + row * Cell.PATCHES_PER_ROW;
      search(starts[patch + firstColumn], starts[patch + lastColumn + 1], radiusMm);
    }
  }

  /** Marks those in range in a mask first, as a branch for each would be a coin toss. */
  private void search(int from, int to, int radiusMm) {
    long limit = (long) radiusMm * radiusMm;
    int n = count;
    for (int start = from; start < to && n <= MOST_FOUND - Long.SIZE; start += Long.SIZE) {
      long inRange = 0;
      for (int i = Math.min(to, start + Long.SIZE) - 1; i >= start; i--) {
        inRange = inRange << 1 | (distanceSquared(i) - limit) >>> 63;
      }
      for (; inRange != 0; inRange &= inRange - 1) {
        found[n++] = start + Long.numberOfTrailingZeros(inRange);
      }
    }
    count = n;
  }

  private long distanceSquared(int mover) {
    long dx = (long) around.frame.nearXs[mover] - around.x;
    long dz = (long) around.frame.nearZs[mover] - around.z;
    return dx * dx + dz * dz;
  }

  /** Keeps every ring inside the last, and as many of that one as there is room for. */
  private void keep(int lastRing, int roomInLast) {
    int room = roomInLast;
    int kept = 0;
    int i = 0;
    for (int c = 0; c < around.cellCount; c++) {
      for (; i < cellEnds[c]; i++) {
        found[kept] = found[i];
        kept += (ringOf[i] - lastRing) >>> 31;
        if (ringOf[i] == lastRing && room-- > 0) {
          kept++;
        }
      }
      cellEnds[c] = kept;
    }
    count = kept;
  }
}
