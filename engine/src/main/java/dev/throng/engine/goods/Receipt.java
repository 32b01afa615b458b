package dev.throng.engine.goods;

import java.util.Collections;
import java.util.SortedMap;

/** The right to buy back what was sold. The stack has been burned, and nobody holds it. */
public record Receipt(Stack stack, SortedMap<String, Long> price) {
  public Receipt {
    price = Collections.unmodifiableSortedMap(price);
  }
}
