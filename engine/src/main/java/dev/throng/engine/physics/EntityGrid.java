package dev.throng.engine.physics;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.terrain.Bounds;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/** Entities by where their feet are. It is sorted by the first query after they have moved. */
final class EntityGrid {
  private static final int CELL_SHIFT = 12;
  static final int CELL_MM = 1 << CELL_SHIFT;
  private static final int END = -1;

  private final Entities entities;

  /** The first id in each slot. Cells share slots, by a hash. */
  private int[] first = new int[0];

  private int[] next = new int[0];
  private boolean stale = true;

  EntityGrid(Entities entities) {
    this.entities = entities;
  }

  void invalidate() {
    stale = true;
  }

  /** Visits, once and in no set order, each whose feet are in the area. */
  void forEachIn(Bounds area, ObjIntConsumer<Body> action) {
    int firstX = area.minX() >> CELL_SHIFT;
    int firstZ = area.minZ() >> CELL_SHIFT;
    int lastX = area.maxX() >> CELL_SHIFT;
    int lastZ = area.maxZ() >> CELL_SHIFT;
    if ((lastX - firstX + 1L) * (lastZ - firstZ + 1L) >= entities.idLimit()) {
      scan(area, action);
      return;
    }
    if (stale) {
      sort();
    }
    for (int z = firstZ; z <= lastZ; z++) {
      for (int x = firstX; x <= lastX; x++) {
        for (int id = first[slot(x, z)]; id != END; id = next[id]) {
          Body body = entities.body(id);
          if (body != null
              && body.x() >> CELL_SHIFT == x
              && body.z() >> CELL_SHIFT == z
              && area.contains(body.x(), body.z())) {
            action.accept(body, id);
          }
        }
      }
    }
  }

  /** Quicker where there are more cells than entities. */
  private void scan(Bounds area, ObjIntConsumer<Body> action) {
    for (int id = 0; id < entities.idLimit(); id++) {
      Body body = entities.body(id);
      if (body != null && area.contains(body.x(), body.z())) {
        action.accept(body, id);
      }
    }
  }

  private void sort() {
    int limit = entities.idLimit();
    if (next.length < limit) {
      next = new int[2 * Integer.highestOneBit(limit)];
      first = new int[next.length];
    }
    Arrays.fill(first, END);
    for (int id = 0; id < limit; id++) {
      Body body = entities.body(id);
      if (body != null) {
        int slot = slot(body.x() >> CELL_SHIFT, body.z() >> CELL_SHIFT);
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
