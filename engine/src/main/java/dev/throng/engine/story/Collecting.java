package dev.throng.engine.story;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Worth;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Quest;
import dev.throng.engine.story.Journal.Progress;
import dev.throng.engine.story.Journal.Standing;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The stages that collect goods. Nothing is counted for them: they are read off what a player has,
 * so losing goods sets a quest back, and regaining them finds the later stages as they were left.
 */
final class Collecting {
  private final Stage stage;
  private final Books books;

  Collecting(Stage stage, Books books) {
    this.stage = stage;
    this.books = books;
  }

  static boolean collects(Quest quest) {
    return quest.stages().stream().anyMatch(each -> each.collect() != null);
  }

  /**
   * The first stage that a player has reached and, as far as the database knows, lacks goods for.
   */
  @Nullable Standing shortfall(Actor player, Quest quest, Progress progress) {
    return shortfall(books.committed(player), quest, progress);
  }

  /** Whether the goods are in the database, and have not since been spent or given away. */
  boolean isStocked(Actor player, Quest quest, Progress progress) {
    return shortfall(books.committed(player), quest, progress) == null
        && shortfall(books.working(player), quest, progress) == null;
  }

  /** What is handed in at the end. A stage that was added behind the player asks for nothing. */
  static Map<String, Long> owed(Quest quest, Progress progress) {
    var owed = new LinkedHashMap<String, Long>();
    for (Quest.Stage each : quest.stages()) {
      if (each.collect() != null && progress.done.contains(each.id())) {
        owed.merge(each.collect(), (long) each.count(), Long::sum);
      }
    }
    return owed;
  }

  /** Goods that an earlier stage has claimed do not count again. */
  private @Nullable Standing shortfall(Worth worth, Quest quest, Progress progress) {
    var claimed = new TreeMap<String, Long>();
    for (Quest.Stage each : quest.stages()) {
      Goods goods = each.collect() == null ? null : stage.rules().goods(each.collect());
      if (goods != null
          && (each.id().equals(progress.stage) || progress.done.contains(each.id()))) {
        long lacking =
            claimed.merge(goods.id(), (long) each.count(), Long::sum) - worth.spendable(goods);
        if (lacking > 0) {
          return new Standing(each.id(), (int) (each.count() - lacking));
        }
      }
    }
    return null;
  }
}
