package dev.throng.engine.inventory;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Lot;
import dev.throng.engine.ledger.Picks;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.ledger.Worth;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Item;
import dev.throng.protocol.message.InventoryMove;
import dev.throng.protocol.message.Verdict;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves, swaps, splits and merges stacks, within and between the bag, gear and the bank. */
final class Moves {
  private static final Set<Slot.Place> ANYWHERE = EnumSet.allOf(Slot.Place.class);

  private final Stage stage;
  private final Books books;
  private final Bank bank;
  private final Room room;
  private final Wear wear;
  private final Refits refits;

  Moves(Stage stage, Books books, Bank bank, Room room, Wear wear, Refits refits) {
    this.stage = stage;
    this.books = books;
    this.bank = bank;
    this.room = room;
    this.wear = wear;
    this.refits = refits;
  }

  Ruling move(Request request, InventoryMove action) {
    Actor player = request.player();
    Slot.Place source = Picks.place(action.getFrom().getSlot().getPlace());
    Slot.Place target = Picks.place(action.getTo().getPlace());
    if (target == null || target == Slot.Place.ASIDE || action.getTo().getIndex() < 0) {
      return new Ruling.Refused(Verdict.INVALID, "There is no such slot.");
    }
    boolean banking = source == Slot.Place.BANK || target == Slot.Place.BANK;
    boolean dressing = source == Slot.Place.GEAR || target == Slot.Place.GEAR;
    Ruling.Refused refusal =
        banking
            ? bank.unlessAt(player, action.getNpc())
            : dressing ? Refusals.ifUnfit(player) : null;
    if (refusal != null) {
      return refusal;
    }
    if (dressing) {
      wear.commit(player);
      player.touch(); // The commit is to carry its pools, which new gear must not fill.
    }
    Transaction transaction = books.begin(request, banking ? "bank" : "move", "");
    Slot from = Picks.find(transaction, player, action.getFrom(), ANYWHERE);
    if (from != null) {
      Slot to = Picks.slot(action.getTo());
      Stack stack = Objects.requireNonNull(transaction.worth(player).at(from));
      long count = action.getFrom().getCount();
      if (count < 1 || count > stack.count()) {
        transaction.lift(player, from, count); // It says what is wrong with the count.
      } else if (from.place() == Slot.Place.ASIDE) {
        takeBack(transaction, player, from, stack.withCount(count), target);
      } else if (from.equals(to)) {
        return Ruling.DONE;
      } else {
        carry(transaction, player, from, stack.withCount(count), target, to);
      }
    }
    return books.submit(transaction);
  }

  private void carry(
      Transaction transaction,
      Actor player,
      Slot from,
      Stack picked,
      Slot.Place target,
      @Nullable Slot named) {
    Worth worth = transaction.worth(player);
    Item item = stage.rules().items().get(picked.item());
    if (from.place() == Slot.Place.BANK && (item == null || Room.lacksIds(picked, item))) {
      refits.request(player);
    }
    Slot to = named;
    if (to == null && target == Slot.Place.GEAR) {
      to = gearSlotFor(transaction, worth, item);
    } else if (to == null && target == from.place()) {
      to = room.firstEmpty(worth, target);
      if (to == null) {
        transaction.refuse(Verdict.NO_ROOM, "No slot is empty.");
      }
    } else if (to == null) {
      Lot lot = transaction.lift(player, from, picked.count());
      transaction.stow(admit(transaction, player, lot, from, Slot.of(target, 0)), player, target);
    }
    if (to != null && !to.equals(from)) {
      drop(transaction, player, from, picked, to, item == null ? picked.count() : item.stack());
    }
  }

  /** Tops up a like stack and leaves the rest. A whole stack changes places with any other. */
  private void drop(
      Transaction transaction, Actor player, Slot from, Stack picked, Slot to, long most) {
    Worth worth = transaction.worth(player);
    Stack there = worth.at(to);
    if (there == null) {
      put(transaction, player, transaction.lift(player, from, picked.count()), from, to);
    } else if (there.mergesWith(picked) && there.count() < most) {
      long count = Math.min(picked.count(), most - there.count());
      put(transaction, player, transaction.lift(player, from, count), from, to);
    } else if (picked.equals(worth.at(from))) {
      Lot going = transaction.lift(player, from, picked.count());
      Lot coming = transaction.lift(player, to, there.count());
      put(transaction, player, going, from, to);
      put(transaction, player, coming, to, from);
    } else {
      transaction.refuse(Verdict.NO_ROOM, "That slot is taken.");
    }
  }

  private void put(Transaction transaction, Actor player, Lot lot, Slot from, Slot to) {
    transaction.put(admit(transaction, player, lot, from, to), player, to);
  }

  /** Refuses a lot that may not go to a place, and binds one that is put on. */
  private Lot admit(Transaction transaction, Actor player, Lot lot, Slot from, Slot to) {
    if (to.place() == Slot.Place.GEAR) {
      Item item = stage.rules().items().get(lot.stack().item());
      transaction.refuse(Gear.unlessWearable(player, item, to.gear()));
      return item == null ? lot : lot.alter(stack -> Gear.asWorn(stack, item));
    } else if (to.place() == Slot.Place.BANK && from.place() != to.place() && lot.stack().bound()) {
      transaction.refuse(Verdict.BOUND, "That item is bound to you.");
    }
    return lot;
  }

  private static @Nullable Slot gearSlotFor(
      Transaction transaction, Worth worth, @Nullable Item item) {
    if (item == null) {
      transaction.refuse(Refusals.gone());
      return null;
    } else if (item.slots().isEmpty()) {
      transaction.refuse(Verdict.INVALID, item.name() + " cannot be worn.");
      return null;
    }
    Slot free = Gear.freeSlot(worth, item);
    return free != null ? free : Slot.gear(item.slots().getFirst());
  }

  /** As many as there is room for go to the bag or their purse, whichever slot was named. */
  private void takeBack(
      Transaction transaction, Actor player, Slot from, Stack picked, Slot.Place target) {
    Goods goods = stage.rules().goods(picked.item());
    if (goods == null) {
      transaction.refuse(Refusals.gone());
    } else if (target != Slot.Place.BAG) {
      transaction.refuse(Verdict.INVALID, "What has been set aside goes to the bag first.");
    } else {
      // With no room at all, trying one has the transaction say why.
      long count =
          Math.clamp(room.left(transaction.worth(player), picked, goods), 1, picked.count());
      room.takeBack(transaction, player, transaction.lift(player, from, count), goods);
    }
  }
}
