package dev.throng.engine.story;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.rules.Condition;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Quest;
import dev.throng.engine.variables.Variables;

/** What the rules ask of a character. */
final class Terms {
  private static final int MOST_ACTIVE_QUESTS = 50;

  private final Stage stage;
  private final Variables variables;
  private final Books books;
  private final Journals journals;

  Terms(Stage stage, Variables variables, Books books, Journals journals) {
    this.stage = stage;
    this.variables = variables;
    this.books = books;
    this.journals = journals;
  }

  boolean holds(Actor player, Condition condition) {
    return player.level() >= condition.level()
        && (condition.classes().isEmpty() || condition.classes().contains(player.kind()))
        && condition.active().stream().allMatch(id -> journals.progress(player, id) != null)
        && condition.completed().stream().allMatch(id -> journals.hasCompleted(player, id))
        && condition.available().stream().allMatch(id -> isAvailable(player, id))
        && condition.properties().entrySet().stream()
            .allMatch(least -> variables.amount(player, least.getKey()) >= least.getValue())
        && condition.items().entrySet().stream()
            .allMatch(least -> carries(player, least.getKey(), least.getValue()));
  }

  /** It ends, since rules in which quests require each other are refused. */
  boolean isAvailable(Actor player, String id) {
    Quest quest = stage.rules().quests().get(id);
    return quest != null
        && journals.progress(player, id) == null
        && (quest.repeatable() || !journals.hasCompleted(player, id))
        && holds(player, quest.requires())
        && hasRoom(player)
        && !(Rewards.hasGoods(quest.reward()) && books.mailbox(player).overflows());
  }

  /** By the working view, so that what has just been spent opens nothing. */
  private boolean carries(Actor player, String id, long least) {
    Goods goods = stage.rules().goods(id);
    return goods != null && books.working(player).carried(goods) >= least;
  }

  private boolean hasRoom(Actor player) {
    Journal journal = journals.find(player);
    if (journal == null
        || journal.active.keySet().stream().filter(stage.rules().quests()::containsKey).count()
            < MOST_ACTIVE_QUESTS) {
      return true;
    }
    stage.tallies().count("quests.withheld");
    return false;
  }
}
