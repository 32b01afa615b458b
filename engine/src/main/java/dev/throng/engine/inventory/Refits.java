package dev.throng.engine.inventory;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Lot;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.ledger.Worth;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Item;
import dev.throng.engine.showcase.Showcase;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;

/**
 * Fits what players hold to the present rules. Whatever cannot stay where it is goes aside, and
 * then all that lies aside comes back, as far as the game has it and there is room.
 */
final class Refits {
  /** A reload is spread over ticks, this many players in each. */
  private static final int MOST_IN_A_TICK = 50;

  /** Entities, in their turns. */
  private final SequencedSet<Integer> due = new LinkedHashSet<>();

  private final transient Stage stage;
  private final transient Books books;
  private final transient Showcase showcase;
  private final transient Room room;
  private final transient Wear wear;

  Refits(Stage stage, Books books, Showcase showcase, Room room, Wear wear) {
    this.stage = stage;
    this.books = books;
    this.showcase = showcase;
    this.room = room;
    this.wear = wear;
  }

  void request(Actor player) {
    due.add(player.id());
  }

  void advance() {
    for (int left = Math.min(due.size(), MOST_IN_A_TICK); left > 0; left--) {
      refit(Objects.requireNonNull(stage.actor(due.removeFirst())));
    }
  }

  void forget(Actor actor) {
    due.remove(actor.id());
  }

  void refit(Actor player) {
    Worth worth = books.working(player);
    if (worth.own().isEmpty() && worth.shared().isEmpty() && worth.own().receipts().isEmpty()) {
      return;
    } else if (books.isBusy(player)) {
      request(player);
      return;
    }
    wear.commit(player);
    Transaction renames = books.begin("renamed", "");
    new Renames(renames, player, showcase.catalogue()).stage();
    submit(renames, player, "items.players.renamed");

    Transaction moves = books.begin("refit", "");
    setMisfitsAside(moves, player);
    closeUpBank(moves, player);
    takeBack(moves, player);
    submit(moves, player, "items.players.refitted");
  }

  private void submit(Transaction transaction, Actor player, String counter) {
    if (!transaction.worth(player).equals(books.working(player))
        && books.submit(transaction) instanceof Ruling.Staged) {
      stage.tallies().count(counter);
    }
  }

  private void setMisfitsAside(Transaction transaction, Actor player) {
    Worth worth = transaction.worth(player);
    for (Slot.Place place : List.of(Slot.Place.GEAR, Slot.Place.BAG, Slot.Place.BANK)) {
      for (Map.Entry<Slot, Stack> held : worth.holding(place).in(place).entrySet()) {
        if (!fits(player, worth, held.getKey(), held.getValue())) {
          Lot lot = transaction.lift(player, held.getKey(), held.getValue().count());
          transaction.stow(lot, player, Slot.Place.ASIDE);
        }
      }
    }
    for (Slot.Place purse : List.of(Slot.Place.BAG, Slot.Place.BANK)) {
      for (Map.Entry<String, Long> held : worth.holding(purse).purse().entrySet()) {
        if (!fits(purse, held.getKey())) {
          Lot lot = transaction.liftMoney(player, purse, held.getKey(), held.getValue());
          transaction.stow(lot, player, Slot.Place.ASIDE);
        }
      }
    }
  }

  /** What the game no longer has stays in the bank, since aside is one character's alone. */
  private boolean fits(Actor player, Worth worth, Slot slot, Stack stack) {
    Goods goods = stage.rules().goods(stack.item());
    if (slot.place() == Slot.Place.BANK) {
      return !(goods instanceof Currency);
    } else if (!(goods instanceof Item item) || Room.lacksIds(stack, item)) {
      return false;
    } else if (slot.place() == Slot.Place.GEAR) {
      return Gear.unlessWearable(player, item, slot.gear()) == null;
    }
    return slot.index() < worth.capacity(Slot.Place.BAG, stage.rules());
  }

  private boolean fits(Slot.Place purse, String id) {
    return switch (stage.rules().goods(id)) {
      case Currency currency -> purse == Slot.Place.BANK || Worth.purseOf(currency) == purse;
      case Item _ -> false;
      case null -> purse == Slot.Place.BANK;
    };
  }

  /** What finds no slot stays beyond the last, from where it can be withdrawn. */
  private void closeUpBank(Transaction transaction, Actor player) {
    Worth worth = transaction.worth(player);
    Slot end = Slot.of(Slot.Place.BANK, worth.capacity(Slot.Place.BANK, stage.rules()));
    for (Map.Entry<Slot, Stack> held : worth.shared().stacks().tailMap(end).entrySet()) {
      Slot empty = room.firstEmpty(transaction.worth(player), Slot.Place.BANK);
      if (empty == null) {
        return;
      }
      transaction.put(
          transaction.lift(player, held.getKey(), held.getValue().count()), player, empty);
    }
  }

  private void takeBack(Transaction transaction, Actor player) {
    for (Map.Entry<Slot, Stack> held :
        transaction.worth(player).own().in(Slot.Place.ASIDE).entrySet()) {
      Stack stack = held.getValue();
      Goods goods = stage.rules().goods(stack.item());
      long count =
          goods == null
              ? 0
              : Math.min(stack.count(), room.left(transaction.worth(player), stack, goods));
      if (goods != null && count > 0) {
        room.takeBack(transaction, player, transaction.lift(player, held.getKey(), count), goods);
      }
    }
  }
}
