package dev.throng.client.core.view;

import java.util.Arrays;

/**
 * Who rests where, for a {@link Roster}. Among NPCs that changes in nearly every snapshot, so it
 * makes no garbage: the collector would have to trace it from thousands of old rosters.
 */
final class Rests {
  /** A bit for each id. */
  private long[] bits = {};

  // In no order.
  private char[] ids = {};
  private int[] cells = {};
  private long[] ticks = {};
  private int size;

  /** Which of the 64 ids from {@code 64 * index} on are at rest. */
  long word(int index) {
    return index < bits.length ? bits[index] : 0;
  }

  void clear() {
    bits = new long[0];
    size = 0;
  }

  /** Of two rests, the later holds. */
  void add(int id, int cell, long tick) {
    int index = indexOf(id);
    if (index < 0) {
      index = append(id);
    } else if (ticks[index] > tick) {
      return;
    }
    cells[index] = cell;
    ticks[index] = tick;
  }

  /** Ends a rest, unless it is later than the tick. */
  void release(int id, long tick) {
    int index = indexOf(id);
    if (index >= 0 && ticks[index] <= tick) {
      remove(index);
    }
  }

  void releaseAllIn(int cell) {
    for (int index = size - 1; index >= 0; index--) {
      if (cells[index] == cell) {
        remove(index);
      }
    }
  }

  private int indexOf(int id) {
    if ((word(id >>> 6) & 1L << id) == 0) {
      return -1;
    }
    int index = 0;
    while (ids[index] != id) {
      index++;
    }
    return index;
  }

  private int append(int id) {
    if (size == ids.length) {
      int room = size + size / 2 + 8;
      ids = Arrays.copyOf(ids, room);
      cells = Arrays.copyOf(cells, room);
      ticks = Arrays.copyOf(ticks, room);
    }
    int word = id >>> 6;
    if (word >= bits.length) {
      bits = Arrays.copyOf(bits, word + word / 4 + 1);
    }
    bits[word] |= 1L << id;
    ids[size] = (char) id;
    return size++;
  }

  private void remove(int index) {
    bits[ids[index] >>> 6] &= ~(1L << ids[index]);
    size--;
    ids[index] = ids[size];
    cells[index] = cells[size];
    ticks[index] = ticks[size];
  }
}
