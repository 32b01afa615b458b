package dev.throng.client.core.view;

import dev.throng.protocol.snapshot.Sweep;
import dev.throng.protocol.wire.Serial;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds each sweep back until its whole snapshot and the pages before it have arrived. */
final class Sweeps {
  private static final int MAX_WAITING = 64;

  private static final class Arrival {
    final long tick;
    long parts;
    long allParts; // Zero until the last part says how many there are.
    @Nullable Sweep sweep;

    Arrival(long tick) {
      this.tick = tick;
    }
  }

  private final List<Arrival> waiting = new ArrayList<>();

  /** Notes a part that has been read to its end, and applies whichever sweeps are then due. */
  void arrived(
      long tick, int index, boolean last, @Nullable Sweep sweep, int nextPage, Replica replica) {
    if (index == 0 && last && waiting.isEmpty() && sweep != null && isDue(sweep, nextPage)) {
      replica.sweep(tick, sweep);
      return;
    }
    Arrival arrival = arrivalOf(tick);
    arrival.parts |= 1L << index;
    if (last) {
      arrival.allParts = (2L << index) - 1;
    }
    if (sweep != null) {
      arrival.sweep = sweep;
    }
    applyDue(nextPage, replica);
  }

  private static boolean isDue(Sweep sweep, int nextPage) {
    return Serial.distance(sweep.nextPage(), nextPage) >= 0;
  }

  private void applyDue(int nextPage, Replica replica) {
    for (int i = waiting.size() - 1; i >= 0; i--) {
      Arrival arrival = waiting.get(i);
      Sweep sweep = arrival.sweep;
      if (arrival.parts != arrival.allParts) {
        continue;
      }
      if (sweep == null) {
        waiting.remove(i);
      } else if (isDue(sweep, nextPage)) {
        waiting.remove(i);
        replica.sweep(arrival.tick, sweep);
      }
    }
  }

  private Arrival arrivalOf(long tick) {
    for (int i = waiting.size() - 1; i >= 0; i--) {
      if (waiting.get(i).tick == tick) {
        return waiting.get(i);
      }
    }
    if (waiting.size() == MAX_WAITING) {
      waiting.removeFirst();
    }
    var arrival = new Arrival(tick);
    waiting.add(arrival);
    return arrival;
  }
}
