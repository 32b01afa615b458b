package dev.throng.engine.trade;

import dev.throng.engine.Actor;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.ledger.Lot;
import dev.throng.engine.ledger.Picks;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.ledger.Worth;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.message.Amount;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.TradeOffer;
import dev.throng.protocol.message.Verdict;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one player would give. It stays where it lies until the trade settles. */
record Offer(List<Items> items, List<Stack> money) {
  static final int MOST_STACKS = 12;
  static final Offer NOTHING = new Offer(List.of(), List.of());

  /**
   * Some of a slot's items.
   *
   * @param held how many the slot had then
   */
  record Items(Slot slot, Stack stack, long held) {
    boolean areIn(Worth worth) {
      Stack there = worth.at(slot);
      return there != null && there.count() >= held && there.withCount(stack.count()).equals(stack);
    }
  }

  /** Tries an offer in a transaction that is never submitted, and refuses that if it is wrong. */
  static Offer read(Transaction trial, Actor player, TradeOffer action, Rulebook rules) {
    if (action.getItemsCount() > MOST_STACKS) {
      trial.refuse(Verdict.NO_ROOM, "An offer holds " + MOST_STACKS + " stacks.");
      return NOTHING;
    }
    Worth worth = trial.worth(player);
    var offer = new Offer(new ArrayList<>(action.getItemsCount()), new ArrayList<>(1));
    var named = new HashSet<@Nullable Object>();
    for (Pick pick : action.getItemsList()) {
      Slot slot = Picks.slot(pick.getSlot());
      if (!named.add(slot)) {
        trial.refuse(Verdict.INVALID, "A slot is offered twice.");
      }
      Stack stack = Picks.liftToGive(trial, player, pick).stack();
      if (trial.isRefused() || slot == null) {
        return NOTHING;
      }
      offer.items.add(new Items(slot, stack, Objects.requireNonNull(worth.at(slot)).count()));
    }
    for (Amount amount : action.getMoneyList()) {
      if (!named.add(amount.getGoods())) {
        trial.refuse(Verdict.INVALID, "A currency is offered twice.");
      }
      Stack stack = Picks.liftToGive(trial, player, amount, rules).stack();
      if (trial.isRefused()) {
        return NOTHING;
      }
      offer.money.add(stack);
    }
    return offer;
  }

  boolean isEmpty() {
    return items.isEmpty() && money.isEmpty();
  }

  /** Whether its items lie untouched, and its money is there and can still change hands. */
  boolean stands(Worth worth, Rulebook rules) {
    for (Items some : items) {
      if (!some.areIn(worth)) {
        return false;
      }
    }
    for (Stack amount : money) {
      Currency currency = rules.currencies().get(amount.item());
      if (currency == null || !currency.tradable() || worth.spendable(currency) < amount.count()) {
        return false;
      }
    }
    return true;
  }

  /** For one that {@link #stands}. */
  List<Lot> lift(Transaction transaction, Actor player) {
    var lots = new ArrayList<Lot>(items.size() + money.size());
    for (Items some : items) {
      lots.add(transaction.lift(player, some.slot, some.stack.count()));
    }
    for (Stack amount : money) {
      lots.addAll(transaction.gather(player, amount.item(), amount.count()));
    }
    return lots;
  }
}
