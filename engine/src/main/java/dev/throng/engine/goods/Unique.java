package dev.throng.engine.goods;

import java.util.Collections;
import java.util.SortedMap;

/**
 * What sets one item apart from the others of its kind.
 *
 * @param id no other item in the cluster has ever had it
 * @param rolls by attribute
 * @param wear the durability that it has lost
 * @param data what scripts have written on it: flags, longs, finite doubles and text
 */
public record Unique(
    long id,
    SortedMap<String, Long> rolls,
    int wear,
    int enhancement,
    SortedMap<String, Object> data) {
  public Unique {
    rolls = Collections.unmodifiableSortedMap(rolls);
    data = Collections.unmodifiableSortedMap(data);
  }

  public Unique withWear(int other) {
    return new Unique(id, rolls, other, enhancement, data);
  }

  public Unique withEnhancement(int other) {
    return new Unique(id, rolls, wear, other, data);
  }

  public Unique withData(SortedMap<String, Object> other) {
    return new Unique(id, rolls, wear, enhancement, other);
  }
}
