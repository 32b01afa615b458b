package dev.throng.client.core.view;

import dev.throng.protocol.message.CellChanges;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.snapshot.Cells;
import dev.throng.protocol.snapshot.EntryFormat;
import dev.throng.protocol.snapshot.Sweep;
import java.util.Arrays;
import java.util.BitSet;

/**
 * <b>Unstable.</b> Who is in view, and not where: a few bits for each id. It asks the server for
 * what a {@link View} would, so thousands of bots load the server as players do and fit in one
 * process.
 */
public final class Roster extends Replica {
  /** A bit for each id. */
  private long[] held = new long[1];

  /** The ids heard at the newest tick, which in a wide world take less room than their bits. */
  private char[] heard = new char[Long.SIZE];

  private int heardCount;
  private final BitSet described = new BitSet();
  private final Rests rests = new Rests();
  private final int others;
  private int ownId;
  private long newestTick;
  private int size;

  public Roster() {
    this(Integer.MAX_VALUE);
  }

  /**
   * One for a place that has so many others, all in view for good. Once it holds them it has nobody
   * more to ask about, and reads no more entries.
   */
  public Roster(int others) {
    this.others = others;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  void begin(Entered entered) {
    held = new long[1];
    heardCount = 0;
    described.clear();
    rests.clear();
    newestTick = 0;
    size = 0;
    ownId = entered.getEntityId();
  }

  @Override
  void advanceTo(long tick) {
    newestTick = tick;
    heardCount = 0;
  }

  @Override
  void entry(int id, Track.Sample state, int health) {
    entry(state.tick(), id);
  }

  boolean isComplete() {
    return size >= others;
  }

  void entry(long tick, int id) {
    if (tick == newestTick && (holds(id) || add(id))) {
      hear(id);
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
      rests.releaseAllIn(cell);
    }
    for (int i = 0; i < changes.getReleasedCount(); i++) {
      rests.release(changes.getReleased(i), tick);
    }
    for (CellChanges.Resting rested : changes.getRestedList()) {
      int id = rested.getId() & (EntryFormat.ID_LIMIT - 1);
      if (holds(id) || add(id)) {
        rests.add(id, cell, tick);
        if (tick >= newestTick) {
          hear(id);
        }
      }
    }
  }

  @Override
  void describe(EntityDescriptor descriptor) {
    describe(descriptor.getId());
  }

  /** Takes note that a descriptor has come. */
  void describe(int id) {
    if (holds(id)) {
      described.set(id);
    }
  }

  @Override
  void sweep(long tick, Sweep sweep) {
    if (tick != newestTick) {
      return; // Who was heard then is forgotten, and dropping a sweep only delays a removal.
    } else if (isComplete()) {
      return;
    }
    // With those who were heard set aside, whoever is left in the range is silent.
    for (int i = 0; i < heardCount; i++) {
      held[wordOf(heard[i])] &= ~(1L << heard[i]);
    }
    if (sweep.firstId() <= sweep.lastId()) {
      removeMovers(sweep.firstId(), sweep.lastId());
    } else {
      removeMovers(sweep.firstId(), EntryFormat.ID_LIMIT - 1);
      removeMovers(0, sweep.lastId());
    }
    for (int i = 0; i < heardCount; i++) {
      held[wordOf(heard[i])] |= 1L << heard[i];
    }
  }

  @Override
  boolean lacksDescriptor(int id) {
    return holds(id) && !described.get(id);
  }

  private void removeMovers(int firstId, int lastId) {
    int lastWord = Math.min(wordOf(lastId), held.length - 1);
    for (int word = wordOf(firstId); word <= lastWord; word++) {
      for (long silent = held[word] & ~rests.word(word); silent != 0; silent &= silent - 1) {
        int id = word * Long.SIZE + Long.numberOfTrailingZeros(silent);
        if (id >= firstId && id <= lastId) {
          held[word] &= ~(1L << id);
          described.clear(id);
          size--;
        }
      }
    }
  }

  private void hear(int id) {
    if (heardCount == heard.length) {
      heard = Arrays.copyOf(heard, 2 * heardCount);
    }
    heard[heardCount++] = (char) id;
  }

  private boolean holds(int id) {
    return wordOf(id) < held.length && (held[wordOf(id)] & 1L << id) != 0;
  }

  private boolean add(int id) {
    if (id == ownId) {
      return false;
    }
    if (wordOf(id) >= held.length) {
      held = Arrays.copyOf(held, wordOf(id) + wordOf(id) / 4 + 1);
    }
    held[wordOf(id)] |= 1L << id;
    size++;
    wants.add(id);
    return true;
  }

  private static int wordOf(int id) {
    return id >>> 6;
  }
}
