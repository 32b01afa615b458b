package dev.throng.engine.market;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Unique;
import dev.throng.engine.inventory.Inventory;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Picks;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.Vendor;
import dev.throng.protocol.message.Repair;
import dev.throng.protocol.message.Verdict;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Mends what is worn or in the bag. */
final class Repairs {
  private static final Set<Slot.Place> AT_HAND = EnumSet.of(Slot.Place.BAG, Slot.Place.GEAR);

  /** Nobody can pay it, and a bag full of such bills still adds up within a long. */
  private static final BigInteger TOO_DEAR = BigInteger.valueOf(Goods.MOST + 1);

  private final Stage stage;
  private final Books books;
  private final Inventory inventory;

  Repairs(Stage stage, Books books, Inventory inventory) {
    this.stage = stage;
    this.books = books;
    this.inventory = inventory;
  }

  Ruling repair(Request request, Vendor vendor, Repair action) {
    Integer percent = vendor.repairs();
    if (percent == null) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, "They do no repairs.");
    }
    Actor player = request.player();
    inventory.commitWear(player);
    Transaction transaction = books.begin(request, "repair", vendor.id());
    Slot only =
        action.hasItem() ? Picks.findOne(transaction, player, action.getItem(), AT_HAND) : null;
    var bill = new TreeMap<String, Long>();
    int mended = 0;
    for (Map.Entry<Slot, Stack> held : transaction.worth(player).own().stacks().entrySet()) {
      Slot slot = held.getKey();
      Unique unique = held.getValue().unique();
      Item item = stage.rules().items().getOrDefault(held.getValue().item(), Item.DEFAULT);
      boolean meant = action.hasItem() ? slot.equals(only) : AT_HAND.contains(slot.place());
      if (meant && unique != null && unique.wear() > 0 && item.durability() > 0) {
        item.value()
            .forEach((id, value) -> bill.merge(id, cost(value, percent, unique, item), Long::sum));
        transaction.amend(player, slot, unique.withWear(0));
        mended++;
      }
    }
    if (mended == 0) {
      transaction.refuse(Verdict.UNAVAILABLE, "There is nothing to repair.");
    }
    bill.values().removeIf(cost -> cost == 0);
    transaction.pay(player, bill, 1);
    return books.submit(transaction);
  }

  /** Rounded up, so that many small repairs are never cheaper than one. */
  private static long cost(long value, int percent, Unique unique, Item item) {
    long lost = Math.min(unique.wear(), item.durability());
    BigInteger whole = BigInteger.valueOf(100L * item.durability());
    return BigInteger.valueOf(value)
        .multiply(BigInteger.valueOf(percent * lost))
        .add(whole.subtract(BigInteger.ONE))
        .divide(whole)
        .min(TOO_DEAR)
        .longValueExact();
  }
}
