package dev.throng.client.core.view;

import java.util.function.IntPredicate;

/** The descriptors to ask for: each at once, and again every second until it comes. */
final class Wants {
  private static final int ASK_AGAIN_MS = 1_000;

  private final IntPredicate lacking;
  private final IntQueue unasked = new IntQueue();

  /** For each, when it was asked for, in milliseconds that wrap, and then its id. */
  private final IntQueue asked = new IntQueue();

  Wants(IntPredicate lacking) {
    this.lacking = lacking;
  }

  void add(int id) {
    unasked.add(id);
  }

  void clear() {
    unasked.clear();
    asked.clear();
  }

  /** Fills the array with as many ids as are due and fit, and returns how many. */
  int take(int[] ids, double nowMs) {
    int now = (int) (long) nowMs;
    int count = 0;
    while (count < ids.length) {
      int id;
      if (!asked.isEmpty() && now - asked.peek() >= ASK_AGAIN_MS) {
        asked.remove();
        id = asked.remove();
      } else if (!unasked.isEmpty()) {
        id = unasked.remove();
      } else {
        break;
      }
      if (lacking.test(id) && !isAmong(id, ids, count)) {
        ids[count++] = id;
        asked.add(now);
        asked.add(id);
      }
    }
    return count;
  }

  /** An entity that left and came back is queued twice. */
  private static boolean isAmong(int id, int[] ids, int count) {
    for (int i = 0; i < count; i++) {
      if (ids[i] == id) {
        return true;
      }
    }
    return false;
  }
}
