package dev.throng.engine.ledger;

import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds room for stacks. */
final class Packing {
  private Packing() {}

  /** Tops up like stacks and then fills the first empty slots. Null if it does not all fit. */
  static @Nullable Holding stow(
      Holding holding, Slot.Place place, int capacity, Stack stack, long most) {
    var stacks = new TreeMap<>(holding.stacks());
    long left = stack.count();
    for (Map.Entry<Slot, Stack> entry : holding.in(place).entrySet()) {
      Stack there = entry.getValue();
      if (left > 0
          && there.count() < most
          && there.mergesWith(stack)
          && entry.getKey().index() < capacity) {
        long added = Math.min(left, most - there.count());
        stacks.put(entry.getKey(), there.withCount(there.count() + added));
        left -= added;
      }
    }
    for (int index = 0; left > 0 && index < capacity; index++) {
      long added = Math.min(left, most);
      if (stacks.putIfAbsent(Slot.of(place, index), stack.withCount(added)) == null) {
        left -= added;
      }
    }
    return left > 0
        ? null
        : new Holding(holding.purse(), stacks, holding.expansions(), holding.receipts());
  }
}
