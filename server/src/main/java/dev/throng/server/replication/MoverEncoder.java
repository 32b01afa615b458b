package dev.throng.server.replication;

import dev.throng.protocol.snapshot.Cells;
import dev.throng.protocol.snapshot.EntryFormat;
import java.util.Arrays;
import java.util.List;

/** Sorts a frame's movers into cells and encodes each of them once for each tier. */
final class MoverEncoder {
  /** Scanning fewer movers than this is quicker than sorting them into patches. */
  private static final int DENSE_MOVERS = 64;

  /** With this many movers for each value of the ids' high bits, naming those once pays. */
  private static final int MOVERS_PER_ID_PAGE = 8;

  private static final int MAX_ENTRY_BYTES = EntryFormat.NEAR.entryBytes(3);

  private int[] ids = new int[16];
  private Cell[] cellOf = new Cell[16];
  private int[] byPlace = new int[16];
  private int movers;

  /** Adds an entity that the frame holds. Ids must come in rising order. */
  void add(Frame frame, int id) {
    if (movers == ids.length) {
      ids = Arrays.copyOf(ids, 2 * movers);
      cellOf = Arrays.copyOf(cellOf, 2 * movers);
      byPlace = new int[2 * movers];
    }
    Cell cell = frame.ensureCell(Cells.of(frame.entities.x(id)), Cells.of(frame.entities.z(id)));
    cell.movers++;
    ids[movers] = id;
    cellOf[movers++] = cell;
  }

  /** Encodes those that were added, and forgets them. */
  void encode(Frame frame) {
    List<Cell> cells = frame.cells();
    makeRoom(frame);
    int end = 0;
    for (Cell cell : cells) {
      end += cell.movers;
      cell.first = end;
    }
    for (int i = movers - 1; i >= 0; i--) {
      frame.farIds[--cellOf[i].first] = ids[i];
    }
    int patches = 0;
    int nearEnd = 0;
    int farEnd = 0;
    for (Cell cell : cells) {
      int[] nearIds = frame.farIds;
      cell.patches = Cell.NOT_DENSE;
      if (cell.movers >= DENSE_MOVERS) {
        cell.patches = patches;
        patches += Cell.PATCHES + 1;
        nearIds = sortByPatch(frame, cell);
      }
      for (int i = cell.first; i < cell.first + cell.movers; i++) {
        frame.nearXs[i] = frame.entities.x(nearIds[i]);
        frame.nearZs[i] = frame.entities.z(nearIds[i]);
      }
      chooseFormats(frame, cell);
      nearEnd = write(frame.entities, cell, nearIds, cell.near, frame.nearEntries, nearEnd);
      farEnd = write(frame.entities, cell, frame.farIds, cell.far, frame.farEntries, farEnd);
    }
    movers = 0;
  }

  private void makeRoom(Frame frame) {
    int capacity = ids.length;
    if (frame.farIds.length < capacity) {
      frame.farIds = new int[capacity];
      frame.nearXs = new int[capacity];
      frame.nearZs = new int[capacity];
      frame.nearEntries = new byte[capacity * MAX_ENTRY_BYTES];
      frame.farEntries = new byte[capacity * MAX_ENTRY_BYTES];
      frame.patchStarts = new int[capacity / DENSE_MOVERS * (Cell.PATCHES + 1)];
    }
  }

  /** A counting sort, which leaves each patch's start behind in the frame. */
  private int[] sortByPatch(Frame frame, Cell cell) {
    int[] starts = frame.patchStarts;
    int last = cell.patches + Cell.PATCHES;
    Arrays.fill(starts, cell.patches, last + 1, 0);
    for (int i = cell.first; i < cell.first + cell.movers; i++) {
      starts[cell.patches + patchOf(frame.entities, frame.farIds[i])]++;
    }
    int end = cell.first;
    for (int patch = cell.patches; patch <= last; patch++) {
      end += starts[patch];
      starts[patch] = end;
    }
    for (int i = cell.first; i < cell.first + cell.movers; i++) {
      int id = frame.farIds[i];
      byPlace[--starts[cell.patches + patchOf(frame.entities, id)]] = id;
    }
    return byPlace;
  }

  private static int patchOf(EntityTable entities, int id) {
    int column = entities.x(id) >> Cell.PATCH_SHIFT & (Cell.PATCHES_PER_ROW - 1);
    int row = entities.z(id) >> Cell.PATCH_SHIFT & (Cell.PATCHES_PER_ROW - 1);
    return row * Cell.PATCHES_PER_ROW + column;
  }

  private static void chooseFormats(Frame frame, Cell cell) {
    int lowest = Integer.MAX_VALUE;
    int highest = Integer.MIN_VALUE;
    long idPages = 0;
    for (int i = cell.first; i < cell.first + cell.movers; i++) {
      int id = frame.farIds[i];
      lowest = Math.min(lowest, frame.entities.y(id));
      highest = Math.max(highest, frame.entities.y(id));
      idPages |= 1L << (id >> EntryFormat.LOW_ID_BITS);
    }
    boolean narrow = cell.movers >= MOVERS_PER_ID_PAGE * Long.bitCount(idPages);
    describe(cell.near, EntryFormat.NEAR, lowest, highest);
    describe(cell.far, narrow ? EntryFormat.FAR : EntryFormat.FAR_WIDE, lowest, highest);
  }

  private static void describe(Cell.Block block, EntryFormat format, int lowestMm, int highestMm) {
    block.format = format;
    block.baseHeight = format.height(lowestMm);
    block.heightBytes = EntryFormat.heightBytes(format.height(highestMm) - block.baseHeight);
    block.entryBytes = format.entryBytes(block.heightBytes);
  }

  private static int write(
      EntityTable entities, Cell cell, int[] order, Cell.Block block, byte[] entries, int offset) {
    block.offset = offset;
    int at = offset;
    for (int i = cell.first; i < cell.first + cell.movers; i++) {
      int id = order[i];
      at =
          block.format.put(
              entries,
              at,
              id,
              entities.x(id),
              entities.z(id),
              entities.facing(id),
              entities.shownGait(id),
              entities.health(id));
      int aboveBase = block.format.height(entities.y(id)) - block.baseHeight;
      at = EntryFormat.putHeight(entries, at, aboveBase, block.heightBytes);
    }
    return at;
  }
}
