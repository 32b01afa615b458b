package dev.throng.engine.goods;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * So many items of any kind, and so much of each currency.
 *
 * @param money under whichever id each currency had when it was written
 */
public record Quota(long items, SortedMap<String, Long> money) {
  public static final Quota NONE = new Quota(0, new TreeMap<>());

  public Quota {
    money = Collections.unmodifiableSortedMap(money);
  }
}
