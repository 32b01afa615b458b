package dev.throng.server.replication;

import dev.throng.protocol.snapshot.EntryFormat;
import dev.throng.protocol.snapshot.NearFormat;
import java.util.Arrays;

/** Those in a frame who are neither hidden nor at rest, in the order of their ids. */
final class Movers {
  final EntityTable entities;

  int[] ids = new int[8];
  int count;

  // The box that holds them all.
  int minX;
  int maxX;
  int minZ;
  int maxZ;
  private int minY;
  private int maxY;

  private int leastHealth;

  Movers(EntityTable entities) {
    this.entities = entities;
  }

  void clear() {
    count = 0;
    minX = minY = minZ = Integer.MAX_VALUE;
    maxX = maxY = maxZ = Integer.MIN_VALUE;
    leastHealth = EntryFormat.WHOLE;
  }

  void add(int id) {
    if (count == ids.length) {
      ids = Arrays.copyOf(ids, 2 * count);
    }
    ids[count++] = id;
    minX = Math.min(minX, entities.x(id));
    maxX = Math.max(maxX, entities.x(id));
    minY = Math.min(minY, entities.y(id));
    maxY = Math.max(maxY, entities.y(id));
    minZ = Math.min(minZ, entities.z(id));
    maxZ = Math.max(maxZ, entities.z(id));
    leastHealth = Math.min(leastHealth, entities.health(id));
  }

  /** The narrowest in which any of them can be shown to a viewer within a range. There is one. */
  NearFormat format(int rangeMm) {
    return NearFormat.of(ids[count - 1] + 1, rangeMm, minY, maxY, leastHealth < EntryFormat.WHOLE);
  }
}
