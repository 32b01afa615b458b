package dev.throng.server.replication;

import dev.throng.protocol.snapshot.NearFormat;
import java.util.Arrays;

/**
 * A frame's near entries, sorted into rows of squares. Whoever is within a circle then lies in one
 * run of the arrays for each row.
 *
 * <p>The grid has no more squares than its movers warrant. Over a larger area it wraps round, so a
 * run may also hold movers from far away.
 */
final class MoverGrid {
  /** No circle is wider than this many squares, so none meets itself round the wrap. */
  static final int WIDEST_SEARCH = 32;

  /** Each row has a run, or two if it wraps. */
  static final int MOST_RUNS = 2 * WIDEST_SEARCH;

  private static final int SQUARES_PER_MOVER = 4;

  int[] xs = new int[0];
  int[] zs = new int[0];
  long[] entries = new long[0];
  NearFormat format = NearFormat.of(0, 0, 0, 0, false);

  private final int shift;

  /** For each square the index of its first mover, and then of the end. */
  private int[] starts = new int[0];

  private int firstColumn;
  private int lastColumn;
  private int firstRow;
  private int lastRow = -1;
  private int columns;
  private int rows;

  /** A square's side is two to the power of {@code shift} millimetres. */
  MoverGrid(int shift) {
    this.shift = shift;
  }

  /** A counting sort, which encodes each mover as it finds its place. */
  void fill(Movers movers, int rangeMm) {
    if (movers.count == 0) {
      lastRow = firstRow - 1;
      return;
    }
    format = movers.format(rangeMm);
    int squares = fitTo(movers);
    EntityTable entities = movers.entities;
    Arrays.fill(starts, 0, squares + 1, 0);
    for (int i = 0; i < movers.count; i++) {
      starts[squareOf(entities.x(movers.ids[i]), entities.z(movers.ids[i]))]++;
    }
    for (int square = 1; square <= squares; square++) {
      starts[square] += starts[square - 1];
    }
    for (int i = 0; i < movers.count; i++) {
      int id = movers.ids[i];
      int x = entities.x(id);
      int z = entities.z(id);
      int at = --starts[squareOf(x, z)];
      xs[at] = x;
      zs[at] = z;
      entities.encode(id, format, entries, at);
    }
  }

  /**
   * Lists the start and the end of each run that a circle touches, and says how many ints that is.
   */
  int findRuns(int x, int z, int radiusMm, int[] runs) {
    int size = 0;
    int untilRow = Math.min((z + radiusMm) >> shift, lastRow);
    for (int row = Math.max((z - radiusMm) >> shift, firstRow); row <= untilRow; row++) {
      double gapMm = Math.max(0, Math.max((row << shift) - z, z - ((row + 1) << shift)));
      int halfChordMm = (int) Math.sqrt((double) radiusMm * radiusMm - gapMm * gapMm) + 1;
      int from = Math.max((x - halfChordMm) >> shift, firstColumn) - firstColumn;
      int to = Math.min((x + halfChordMm) >> shift, lastColumn) - firstColumn;
      if (from <= to) {
        int base = ((row - firstRow) & (rows - 1)) * columns;
        runs[size++] = starts[base + (from & (columns - 1))];
        if ((from ^ to) >= columns) {
          runs[size++] = starts[base + columns];
          runs[size++] = starts[base];
        }
        runs[size++] = starts[base + (to & (columns - 1)) + 1];
      }
    }
    return size;
  }

  /** Chooses the squares, makes room, and says how many they are. */
  private int fitTo(Movers movers) {
    firstColumn = movers.minX >> shift;
    lastColumn = movers.maxX >> shift;
    firstRow = movers.minZ >> shift;
    lastRow = movers.maxZ >> shift;
    columns = powerOfTwoAbove(lastColumn - firstColumn);
    rows = powerOfTwoAbove(lastRow - firstRow);
    while ((long) columns * rows > (long) SQUARES_PER_MOVER * movers.count
        && Math.max(columns, rows) > WIDEST_SEARCH) {
      if (columns > rows) {
        columns /= 2;
      } else {
        rows /= 2;
      }
    }
    if (starts.length <= columns * rows) {
      starts = new int[columns * rows + 1];
    }
    if (xs.length < movers.count) {
      xs = new int[movers.ids.length];
      zs = new int[movers.ids.length];
      entries = new long[2 * movers.ids.length];
    }
    return columns * rows;
  }

  private int squareOf(int x, int z) {
    return (((z >> shift) - firstRow) & (rows - 1)) * columns
        + (((x >> shift) - firstColumn) & (columns - 1));
  }

  private static int powerOfTwoAbove(int number) {
    return 1 << (Integer.SIZE - Integer.numberOfLeadingZeros(number));
  }
}
