package dev.throng.engine;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.protocol.snapshot.EntryFormat;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.OptionalInt;

/** Hands out short ids, lowest first so that they stay dense. */
final class EntityIds {
  /** Longer than a client can be away and still resume, so no view mistakes one for another. */
  static final int REST_TICKS = 150 * TICKS_PER_SECOND;

  private record Resting(int id, long untilTick) {}

  private final BitSet taken = new BitSet();
  private final ArrayDeque<Resting> resting = new ArrayDeque<>();

  OptionalInt take(long tick) {
    endRests(tick);
    int id = taken.nextClearBit(1);
    if (id >= EntryFormat.ID_LIMIT) {
      return OptionalInt.empty();
    }
    taken.set(id);
    return OptionalInt.of(id);
  }

  int free(long tick) {
    endRests(tick);
    return EntryFormat.ID_LIMIT - 1 - taken.cardinality();
  }

  void release(int id, long tick) {
    resting.addLast(new Resting(id, tick + REST_TICKS));
  }

  /** Every id that is in use or resting is below this. */
  int limit() {
    return taken.length();
  }

  private void endRests(long tick) {
    while (!resting.isEmpty() && resting.getFirst().untilTick() <= tick) {
      taken.clear(resting.removeFirst().id());
    }
  }
}
