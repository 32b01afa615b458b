package dev.throng.engine.goods;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that one holder has. Whoever makes one gives up the maps.
 *
 * @param purse by currency, with no zeros
 * @param expansions how many its bag or bank has had
 * @param receipts newest first
 */
public record Holding(
    SortedMap<String, Long> purse,
    SortedMap<Slot, Stack> stacks,
    int expansions,
    List<Receipt> receipts) {
  public static final Holding EMPTY = new Holding(new TreeMap<>(), new TreeMap<>(), 0, List.of());

  public Holding {
    purse = Collections.unmodifiableSortedMap(purse);
    stacks = Collections.unmodifiableSortedMap(stacks);
    receipts = List.copyOf(receipts);
  }

  public long money(String currency) {
    return purse.getOrDefault(currency, 0L);
  }

  /** A view of one place. */
  public SortedMap<Slot, Stack> in(Slot.Place place) {
    return stacks.subMap(Slot.of(place, 0), Slot.of(place, Integer.MAX_VALUE));
  }

  public long count(Slot.Place place, String item) {
    long count = 0;
    for (Stack stack : in(place).values()) {
      count += stack.item().equals(item) ? stack.count() : 0;
    }
    return count;
  }

  public boolean isEmpty() {
    return purse.isEmpty() && stacks.isEmpty();
  }

  /** Null empties the slot. */
  public Holding with(Slot slot, @Nullable Stack stack) {
    var next = new TreeMap<>(stacks);
    next.compute(slot, (_, _) -> stack);
    return new Holding(purse, next, expansions, receipts);
  }

  public Holding withMoney(String currency, long amount) {
    var next = new TreeMap<>(purse);
    next.compute(currency, (_, _) -> amount == 0 ? null : amount);
    return new Holding(next, stacks, expansions, receipts);
  }

  public Holding withExpansions(int other) {
    return new Holding(purse, stacks, other, receipts);
  }

  public Holding withReceipts(List<Receipt> others) {
    return new Holding(purse, stacks, expansions, others);
  }

  /** Each slot whose stack differs from an earlier holding's, in order, in one walk over both. */
  public List<Slot> changedSince(Holding earlier) {
    var changed = new ArrayList<Slot>();
    Iterator<Map.Entry<Slot, Stack>> olds = earlier.stacks.entrySet().iterator();
    Map.Entry<Slot, Stack> old = next(olds);
    for (Map.Entry<Slot, Stack> now : stacks.entrySet()) {
      for (; old != null && old.getKey().compareTo(now.getKey()) < 0; old = next(olds)) {
        changed.add(old.getKey());
      }
      Stack was = null;
      if (old != null && old.getKey().equals(now.getKey())) {
        was = old.getValue();
        old = next(olds);
      }
      if (!Objects.equals(was, now.getValue())) {
        changed.add(now.getKey());
      }
    }
    for (; old != null; old = next(olds)) {
      changed.add(old.getKey());
    }
    return changed;
  }

  private static <T> @Nullable T next(Iterator<T> items) {
    return items.hasNext() ? items.next() : null;
  }
}
