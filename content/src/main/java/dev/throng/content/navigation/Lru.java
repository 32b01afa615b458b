package dev.throng.content.navigation;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Keeps the values that were last used, up to a total weight. */
final class Lru<K, V> {
  private final LinkedHashMap<K, V> values = new LinkedHashMap<>(16, 0.75f, true);
  private final long limit;
  private final ToIntFunction<V> weigher;
  private long weight;

  Lru(long limit, ToIntFunction<V> weigher) {
    this.limit = limit;
    this.weigher = weigher;
  }

  V get(K key, Function<K, V> maker) {
    V value = values.get(key);
    if (value == null) {
      value = maker.apply(key);
      values.put(key, value);
      weight += weigher.applyAsInt(value);
      while (weight > limit) {
        Map.Entry<K, V> eldest = values.pollFirstEntry();
        weight -= weigher.applyAsInt(eldest.getValue());
      }
    }
    return value;
  }

  long weight() {
    return weight;
  }
}
