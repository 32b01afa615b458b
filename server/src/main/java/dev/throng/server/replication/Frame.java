package dev.throng.server.replication;

import dev.throng.protocol.snapshot.Cells;
import dev.throng.protocol.snapshot.Own;
import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.Int2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One tick of a zone, encoded for all its viewers. It does not change while the network thread
 * holds it; afterwards its arrays are filled again.
 */
public final class Frame {
  final EntityTable entities = new EntityTable();

  // Movers lie cell by cell in two orders: by place for the near tier, and by id for the far.
  int[] nearXs = new int[0];
  int[] nearZs = new int[0];
  byte[] nearEntries = new byte[0];
  int[] farIds = new int[0];
  byte[] farEntries = new byte[0];

  /** For each dense cell, the index of the first mover in each patch, and then of its end. */
  int[] patchStarts = new int[0];

  private final Int2ObjectHashMap<Cell> cellsByKey = new Int2ObjectHashMap<>();
  private final List<Cell> cells = new ArrayList<>(); // Those in use, then spare ones.
  private long tick;

  Frame() {}

  public long tick() {
    return tick;
  }

  public boolean holds(int entityId) {
    return entities.holds(entityId);
  }

  /** The exact state of an entity that the frame {@link #holds}. */
  public Own own(int entityId) {
    return entities.own(entityId);
  }

  /** Null if nothing moves or rests there. */
  @Nullable Cell cell(int key) {
    return cellsByKey.get(key);
  }

  List<Cell> cells() {
    return cells.subList(0, cellsByKey.size());
  }

  void clear(long newTick, int idLimit) {
    tick = newTick;
    cellsByKey.clear();
    entities.resize(idLimit);
  }

  Cell ensureCell(int cellX, int cellZ) {
    int key = Cells.key(cellX, cellZ);
    Cell cell = cellsByKey.get(key);
    if (cell == null) {
      if (cells.size() == cellsByKey.size()) {
        cells.add(new Cell());
      }
      cell = cells.get(cellsByKey.size());
      cell.x = cellX;
      cell.z = cellZ;
      cell.movers = 0;
      cell.log = null;
      cellsByKey.put(key, cell);
    }
    return cell;
  }
}
