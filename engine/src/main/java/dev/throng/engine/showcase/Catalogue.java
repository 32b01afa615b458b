package dev.throng.engine.showcase;

import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Unique;
import dev.throng.engine.rules.Enhancement;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.Rulebook;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one version of the rules makes of ids and stacks, which may be older than it. */
public final class Catalogue {
  private final Rulebook rules;
  private final Map<String, Goods> byFormerId = new HashMap<>();

  Catalogue(Rulebook rules) {
    this.rules = rules;
    Stream.<Goods>concat(rules.items().values().stream(), rules.currencies().values().stream())
        .forEach(goods -> goods.formerly().forEach(id -> byFormerId.put(id, goods)));
  }

  /** The goods that have this id, or had it. Null if the game no longer has them. */
  public @Nullable Goods find(String id) {
    Goods goods = rules.goods(id);
    return goods != null ? goods : byFormerId.get(id);
  }

  /** The same id, unless its goods have another now. */
  public String presentId(String id) {
    Goods goods = find(id);
    return goods == null ? id : goods.id();
  }

  /** All the ids that some goods have had, the present one first. */
  public List<String> ids(String id) {
    Goods goods = find(id);
    return goods == null ? List.of(id) : goods.ids();
  }

  /** What a stack adds while it is worn and whole: its kind's, its rolls and its enhancement. */
  public SortedMap<String, Double> attributes(Stack stack) {
    if (!(find(stack.item()) instanceof Item item)) {
      return Collections.emptySortedMap();
    }
    var sums = new TreeMap<>(item.attributes());
    Unique unique = stack.unique();
    if (unique != null) {
      unique.rolls().forEach((id, roll) -> sums.merge(id, (double) roll, Double::sum));
      List<Enhancement.Step> steps = ladder(item).steps();
      for (int i = 0; i < Math.min(unique.enhancement(), steps.size()); i++) {
        steps.get(i).attributes().forEach((id, more) -> sums.merge(id, more, Double::sum));
      }
      sums.keySet().retainAll(rules.attributes().keySet());
    }
    return sums;
  }

  /** It has no steps if the item cannot be enhanced. */
  public Enhancement ladder(Item item) {
    String id = item.enhancement();
    return id == null
        ? Enhancement.DEFAULT
        : rules.enhancements().getOrDefault(id, Enhancement.DEFAULT);
  }
}
