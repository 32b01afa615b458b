package dev.throng.server.replication;

import static dev.throng.protocol.snapshot.EntryFormat.ID_LIMIT;
import static dev.throng.protocol.snapshot.FarFormat.LOW_ID_BITS;

import dev.throng.protocol.snapshot.FarFormat;
import dev.throng.protocol.snapshot.SnapshotWriter;
import dev.throng.server.replication.FarCells.Cell;

/**
 * Fills the rest of a snapshot with the next slice of the crowd. Slices go by entity id, not by
 * place, so that nobody can walk from a cell that has not had its turn into one that has.
 */
final class FarTier {
  // A slice this near to the room is good enough, since the budget carries the difference over.
  private static final float LEAST_FILL = 0.85f;
  private static final float MOST_FILL = 1.1f;

  private static final int MOST_WIDENINGS = 3;
  private static final int USUAL_BLOCK_HEADER_BYTES = 5;

  /** Where a viewer has got to, and the ids that its latest slice covered. */
  static final class Turn {
    int firstId;

    /** Inclusive. If it is below the first, the slice wrapped round. */
    int lastId = ID_LIMIT - 1;

    private float idsPerByte = 0.25f;
  }

  // For each cell, the slice's first mover and how many follow, wrapping round at the cell's end.
  private final int[] starts = new int[Subscriptions.MAX_CELLS];
  private final int[] lengths = new int[Subscriptions.MAX_CELLS];
  private final Cell[] cells = new Cell[Subscriptions.MAX_CELLS];
  private final Surroundings around;
  private FarCells far = new FarCells();
  private int cellCount;

  FarTier(Surroundings around) {
    this.around = around;
  }

  void write(SnapshotWriter out, Viewer viewer, int roomBytes) {
    findCells(viewer.cells);
    Turn turn = viewer.farTurn;
    int idLimit = around.frame.entities.idLimit();
    int first = turn.lastId + 1 < idLimit ? turn.lastId + 1 : 0;
    for (int c = 0; c < cellCount; c++) {
      starts[c] = far.rank(cells[c], first);
    }
    int span = Math.clamp((long) (turn.idsPerByte * roomBytes), 1, idLimit);
    int bytes = measure(first, span, idLimit);
    for (int i = 0; i < MOST_WIDENINGS && span < idLimit && bytes < roomBytes * LEAST_FILL; i++) {
      long wider = (long) span * roomBytes / Math.max(bytes, roomBytes / 8);
      span = Math.clamp(wider, span + 1, idLimit);
      bytes = measure(first, span, idLimit);
    }
    while (bytes > roomBytes * MOST_FILL && span > 1) {
      span = Math.max(1, (int) ((long) span * roomBytes / bytes));
      bytes = measure(first, span, idLimit);
    }

    for (int c = 0; c < cellCount; c++) {
      Cell cell = cells[c];
      int wrapped = Math.max(0, starts[c] + lengths[c] - cell.movers);
      copy(out, cell, 0, wrapped);
      copy(out, cell, starts[c], starts[c] + lengths[c] - wrapped);
    }
    turn.idsPerByte = (float) span / Math.max(bytes, 1);
    turn.firstId = first;
    // A slice that reaches the highest id in use speaks for the unused ones above it too.
    turn.lastId = ((first + span) % idLimit - 1) & (ID_LIMIT - 1);
  }

  private void findCells(Subscriptions watched) {
    far = around.frame.far();
    cellCount = 0;
    for (int i = 0; i < watched.size(); i++) {
      Cell cell = far.cell(watched.key(i));
      if (cell != null) {
        cells[cellCount++] = cell;
      }
    }
  }

  /** Finds each cell's part of a slice, and says about how many bytes they all take. */
  private int measure(int first, int span, int idLimit) {
    int end = first + span;
    int bytes = 0;
    for (int c = 0; c < cellCount; c++) {
      Cell cell = cells[c];
      int length =
          (end < idLimit ? far.rank(cell, end) : cell.movers + far.rank(cell, end - idLimit))
              - starts[c];
      lengths[c] = length;
      int blocks = cell.format == FarFormat.NARROW ? 1 + (span >> LOW_ID_BITS) : 1;
      bytes += length * cell.entryBytes + Math.min(length, blocks) * USUAL_BLOCK_HEADER_BYTES;
    }
    return bytes;
  }

  private void copy(SnapshotWriter out, Cell cell, int from, int to) {
    int[] ids = far.ids;
    for (int start = from; start < to; ) {
      int high = ids[cell.first + start] >> LOW_ID_BITS;
      boolean splits =
          cell.format == FarFormat.NARROW && ids[cell.first + to - 1] >> LOW_ID_BITS != high;
      int end = splits ? far.rank(cell, (high + 1) << LOW_ID_BITS) : to;
      out.farBlock(cell.format, cell.x, cell.z, cell.baseHeight, cell.heightBytes, high);
      out.entries(far.entries, cell.offset + start * cell.entryBytes, end - start);
      start = end;
    }
  }
}
