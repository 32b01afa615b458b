package dev.throng.client.core.view;

import java.util.ArrayDeque;
import java.util.function.IntPredicate;

/** The descriptors to ask for: each at once, and again every second until it comes. */
final class Wants {
  private static final int ASK_AGAIN_MS = 1_000;

  private record Asked(int id, double atMs) {}

  private final IntPredicate lacking;
  private final ArrayDeque<Integer> unasked = new ArrayDeque<>();
  private final ArrayDeque<Asked> asked = new ArrayDeque<>();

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
    int count = 0;
    while (count < ids.length) {
      int id;
      if (!asked.isEmpty() && nowMs - asked.getFirst().atMs() >= ASK_AGAIN_MS) {
        id = asked.removeFirst().id();
      } else if (!unasked.isEmpty()) {
        id = unasked.removeFirst();
      } else {
        break;
      }
      if (lacking.test(id) && !isAmong(id, ids, count)) {
        ids[count++] = id;
        asked.add(new Asked(id, nowMs));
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
