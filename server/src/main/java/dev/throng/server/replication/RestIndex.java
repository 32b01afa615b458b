package dev.throng.server.replication;

import dev.throng.protocol.snapshot.Cells;
import java.util.Collection;
import java.util.List;
import org.agrona.collections.Int2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The log of each cell in which something rests. Any change makes a new one, so a single comparison
 * shows that a viewer has nothing to learn.
 */
final class RestIndex {
  static final RestIndex EMPTY = new RestIndex(List.of());

  private final Int2ObjectHashMap<RestLog> byCell;

  RestIndex(Collection<RestLog> logs) {
    byCell = new Int2ObjectHashMap<>(2 * logs.size() + 1, 0.5f);
    logs.forEach(log -> byCell.put(Cells.key(log.cellX, log.cellZ), log));
  }

  @Nullable RestLog in(int cell) {
    return byCell.get(cell);
  }

  boolean isEmpty() {
    return byCell.isEmpty();
  }
}
