package dev.throng.content.rules;

import static java.util.Objects.requireNonNullElse;

import dev.throng.content.document.Findings;
import dev.throng.engine.ledger.Lottery;
import dev.throng.engine.rules.EconomyRules;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.LootTable;
import dev.throng.engine.rules.Rulebook;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Refuses loot tables that make no sense, or of which a lucky draw would pass a limit. */
final class LootChecks {
  /**
   * The most that one draw could take and give.
   *
   * @param steps as {@link Lottery} counts them
   * @param stacks each entry that is drawn gives at least one
   */
  private record Worst(double steps, int depth, double stacks) {
    static final Worst NOTHING = new Worst(0, 0, 0);

    Worst and(Worst other) {
      return new Worst(steps + other.steps, Math.max(depth, other.depth), stacks + other.stacks);
    }

    Worst or(Worst other) {
      return new Worst(
          Math.max(steps, other.steps),
          Math.max(depth, other.depth),
          Math.max(stacks, other.stacks));
    }
  }

  private final Rulebook rules;
  private final Findings findings;

  /** A table that is to blame is left out, so that those which draw it are not blamed too. */
  private final Map<String, Worst> worstByTable = new HashMap<>();

  LootChecks(Rulebook rules, Findings findings) {
    this.rules = rules;
    this.findings = findings;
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
      new Counts(rules, findings)
          .check(entry, entry.max() == null ? "min" : "max", entry.item(), most(entry));
    }
  }

  private void measure(LootTable table) {
    Worst each = table.each().stream().map(this::worst).reduce(Worst.NOTHING, Worst::and);
    Worst all = each.and(table.oneOf().stream().map(this::worst).reduce(Worst.NOTHING, Worst::or));
    var worst = new Worst(all.steps + 1 + entries(table).count(), all.depth + 1, all.stacks);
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
    } else {
      worstByTable.put(table.id(), worst);
    }
  }

  private Worst worst(LootTable.Entry entry) {
    double times = most(entry);
    if (entry.table() != null) {
      Worst once = worstByTable.getOrDefault(entry.table(), Worst.NOTHING);
      return new Worst(times * once.steps, once.depth, times * once.stacks);
    }
    Item item = entry.item() == null ? null : rules.items().get(entry.item());
    double stacks =
        item == null || !findings.isSound(item, "stack") ? 1 : Math.ceil(times / item.stack());
    // An entry that is too large by itself has a fault of its own.
    return new Worst(0, 0, stacks > EconomyRules.Space.MOST ? 0 : stacks);
  }

  private static int most(LootTable.Entry entry) {
    return requireNonNullElse(entry.max(), entry.min());
  }

  private static Stream<LootTable.Entry> entries(LootTable table) {
    return Stream.concat(table.each().stream(), table.oneOf().stream());
  }
}
