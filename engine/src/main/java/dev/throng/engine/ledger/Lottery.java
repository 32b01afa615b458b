package dev.throng.engine.ledger;

import dev.throng.engine.Dice;
import dev.throng.engine.Stage;
import dev.throng.engine.rules.Condition;
import dev.throng.engine.rules.LootTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** One draw of a {@link LootTable}. It only rolls the dice, and mints nothing. */
public final class Lottery {
  /** Each table that is drawn is a step, and so is each of its entries. */
  public static final int MOST_STEPS = 10_000;

  public static final int MOST_DEPTH = 16;

  private final Map<String, LootTable> tables;
  private final Dice dice;
  private final Predicate<Condition> holds;
  private final Map<String, Long> won = new LinkedHashMap<>();
  private int steps;
  private boolean cutShort;

  private Lottery(Stage stage, Predicate<Condition> holds) {
    tables = stage.rules().loot();
    dice = stage.dice();
    this.holds = holds;
  }

  /**
   * Gives counts by goods, in the order in which they were first drawn. A table that the game lacks
   * gives nothing, and a draw that passes a limit ends with what it has.
   *
   * @param holds whether a condition is true of the player for whom it is drawn
   */
  public static Map<String, Long> draw(Stage stage, String table, Predicate<Condition> holds) {
    var lottery = new Lottery(stage, holds);
    lottery.drawTable(table, 1, 1);
    if (lottery.cutShort) {
      stage.tallies().count("loot.draws.cut.short");
    }
    return lottery.won;
  }

  private void drawTable(String id, long times, int depth) {
    LootTable table = tables.get(id);
    for (long done = 0; table != null && done < times && !cutShort; done++) {
      steps += 1 + table.each().size() + table.oneOf().size();
      if (steps > MOST_STEPS || depth > MOST_DEPTH) {
        cutShort = true;
        return;
      }
      for (LootTable.Entry entry : table.each()) {
        if (holds.test(entry.requires())) {
          drawEntry(entry, depth);
        }
      }
      drawOne(table.oneOf(), depth);
    }
  }

  /** An entry whose condition fails has no weight, so the others share its odds. */
  private void drawOne(List<LootTable.Entry> entries, int depth) {
    var open = new ArrayList<LootTable.Entry>(entries.size());
    long weight = 0;
    for (LootTable.Entry entry : entries) {
      if (holds.test(entry.requires())) {
        open.add(entry);
        weight += entry.weight();
      }
    }
    long ticket = open.isEmpty() ? 0 : dice.below(weight);
    for (LootTable.Entry entry : open) {
      ticket -= entry.weight();
      if (ticket < 0) {
        drawEntry(entry, depth);
        return;
      }
    }
  }

  private void drawEntry(LootTable.Entry entry, int depth) {
    if (dice.fraction() * 100 >= entry.chance()) {
      return;
    }
    long count = entry.min();
    if (entry.max() != null && entry.max() > count) {
      count += dice.below(entry.max() - count + 1);
    }
    if (entry.item() != null) {
      won.merge(entry.item(), count, Long::sum);
    } else if (entry.table() != null) {
      drawTable(entry.table(), count, depth + 1);
    }
  }
}
