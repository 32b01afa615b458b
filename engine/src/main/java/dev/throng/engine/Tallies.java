package dev.throng.engine;

import java.util.HashMap;
import java.util.Map;
import java.util.function.ObjLongConsumer;

/** Numbers for an operator. They are no part of a world's state, and no rule may read them. */
public final class Tallies {
  private final Map<String, long[]> counts = new HashMap<>();
  private final Map<String, long[]> levels = new HashMap<>();

  /** Adds one to the counter {@code throng.NAME}. */
  public void count(String name) {
    counts.computeIfAbsent(name, _ -> new long[1])[0]++;
  }

  /** Sets the gauge {@code throng.NAME}. */
  public void level(String name, long value) {
    levels.computeIfAbsent(name, _ -> new long[1])[0] = value;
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
