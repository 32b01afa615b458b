package dev.throng.engine.ledger;

import dev.throng.engine.Actor;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.message.Amount;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Place;
import dev.throng.protocol.message.Verdict;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads what a client says of slots, and refuses a transaction where that is wrong. */
public final class Picks {
  private Picks() {}

  /** Null unless it names exactly one slot. */
  public static @Nullable Slot slot(dev.throng.protocol.message.Slot named) {
    Slot.Place place = place(named.getPlace());
    if (place == Slot.Place.GEAR) {
      return named.getGear().isEmpty() ? null : Slot.gear(named.getGear());
    }
    return place == null || !named.hasIndex() || named.getIndex() < 0
        ? null
        : Slot.of(place, named.getIndex());
  }

  public static Slot.@Nullable Place place(Place named) {
    return switch (named) {
      case PLACE_BAG -> Slot.Place.BAG;
      case PLACE_GEAR -> Slot.Place.GEAR;
      case PLACE_BANK -> Slot.Place.BANK;
      case PLACE_ASIDE -> Slot.Place.ASIDE;
      case UNRECOGNIZED -> null;
    };
  }

  /** The slot of a pick, if it is in one of some places and holds what the client saw there. */
  public static @Nullable Slot find(
      Transaction transaction, Actor player, Pick pick, Set<Slot.Place> places) {
    Slot slot = slot(pick.getSlot());
    Stack there = slot == null ? null : transaction.worth(player).at(slot);
    if (slot == null || !places.contains(slot.place())) {
      transaction.refuse(Verdict.INVALID, "That cannot be done with an item in that place.");
    }
    confirm(transaction, pick, there);
    return transaction.isRefused() ? null : slot;
  }

  /** Refuses a transaction unless a slot holds what the client saw there. */
  static void confirm(Transaction transaction, Pick pick, @Nullable Stack there) {
    if (there == null) {
      transaction.refuse(Verdict.CHANGED, "That slot is empty.");
    } else if (!names(pick, there)) {
      transaction.refuse(Verdict.CHANGED, "Something else is in that slot now.");
    }
  }

  /** Whether a stack is what the client saw, as far as it has said. */
  public static boolean names(Pick pick, Stack there) {
    return (pick.getItem().isEmpty() || pick.getItem().equals(there.item()))
        && (pick.getId() == 0 || pick.getId() == there.id());
  }

  /** As {@link #find}, for an action that is done to one item. */
  public static @Nullable Slot findOne(
      Transaction transaction, Actor player, Pick pick, Set<Slot.Place> places) {
    if (pick.getCount() != 1) {
      transaction.refuse(Verdict.INVALID, "That is done to one item at a time.");
    }
    return find(transaction, player, pick, places);
  }

  /** Picks up items from the bag. */
  public static Lot lift(Transaction transaction, Actor player, Pick pick) {
    Slot slot = find(transaction, player, pick, Set.of(Slot.Place.BAG));
    return slot == null ? Lot.none() : transaction.lift(player, slot, pick.getCount());
  }

  /** The same for another player to have, which a bound item is not. */
  public static Lot liftToGive(Transaction transaction, Actor player, Pick pick) {
    Lot lot = lift(transaction, player, pick);
    if (lot.stack.bound()) {
      transaction.refuse(Verdict.BOUND, "That item is bound to you.");
    }
    return lot;
  }

  /** Picks up money for another player to have. */
  public static Lot liftToGive(
      Transaction transaction, Actor player, Amount money, Rulebook rules) {
    Currency currency = rules.currencies().get(money.getGoods());
    if (currency == null) {
      transaction.refuse(Verdict.UNKNOWN, "The game has no such currency.");
      return Lot.none();
    } else if (!currency.tradable()) {
      transaction.refuse(Verdict.BOUND, currency.name() + " cannot change hands.");
    }
    return transaction.liftMoney(player, Worth.purseOf(currency), currency.id(), money.getCount());
  }
}
