package dev.throng.client.core.view;

import dev.throng.protocol.message.CellChanges;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.snapshot.Cells;
import dev.throng.protocol.snapshot.EntryFormat;
import dev.throng.protocol.snapshot.Sweep;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * <b>Unstable.</b> Who is in view, and not where: a few bits for each id. It asks the server for
 * what a {@link View} would, so thousands of bots load the server as players do and fit in one
 * process.
 */
public final class Roster extends Replica {
  private record Rest(int cell, long tick) {}

  // For each 64 ids there is a word of those held, of those heard at the newest tick, and of
  // those at rest.
  private static final int HEARD = 1;
  private static final int AT_REST = 2;
  private static final int STRIDE = 3;

  private long[] words = new long[STRIDE];

  private final BitSet described = new BitSet();
  private final Map<Integer, Rest> resting = new HashMap<>();
  private int ownId;
  private long newestTick;
  private int size;

  @Override
  public int size() {
    return size;
  }

  @Override
  void begin(Entered entered) {
    words = new long[STRIDE];
    described.clear();
    resting.clear();
    newestTick = 0;
    size = 0;
    ownId = entered.getEntityId();
  }

  @Override
  void advanceTo(long tick) {
    newestTick = tick;
    for (int i = HEARD; i < words.length; i += STRIDE) {
      words[i] = 0;
    }
  }

  @Override
  void entry(int id, Track.Sample state, int health) {
    entry(state.tick(), id);
  }

  void entry(long tick, int id) {
    if (tick == newestTick && (holds(id) || add(id))) {
      words[wordOf(id) + HEARD] |= 1L << id;
    }
  }

  @Override
  void changes(CellChanges changes) {
    long tick = Integer.toUnsignedLong(changes.getTick());
    int cell = Cells.key(changes.getCellX(), changes.getCellZ());
    for (int id : changes.getRedescribedList()) {
      if (holds(id) && described.get(id)) {
        described.clear(id);
        wants.add(id);
      }
    }
    if (changes.getReset()) {
      resting.entrySet().stream()
          .filter(each -> each.getValue().cell == cell)
          .map(Map.Entry::getKey)
          .toList()
          .forEach(this::release);
    }
    for (int id : changes.getReleasedList()) {
      Rest rest = resting.get(id);
      if (rest != null && rest.tick <= tick) {
        release(id);
      }
    }
    for (CellChanges.Resting rested : changes.getRestedList()) {
      int id = rested.getId() & (EntryFormat.ID_LIMIT - 1);
      if (holds(id) || add(id)) {
        resting.merge(id, new Rest(cell, tick), (old, rest) -> old.tick <= tick ? rest : old);
        words[wordOf(id) + AT_REST] |= 1L << id;
        if (tick >= newestTick) {
          words[wordOf(id) + HEARD] |= 1L << id;
        }
      }
    }
  }

  @Override
  void describe(EntityDescriptor descriptor) {
    if (holds(descriptor.getId())) {
      described.set(descriptor.getId());
    }
  }

  @Override
  void sweep(long tick, Sweep sweep) {
    if (tick != newestTick) {
      return; // Who was heard then is forgotten, and dropping a sweep only delays a removal.
    }
    for (int word = 0; word < words.length; word += STRIDE) {
      int firstId = word / STRIDE * Long.SIZE;
      if (!sweep.covers(firstId) && wordOf(sweep.firstId()) != word) {
        continue;
      }
      long silent = words[word] & ~words[word + HEARD] & ~words[word + AT_REST];
      for (; silent != 0; silent &= silent - 1) {
        int id = firstId + Long.numberOfTrailingZeros(silent);
        if (sweep.covers(id)) {
          words[word] &= ~(1L << id);
          described.clear(id);
          size--;
        }
      }
    }
  }

  @Override
  boolean lacksDescriptor(int id) {
    return holds(id) && !described.get(id);
  }

  private void release(int id) {
    resting.remove(id);
    words[wordOf(id) + AT_REST] &= ~(1L << id);
  }

  private boolean holds(int id) {
    int word = wordOf(id);
    return word < words.length && (words[word] & 1L << id) != 0;
  }

  private boolean add(int id) {
    if (id == ownId) {
      return false;
    }
    int word = wordOf(id);
    if (word >= words.length) {
      words = Arrays.copyOf(words, word + 4 * STRIDE);
    }
    words[word] |= 1L << id;
    size++;
    wants.add(id);
    return true;
  }

  private static int wordOf(int id) {
    return (id >>> 6) * STRIDE;
  }
}
