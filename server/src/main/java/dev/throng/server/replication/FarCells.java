package dev.throng.server.replication;

import dev.throng.protocol.snapshot.Cells;
import dev.throng.protocol.snapshot.FarFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.agrona.collections.Int2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** A frame's far entries, cell by cell, and within each cell in the order of their ids. */
final class FarCells {
  /** With this many movers for each value of the ids' high bits, naming those once pays. */
  private static final int MOVERS_PER_ID_PAGE = 8;

  private static final int SPARSE = -1;
  private static final int MAX_ENTRY_BYTES = FarFormat.WIDE.entryBytes(3);

  /** One 32 m square's stretch of the ids and of the entries. */
  static final class Cell {
    int x;
    int z;
    int first;
    int movers;
    int offset;
    FarFormat format = FarFormat.WIDE;
    int baseHeight;
    int heightBytes;
    int entryBytes;

    /** Where its words start in {@link FarCells#members}, or {@link #SPARSE}. */
    private int words;
  }

  int[] ids = new int[0];
  byte[] entries = new byte[0];

  private final Int2ObjectHashMap<Cell> byKey = new Int2ObjectHashMap<>();
  private final List<Cell> cells = new ArrayList<>(); // Those in use, then spare ones.
  private Cell[] cellOf = new Cell[0];

  // For each dense cell and each 64 ids: which of them are in it, and how many lower ones.
  private long[] members = new long[0];
  private int[] below = new int[0];

  // The cells that have any lie within these.
  private int minX;
  private int maxX;
  private int minZ;
  private int maxZ;

  /** Null if nothing moves there. */
  @Nullable Cell cell(int key) {
    int x = Cells.x(key);
    int z = Cells.z(key);
    return ((x - minX) | (maxX - x) | (z - minZ) | (maxZ - z)) < 0 ? null : byKey.get(key);
  }

  /** How many of a cell's movers have a lower id. The id is at most the frame's limit. */
  int rank(Cell cell, int id) {
    if (cell.words != SPARSE) {
      int word = cell.words + (id >> 6);
      return below[word] + Long.bitCount(members[word] & ((1L << id) - 1));
    }
    // A binary search with no branch to mispredict.
    int at = cell.first;
    for (int left = cell.movers; left > 1; left -= left >> 1) {
      at += (ids[at + (left >> 1) - 1] - id) >> 31 & left >> 1;
    }
    return at - cell.first + ((ids[at] - id) >>> 31);
  }

  void fill(Movers movers) {
    if (ids.length < movers.count) {
      ids = new int[movers.ids.length];
      cellOf = new Cell[ids.length];
      members = new long[ids.length];
      below = new int[ids.length];
      entries = new byte[ids.length * MAX_ENTRY_BYTES];
    }
    EntityTable entities = movers.entities;
    byKey.clear();
    minX = Cells.of(movers.minX);
    maxX = Cells.of(movers.maxX);
    minZ = Cells.of(movers.minZ);
    maxZ = Cells.of(movers.maxZ);
    for (int i = 0; i < movers.count; i++) {
      cellOf[i] = ensure(Cells.of(entities.x(movers.ids[i])), Cells.of(entities.z(movers.ids[i])));
      cellOf[i].movers++;
    }
    List<Cell> used = cells.subList(0, byKey.size());
    int end = 0;
    for (Cell cell : used) {
      end += cell.movers;
      cell.first = end;
    }
    for (int i = movers.count - 1; i >= 0; i--) {
      ids[--cellOf[i].first] = movers.ids[i];
    }
    int offset = 0;
    for (Cell cell : used) {
      chooseFormat(entities, cell);
      offset = write(entities, cell, offset);
      index(cell, (entities.idLimit() >> 6) + 1);
    }
  }

  /** A cell is dense if it has a mover for each of its words, which can so share their places. */
  private void index(Cell cell, int words) {
    cell.words = cell.movers >= words ? cell.first : SPARSE;
    if (cell.words != SPARSE) {
      Arrays.fill(members, cell.words, cell.words + words, 0);
      for (int i = cell.first; i < cell.first + cell.movers; i++) {
        members[cell.words + (ids[i] >> 6)] |= 1L << ids[i];
      }
      for (int word = cell.words, count = 0; word < cell.words + words; word++) {
        below[word] = count;
        count += Long.bitCount(members[word]);
      }
    }
  }

  private Cell ensure(int cellX, int cellZ) {
    Cell cell = cell(Cells.key(cellX, cellZ));
    if (cell == null) {
      if (cells.size() == byKey.size()) {
        cells.add(new Cell());
      }
      cell = cells.get(byKey.size());
      cell.x = cellX;
      cell.z = cellZ;
      cell.movers = 0;
      byKey.put(Cells.key(cellX, cellZ), cell);
    }
    return cell;
  }

  private void chooseFormat(EntityTable entities, Cell cell) {
    int lowest = Integer.MAX_VALUE;
    int highest = Integer.MIN_VALUE;
    long idPages = 0;
    for (int i = cell.first; i < cell.first + cell.movers; i++) {
      lowest = Math.min(lowest, entities.y(ids[i]));
      highest = Math.max(highest, entities.y(ids[i]));
      idPages |= 1L << (ids[i] >> FarFormat.LOW_ID_BITS);
    }
    boolean narrow = cell.movers >= MOVERS_PER_ID_PAGE * Long.bitCount(idPages);
    cell.format = narrow ? FarFormat.NARROW : FarFormat.WIDE;
    cell.baseHeight = FarFormat.height(lowest);
    cell.heightBytes = FarFormat.heightBytes(FarFormat.height(highest) - cell.baseHeight);
    cell.entryBytes = cell.format.entryBytes(cell.heightBytes);
  }

  private int write(EntityTable entities, Cell cell, int offset) {
    cell.offset = offset;
    int at = offset;
    for (int i = cell.first; i < cell.first + cell.movers; i++) {
      int id = ids[i];
      at =
          cell.format.put(
              entries,
              at,
              id,
              entities.x(id),
              entities.z(id),
              entities.facing(id),
              entities.shownGait(id));
      int aboveBase = FarFormat.height(entities.y(id)) - cell.baseHeight;
      at = FarFormat.putHeight(entries, at, aboveBase, cell.heightBytes);
    }
    return at;
  }
}
