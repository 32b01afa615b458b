package dev.throng.engine.goods;

import dev.throng.engine.rules.Goods;
import org.jspecify.annotations.Nullable;

/** Some of one item, or an amount of one currency. */
public record Stack(String item, long count, boolean bound, @Nullable Unique unique) {
  public Stack {
    if (count < 1 || count > Goods.MOST || (unique != null && count != 1)) {
      throw new IllegalArgumentException("a stack of " + count + " " + item);
    }
  }

  public static Stack of(String item, long count) {
    return new Stack(item, count, false, null);
  }

  /** 0 unless it is unique. */
  public long id() {
    return unique == null ? 0 : unique.id();
  }

  public boolean mergesWith(Stack other) {
    return unique == null
        && other.unique == null
        && bound == other.bound
        && item.equals(other.item);
  }

  public Stack withCount(long other) {
    return new Stack(item, other, bound, unique);
  }

  public Stack with(Unique other) {
    return new Stack(item, count, bound, other);
  }

  public Stack asBound() {
    return new Stack(item, count, true, unique);
  }
}
