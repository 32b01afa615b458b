package dev.throng.engine.physics;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.terrain.Bounds;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.Predicate;

/** Entities by where their feet are. It is sorted by the first query after they have moved. */
final class EntityGrid {
  private static final int CELL_SHIFT = 12;
  static final int CELL_MM = 1 << CELL_SHIFT;
  private static final int END = -1;

  private final Entities entities;

  /** The first id in each slot. Cells share slots, by a hash. */
  private int[] first = new int[0];

  private int[] next = new int[0];
  private int[] cellXs = new int[0];
  private int[] cellZs = new int[0];
  private boolean stale = true;

  /** Reading it back puts ids in order, with no sorting. */
  private final BitSet found = new BitSet();

  EntityGrid(Entities entities) {
    this.entities = entities;
  }

  void invalidate() {
    stale = true;
  }

  Body body(int id) {
    return Objects.requireNonNull(entities.body(id));
  }

  /** The ids, in order, of those whose feet are in an area and who pass a test. */
  int[] select(Bounds area, Predicate<Body> test) {
    found.clear();
    mark(area, test);
    int[] ids = new int[found.cardinality()];
    for (int i = 0, id = -1; i < ids.length; i++) {
      id = found.nextSetBit(id + 1);
      ids[i] = id;
    }
    return ids;
  }

  private void mark(Bounds area, Predicate<Body> test) {
    int firstX = area.minX() >> CELL_SHIFT;
    int firstZ = area.minZ() >> CELL_SHIFT;
    int lastX = area.maxX() >> CELL_SHIFT;
    int lastZ = area.maxZ() >> CELL_SHIFT;
    if ((lastX - firstX + 1L) * (lastZ - firstZ + 1L) >= entities.idLimit()) {
      // There are more cells than entities.
      for (int id = 0; id < entities.idLimit(); id++) {
        mark(id, area, test);
      }
      return;
    }
    if (stale) {
      sort();
    }
    for (int z = firstZ; z <= lastZ; z++) {
      for (int x = firstX; x <= lastX; x++) {
        for (int id = first[slot(x, z)]; id != END; id = next[id]) {
          if (cellXs[id] == x && cellZs[id] == z) {
            mark(id, area, test);
          }
        }
      }
    }
  }

  private void mark(int id, Bounds area, Predicate<Body> test) {
    Body body = entities.body(id);
    if (body != null && area.contains(body.x(), body.z()) && test.test(body)) {
      found.set(id);
    }
  }

  private void sort() {
    int limit = entities.idLimit();
    if (next.length < limit) {
      next = new int[2 * Integer.highestOneBit(limit)];
      first = new int[next.length];
      cellXs = new int[next.length];
      cellZs = new int[next.length];
    }
    Arrays.fill(first, END);
    for (int id = 0; id < limit; id++) {
      Body body = entities.body(id);
      if (body != null) {
        cellXs[id] = body.x() >> CELL_SHIFT;
        cellZs[id] = body.z() >> CELL_SHIFT;
        int slot = slot(cellXs[id], cellZs[id]);
        next[id] = first[slot];
        first[slot] = id;
      }
    }
    stale = false;
  }

  private int slot(int x, int z) {
    return (x * 0x9E3779B1 + z * 0x85EBCA6B) >>> 12 & (first.length - 1);
  }
}
