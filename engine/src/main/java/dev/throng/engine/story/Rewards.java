package dev.throng.engine.story;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Lottery;
import dev.throng.engine.ledger.Parcels;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.plugin.Text;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.Interactable;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.Quest;
import dev.throng.engine.rules.Reward;
import dev.throng.engine.variables.Variables;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Gives rewards. Their goods are staged first, as only those can be refused. The commit leaves at
 * the end of the tick, and so carries the rest of the reward and the deed that earned it.
 */
final class Rewards {
  private static final String LETTER_BODY = "You had no room for this part of your reward.";

  private final Stage stage;
  private final Combat combat;
  private final Variables variables;
  private final Books books;
  private final Journals journals;
  private final Terms terms;

  Rewards(
      Stage stage,
      Combat combat,
      Variables variables,
      Books books,
      Journals journals,
      Terms terms) {
    this.stage = stage;
    this.combat = combat;
    this.variables = variables;
    this.books = books;
    this.journals = journals;
    this.terms = terms;
  }

  /** Gives all but the goods. */
  void giveRest(Actor player, Reward reward) {
    reward.properties().forEach((id, amount) -> variables.add(player, id, amount));
    reward.effects().forEach(effect -> combat.applyEffect(player, effect, null));
    combat.giveExperience(player, reward.experience());
  }

  /** Whether an object's goods would be refused now, as far as they are known without a draw. */
  Ruling foresee(Actor player, Interactable kind) {
    if (!hasGoods(kind.reward())) {
      return Ruling.DONE;
    }
    long dice = stage.dice().state();
    Transaction trial = books.begin(Request.unasked(player), "reward", kind.id());
    Map<String, Long> kept = keptDraw(player, kind.reward());
    trial.give(player, sum(kind.reward().items(), kept == null ? Map.of() : kept), 1);
    stage.dice().rewind(dice);
    Ruling refusal = books.check(trial, Books.Bond.ENTANGLED);
    return refusal == null ? Ruling.DONE : refusal;
  }

  /**
   * Stages an object's goods, all or none. A draw that is refused is kept for the player's next use
   * of that table, or a bag with room for only the best prize would be a way to draw until it came.
   */
  Ruling offer(Request request, Interactable kind) {
    Actor player = request.player();
    Reward reward = kind.reward();
    if (!hasGoods(reward)) {
      return Ruling.DONE;
    }
    Transaction transaction = books.begin(request, "reward", kind.id());
    Map<String, Long> kept = keptDraw(player, reward);
    Map<String, Long> drawn = kept != null ? kept : draw(transaction, player, reward);
    transaction.give(player, sum(reward.items(), drawn), 1);
    Ruling ruling = books.submit(transaction, Books.Bond.ENTANGLED);
    if (reward.loot() != null && ruling instanceof Ruling.Refused) {
      journals.toWrite(player).draws.put(reward.loot(), new TreeMap<>(drawn));
    } else if (reward.loot() != null && journals.draw(player, reward.loot()) != null) {
      journals.toWrite(player).draws.remove(reward.loot());
    }
    return ruling;
  }

  /**
   * Stages the handing in of what a quest has collected, and its reward's goods. What does not fit
   * goes by letter. False, with nothing changed, only if the player can be given no more ids.
   */
  boolean owe(Actor player, Quest quest, Map<String, Long> collected) {
    if (collected.isEmpty() && !hasGoods(quest.reward())) {
      return true;
    }
    Transaction transaction = books.begin(Request.unasked(player), "quest", quest.id());
    transaction.pay(player, collected, 1);
    var overflow = new LinkedHashMap<String, Long>();
    sum(quest.reward().items(), draw(transaction, player, quest.reward()))
        .forEach(
            (id, count) -> {
              if (transaction.attempt(() -> transaction.give(player, Map.of(id, count), 1))
                  != null) {
                overflow.put(id, count);
              }
            });
    if (!overflow.isEmpty()) {
      var parcels = new Parcels(stage, transaction.worth(player), overflow);
      parcels.send(
          transaction, player, Text.cut(quest.name(), Letter.LONGEST_SUBJECT), LETTER_BODY);
      stage.tallies().count(parcels.isWhole() ? "quests.rewards.mailed" : "quests.rewards.cut");
    }
    return books.submit(transaction, Books.Bond.OWED) instanceof Ruling.Staged;
  }

  private Map<String, Long> draw(Transaction transaction, Actor player, Reward reward) {
    if (reward.loot() == null) {
      return Map.of();
    }
    transaction.noteLuck();
    return Lottery.draw(stage, reward.loot(), condition -> terms.holds(player, condition));
  }

  /** Null if there is none, or only one that would bar the object for good. */
  private @Nullable Map<String, Long> keptDraw(Actor player, Reward reward) {
    Map<String, Long> kept = reward.loot() == null ? null : journals.draw(player, reward.loot());
    return kept != null && couldFit(player, sum(reward.items(), kept)) ? kept : null;
  }

  /** Whether the game still has some goods, and an empty bag and purse would hold them. */
  private boolean couldFit(Actor player, Map<String, Long> goods) {
    long slots = 0;
    for (Map.Entry<String, Long> each : goods.entrySet()) {
      switch (stage.rules().goods(each.getKey())) {
        case Item item -> slots += Math.ceilDiv(each.getValue(), item.stack());
        case Currency currency when each.getValue() <= currency.max() -> {}
        case null, default -> {
          return false;
        }
      }
    }
    return slots <= books.working(player).capacity(Slot.Place.BAG, stage.rules());
  }

  static boolean hasGoods(Reward reward) {
    return !reward.items().isEmpty() || reward.loot() != null;
  }

  private static Map<String, Long> sum(Map<String, Long> fixed, Map<String, Long> drawn) {
    var all = new LinkedHashMap<>(fixed);
    drawn.forEach((id, count) -> all.merge(id, count, Long::sum));
    return all;
  }
}
