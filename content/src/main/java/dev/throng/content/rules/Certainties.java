package dev.throng.content.rules;

import dev.throng.content.document.Findings;
import dev.throng.engine.rules.Condition;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.LootTable;
import dev.throng.engine.rules.Rulebook;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds the goods that the unluckiest draw of each loot table still gives. */
final class Certainties {
  private final Map<String, Map<String, Long>> byTable = new HashMap<>();

  private Certainties() {}

  /** A table that has a fault is left out. */
  static Map<String, Map<String, Long>> byTable(Rulebook rules, Findings findings) {
    var certainties = new Certainties();
    Cycles.search(
        rules.loot(),
        table ->
            Stream.concat(table.each().stream(), table.oneOf().stream())
                .map(LootTable.Entry::table)
                .filter(Objects::nonNull),
        (_, _) -> {},
        table -> {
          if (findings.isSound(table)) {
            certainties.byTable.put(table.id(), certainties.of(table));
          }
        });
    return certainties.byTable;
  }

  private Map<String, Long> of(LootTable table) {
    Map<String, Long> least =
        table.oneOf().stream().map(this::of).reduce(Certainties::common).orElse(Map.of());
    Map<String, Long> sum = new LinkedHashMap<>(least);
    table.each().forEach(entry -> of(entry).forEach((id, n) -> sum.merge(id, n, Long::sum)));
    return sum;
  }

  private Map<String, Long> of(LootTable.Entry entry) {
    if (entry.chance() < 100 || !entry.requires().equals(Condition.DEFAULT)) {
      return Map.of();
    } else if (entry.item() != null) {
      return Map.of(entry.item(), (long) entry.min());
    }
    Map<String, Long> all = new LinkedHashMap<>(byTable.getOrDefault(entry.table(), Map.of()));
    all.replaceAll((_, count) -> Math.min(count, Goods.MOST / entry.min()) * entry.min());
    return all;
  }

  private static Map<String, Long> common(Map<String, Long> one, Map<String, Long> other) {
    Map<String, Long> both = new LinkedHashMap<>(one);
    both.keySet().retainAll(other.keySet());
    both.replaceAll((id, count) -> Math.min(count, other.getOrDefault(id, count)));
    return both;
  }
}
