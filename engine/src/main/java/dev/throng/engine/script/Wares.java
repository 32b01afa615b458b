package dev.throng.engine.script;

import dev.throng.api.ScriptException;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Unique;
import dev.throng.engine.plugin.Names;
import dev.throng.engine.rules.EconomyRules;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.rules.ValueType;
import dev.throng.engine.variables.Scalars;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Checks what scripts say of goods, and makes the copies that they are shown. */
final class Wares {
  private static final int MOST_DATA = 16;
  private static final int LARGEST_DATA = 500;
  private static final int SIZE_OF_EACH = 8;

  private Wares() {}

  static Goods goods(Rulebook rules, @Nullable String id) {
    Goods goods = id == null ? null : rules.goods(id);
    if (goods == null) {
      throw Names.unknown("item or currency", id, rules.goodsIds());
    }
    return goods;
  }

  static long count(String goods, @Nullable Long count) {
    if (count == null || count < 1 || count > Goods.MOST) {
      throw new ScriptException(
          "the count of %s must be from 1 to %d, not %d".formatted(goods, Goods.MOST, count));
    }
    return count;
  }

  /** In order of id, as a plugin's map may have no order that a replay would find again. */
  static SortedMap<String, Long> counts(Rulebook rules, @Nullable Map<String, Long> given) {
    if (given == null) {
      throw new ScriptException("the goods are missing");
    }
    var counts = new TreeMap<String, Long>();
    given.forEach((id, count) -> counts.put(goods(rules, id).id(), count(id, count)));
    return counts;
  }

  /** How many slots some goods fill, up to one more than any bag has. Money counts as one. */
  static int stacks(Goods goods, long count) {
    return goods instanceof Item item
        ? (int) Math.min(Math.ceilDiv(count, item.stack()), EconomyRules.Space.MOST + 1)
        : 1;
  }

  static int stacks(Rulebook rules, Map<String, Long> counts) {
    int stacks = 0;
    for (Map.Entry<String, Long> each : counts.entrySet()) {
      stacks += stacks(goods(rules, each.getKey()), each.getValue());
    }
    return stacks;
  }

  /** What is in the bag or worn, and of one kind unless that is null. */
  static List<dev.throng.api.Stack> list(Holding own, @Nullable String item) {
    var copies = new ArrayList<dev.throng.api.Stack>();
    own.stacks()
        .forEach(
            (slot, stack) -> {
              if (isCarried(slot) && (item == null || item.equals(stack.item()))) {
                copies.add(copy(slot, stack));
              }
            });
    return copies;
  }

  static boolean isCarried(Slot slot) {
    return slot.place() == Slot.Place.BAG || slot.place() == Slot.Place.GEAR;
  }

  static dev.throng.api.Stack copy(Slot slot, Stack stack) {
    Unique unique = stack.unique();
    boolean worn = slot.place() == Slot.Place.GEAR;
    return new dev.throng.api.Stack(
        stack.item(),
        stack.count(),
        idOf(stack),
        worn ? null : slot.index(),
        worn ? slot.gear() : null,
        stack.bound(),
        unique == null ? Map.of() : unique.rolls(),
        unique == null ? 0 : unique.wear(),
        unique == null ? 0 : unique.enhancement(),
        dataOf(stack));
  }

  static Map<String, Object> dataOf(Stack stack) {
    Unique unique = stack.unique();
    return unique == null ? Map.of() : unique.data();
  }

  static @Nullable Long idOf(Stack stack) {
    return stack.unique() == null ? null : stack.id();
  }

  /** A value as an item holds it. */
  static Object datum(String name, Object value) {
    ValueType type =
        switch (value) {
          case Boolean _ -> ValueType.FLAG;
          case Long _, Integer _, Short _, Byte _ -> ValueType.INTEGER;
          case Number _ -> ValueType.NUMBER;
          case String _ -> ValueType.TEXT;
          default ->
              throw new ScriptException("an item's " + name + " must be a flag, a number or text");
        };
    return Scalars.check("an item's " + name, type, value, LARGEST_DATA);
  }

  /** An item's data with one value set, or removed by null. */
  static SortedMap<String, Object> with(
      SortedMap<String, Object> data, String name, @Nullable Object value) {
    var next = new TreeMap<>(data);
    next.compute(name, (_, _) -> value);
    if (value != null && (next.size() > MOST_DATA || sizeOf(next) > LARGEST_DATA)) {
      throw new ScriptException(
          "there is no room for %s: an item may have %d values, of %d bytes together"
              .formatted(name, MOST_DATA, LARGEST_DATA));
    }
    return next;
  }

  private static int sizeOf(Map<String, Object> data) {
    int size = 0;
    for (Map.Entry<String, Object> each : data.entrySet()) {
      size += SIZE_OF_EACH + each.getKey().length();
      size += each.getValue() instanceof String text ? text.length() : 0;
    }
    return size;
  }
}
