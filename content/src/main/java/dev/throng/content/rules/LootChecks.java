package dev.throng.content.rules;

import static java.util.Objects.requireNonNullElse;

import dev.throng.content.document.Findings;
import dev.throng.engine.ledger.Lottery;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.EconomyRules;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.LootTable;
import dev.throng.engine.rules.Rulebook;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** Refuses loot tables that make no sense, or of which a lucky draw would pass a limit. */
final class LootChecks {
  /**
   * The most that one draw could take and give.
   *
   * @param steps as {@link Lottery} counts them
   * @param stacks the slots that it would fill if no two entries shared one
   * @param counts the most of each of some goods, though no one draw may have all of them
   */
  private record Worst(double steps, int depth, double stacks, Map<String, Double> counts) {
    static final Worst NOTHING = new Worst(0, 0, 0, Map.of());

    /** They add up if all are drawn, and the largest counts if one is. */
    static Worst of(List<Worst> parts, BinaryOperator<Double> join) {
      double steps = 0;
      int depth = 0;
      double stacks = 0;
      Map<String, Double> counts = new LinkedHashMap<>();
      for (Worst part : parts) {
        steps = join.apply(steps, part.steps);
        depth = Math.max(depth, part.depth);
        stacks = join.apply(stacks, part.stacks);
        part.counts.forEach((id, count) -> counts.merge(id, count, join));
      }
      return new Worst(steps, depth, stacks, counts);
    }

    Worst times(double draws) {
      Map<String, Double> all = new LinkedHashMap<>(counts);
      all.replaceAll((_, count) -> draws * count);
      return new Worst(draws * steps, depth, draws * stacks, all);
    }
  }

  private final Rulebook rules;
  private final Findings findings;
  private final Counts counts;

  /** A table that is to blame is left out, so that those which draw it are not blamed too. */
  private final Map<String, Worst> worstByTable = new HashMap<>();

  LootChecks(Rulebook rules, Findings findings) {
    this.rules = rules;
    this.findings = findings;
    counts = new Counts(rules, findings);
  }

  void check() {
    rules.loot().values().stream().flatMap(LootChecks::entries).forEach(this::check);
    Cycles.search(
        rules.loot(),
        table -> entries(table).map(LootTable.Entry::table).filter(Objects::nonNull),
        (table, ids) ->
            findings.blame(
                table,
                "",
                "could be drawn without end, as %s; remove one of those entries"
                    .formatted(String.join(" draws ", ids))),
        this::measure);
  }

  private void check(LootTable.Entry entry) {
    if (!findings.isSound(entry)) {
      return;
    }
    if (entry.item() == null && entry.table() == null) {
      findings.blame(entry, "", "must have an item or a table");
    } else if (entry.item() != null && entry.table() != null) {
      findings.blame(entry, "", "has both item and table; make them two entries");
    } else if (most(entry) < entry.min()) {
      findings.blame(entry, "max", "must be at least min");
    } else if (entry.item() != null) {
      counts.check(entry, entry.max() == null ? "min" : "max", entry.item(), most(entry));
    }
  }

  private void measure(LootTable table) {
    Worst each = Worst.of(table.each().stream().map(this::worst).toList(), Double::sum);
    Worst one = Worst.of(table.oneOf().stream().map(this::worst).toList(), Math::max);
    Worst all = Worst.of(List.of(each, one), Double::sum);
    // A draw merges like goods, and either sum is at least what it then fills.
    double merged =
        all.counts.entrySet().stream().mapToDouble(it -> stacks(it.getKey(), it.getValue())).sum();
    double steps = all.steps + 1 + entries(table).count();
    var worst = new Worst(steps, all.depth + 1, Math.min(all.stacks, merged), all.counts);
    Currency overflowing =
        rules.currencies().values().stream()
            .filter(it -> worst.counts.getOrDefault(it.id(), 0.0) > it.max())
            .findFirst()
            .orElse(null);
    if (worst.depth > Lottery.MOST_DEPTH) {
      findings.blame(
          table,
          "",
          "has tables within tables more than %d deep; merge some".formatted(Lottery.MOST_DEPTH));
    } else if (worst.steps > Lottery.MOST_STEPS) {
      findings.blame(
          table,
          "",
          "could go through %.0f tables and entries in one draw, and the limit is %d; draw its tables fewer times"
              .formatted(worst.steps, Lottery.MOST_STEPS));
    } else if (worst.stacks > EconomyRules.Space.MOST) {
      findings.blame(
          table,
          "",
          "could yield %.0f stacks at once, and no bag has more than %d slots; lower a min or a max"
              .formatted(worst.stacks, EconomyRules.Space.MOST));
    } else if (overflowing != null && findings.isSound(overflowing)) {
      findings.blame(
          table,
          "",
          "could yield %.0f %s at once, and nobody can hold more than %d; lower a min or a max"
              .formatted(worst.counts.get(overflowing.id()), overflowing.id(), overflowing.max()));
    } else {
      worstByTable.put(table.id(), worst);
    }
  }

  private Worst worst(LootTable.Entry entry) {
    double times = most(entry);
    if (entry.table() != null) {
      return worstByTable.getOrDefault(entry.table(), Worst.NOTHING).times(times);
    }
    // One that is too large by itself has a fault of its own.
    return entry.item() == null || counts.problem(entry.item(), most(entry)) != null
        ? Worst.NOTHING
        : new Worst(0, 0, stacks(entry.item(), times), Map.of(entry.item(), times));
  }

  /** Money takes no slot. */
  private double stacks(String goods, double count) {
    Item item = rules.items().get(goods);
    return item == null || !findings.isSound(item, "stack") ? 0 : Math.ceil(count / item.stack());
  }

  private static int most(LootTable.Entry entry) {
    return requireNonNullElse(entry.max(), entry.min());
  }

  private static Stream<LootTable.Entry> entries(LootTable table) {
    return Stream.concat(table.each().stream(), table.oneOf().stream());
  }
}
