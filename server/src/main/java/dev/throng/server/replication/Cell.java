package dev.throng.server.replication;

import dev.throng.protocol.snapshot.Cells;
import dev.throng.protocol.snapshot.EntryFormat;
import org.jspecify.annotations.Nullable;

/** What one frame has in one 32 m square: a stretch of the frame's movers, and what rests there. */
final class Cell {
  /** A dense cell's near entries are sorted into 16 rows of 16 patches, each 2 m square. */
  static final int PATCH_SHIFT = 11;

  static final int PATCHES_PER_ROW = Cells.SIDE_MM >> PATCH_SHIFT;
  static final int PATCHES = PATCHES_PER_ROW * PATCHES_PER_ROW;
  static final int NOT_DENSE = -1;
  static final int NO_CUE = -1;

  /** Where a cell's entries of one format lie in a frame's bytes. */
  static final class Block {
    EntryFormat format = EntryFormat.NEAR;
    int offset;
    int baseHeight;
    int heightBytes;
    int entryBytes;
  }

  final Block near = new Block();
  final Block far = new Block();
  int x;
  int z;

  /** The index of its first mover in the frame's arrays. */
  int first;

  int movers;

  /** Where its patches start in {@link Frame#patchStarts}, or {@link #NOT_DENSE}. */
  int patches;

  /** An index into {@link Frame#cues}, or {@link #NO_CUE}. */
  int newestCue;

  /** How many cues the frame's own tick has made here. */
  int freshCues;

  @Nullable RestLog log;
  @Nullable Cell nextInSlot;

  /** The square of the distance from a point to the nearest point of a cell. */
  static long distanceSquared(int cellX, int cellZ, int xMm, int zMm) {
    long dx = gapMm(cellX, xMm);
    long dz = gapMm(cellZ, zMm);
    return dx * dx + dz * dz;
  }

  private static long gapMm(int cell, int mm) {
    long inside = (long) mm - Cells.cornerMm(cell);
    return Math.max(0, Math.max(-inside, inside - Cells.SIDE_MM));
  }
}
