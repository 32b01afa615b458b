package dev.throng.engine;

import java.util.HashMap;
import java.util.Map;
import java.util.function.ObjLongConsumer;

/** Numbers for an operator. They are no part of a world's state, and no rule may read them. */
public final class Tallies {
  private final Map<String, long[]> counts = new HashMap<>();
  private final Map<String, long[]> levels = new HashMap<>();
  private boolean changed;

  /** Adds one to the counter {@code throng.NAME}. */
  public void count(String name) {
    counts.computeIfAbsent(name, _ -> new long[1])[0]++;
    changed = true;
  }

  /** Sets the gauge {@code throng.NAME}. */
  public void level(String name, long value) {
    long[] level = levels.get(name);
    if (level == null || level[0] != value) {
      levels.computeIfAbsent(name, _ -> new long[1])[0] = value;
      changed = true;
    }
  }

  /** Whether any number has changed since the last call. In a quiet zone few ticks change one. */
  public boolean takeChanged() {
    boolean was = changed;
    changed = false;
    return was;
  }

  /** Gives what each counter has gained since the last call. */
  public void drainCounts(ObjLongConsumer<String> reader) {
    counts.forEach(
        (name, count) -> {
          reader.accept(name, count[0]);
          count[0] = 0;
        });
  }

  public void readLevels(ObjLongConsumer<String> reader) {
    levels.forEach((name, level) -> reader.accept(name, level[0]));
  }
}
