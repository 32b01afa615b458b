package dev.throng.engine.inventory;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.ledger.Lot;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.ledger.Worth;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Item;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds room for goods that must not be refused, and takes them back from aside. */
final class Room {
  private final Stage stage;

  Room(Stage stage) {
    this.stage = stage;
  }

  /** Whether a stack dates from when its item stacked, and each of it now needs an id. */
  static boolean lacksIds(Stack stack, Item item) {
    return item.stack() == 1 && stack.unique() == null;
  }

  /** Null if every slot is taken. */
  @Nullable Slot firstEmpty(Worth worth, Slot.Place place) {
    int index = 0;
    for (Slot taken : worth.holding(place).in(place).keySet()) {
      if (taken.index() != index) {
        break;
      }
      index++;
    }
    return index < worth.capacity(place, stage.rules()) ? Slot.of(place, index) : null;
  }

  /** Puts a lot in the bag or a purse, and what does not fit there, aside. */
  void stowOrSetAside(Transaction transaction, Actor player, Lot lot) {
    if (transaction.attempt(() -> transaction.stow(lot, player)) != null) {
      transaction.stow(lot, player, Slot.Place.ASIDE);
    }
  }

  /** Whether anything lies aside that the player could take, given room. */
  boolean hasWaiting(Worth worth) {
    return worth.own().in(Slot.Place.ASIDE).values().stream()
        .anyMatch(stack -> stage.rules().goods(stack.item()) != null);
  }

  /** How many like these would go in the bag, or in their purse. */
  long left(Worth worth, Stack stack, Goods goods) {
    if (goods instanceof Currency currency) {
      return Math.max(0, currency.max() - worth.spendable(currency));
    }
    int most = ((Item) goods).stack();
    int capacity = worth.capacity(Slot.Place.BAG, stage.rules());
    long room = (long) capacity * most;
    for (Map.Entry<Slot, Stack> held : worth.own().in(Slot.Place.BAG).entrySet()) {
      Stack there = held.getValue();
      if (held.getKey().index() < capacity) {
        room -= there.mergesWith(stack) ? Math.min(there.count(), most) : most;
      }
    }
    return room;
  }

  /** Stows a lot that has lain aside, in the form that its goods have now. */
  void takeBack(Transaction transaction, Actor player, Lot lot, Goods goods) {
    Stack old = lot.stack();
    if (goods instanceof Item item && lacksIds(old, item)) {
      transaction.destroy(lot);
      for (Lot each : transaction.create(player, item.id(), old.count())) {
        transaction.stow(old.bound() ? each.alter(Stack::asBound) : each, player);
      }
    } else if (goods instanceof Currency && old.unique() != null) {
      transaction.destroy(lot);
      transaction.stow(transaction.recreate(Stack.of(goods.id(), 1)), player);
    } else {
      transaction.stow(lot, player);
    }
  }
}
