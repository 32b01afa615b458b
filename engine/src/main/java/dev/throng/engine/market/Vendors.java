package dev.throng.engine.market;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Receipt;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.inventory.Refusals;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Lot;
import dev.throng.engine.ledger.Picks;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.rules.Condition;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.NpcKind;
import dev.throng.engine.rules.Vendor;
import dev.throng.engine.showcase.Showcase;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.Amount;
import dev.throng.protocol.message.BuyBack;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Shop;
import dev.throng.protocol.message.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Sells to players, buys from them, and lets them buy back. */
final class Vendors {
  /** The most lines in one purchase or sale. */
  private static final int MOST_LINES = 100;

  private final Stage stage;
  private final Books books;
  private final Showcase showcase;
  private final Story story;

  Vendors(Stage stage, Books books, Showcase showcase, Story story) {
    this.stage = stage;
    this.books = books;
    this.showcase = showcase;
    this.story = story;
  }

  /** Has a deal judged, if the player stands by a vendor. */
  Ruling visit(Actor player, int npcId, Function<Vendor, Ruling> deal) {
    Ruling.Refused refusal = Refusals.unlessBy(story, player, npcId, kind -> kind.vendor() != null);
    if (refusal != null) {
      return refusal;
    }
    Actor npc = Objects.requireNonNull(stage.actor(npcId));
    NpcKind kind = Objects.requireNonNull(stage.rules().npcs().get(npc.kind()));
    return deal.apply(Objects.requireNonNull(stage.rules().vendors().get(kind.vendor())));
  }

  Ruling browse(Actor player, int npcId, Vendor vendor) {
    Shop.Builder shop =
        Shop.newBuilder()
            .setNpc(npcId)
            .setName(Objects.requireNonNull(stage.actor(npcId)).name())
            .setBuys(vendor.buys());
    Optional.ofNullable(vendor.repairs()).ifPresent(shop::setRepairPercent);
    vendor
        .sells()
        .forEach(
            (item, ware) -> {
              showcase.introduce(player, item);
              ware.price().keySet().forEach(id -> showcase.introduce(player, id));
              shop.addWaresBuilder()
                  .setItem(item)
                  .putAllPrice(ware.price())
                  .setWithheld(isWithheld(player, ware));
            });
    stage.tell(player, Envelope.newBuilder().setShop(shop).build());
    return Ruling.DONE;
  }

  /** All is paid for first: that may free slots, and no ware can pay for another. */
  Ruling buy(Request request, Vendor vendor, List<Amount> basket) {
    Actor player = request.player();
    Transaction transaction = books.begin(request, "buy", vendor.id());
    checkLines(transaction, basket.size());
    for (Amount line : basket) {
      Vendor.Ware ware = vendor.sells().get(line.getGoods());
      if (ware == null) {
        transaction.refuse(Verdict.UNKNOWN, "They do not sell that.");
      } else if (isWithheld(player, ware)) {
        transaction.refuse(Verdict.UNAVAILABLE, "They will not sell you that yet.");
      } else {
        transaction.pay(player, ware.price(), line.getCount());
      }
    }
    for (Amount line : basket) {
      for (Lot lot : transaction.create(player, line.getGoods(), line.getCount())) {
        transaction.stow(lot, player);
      }
    }
    return books.submit(transaction);
  }

  Ruling sell(Request request, Vendor vendor, List<Pick> picks) {
    Actor player = request.player();
    Transaction transaction = books.begin(request, "sell", vendor.id());
    checkBuys(transaction, vendor);
    checkLines(transaction, picks.size());
    var receipts = new ArrayList<>(transaction.worth(player).own().receipts());
    for (Pick pick : picks) {
      Lot lot = Picks.lift(transaction, player, pick);
      Receipt receipt = new Receipt(lot.stack(), priceOf(transaction, lot.stack()));
      transaction.destroy(lot);
      transaction.give(player, receipt.price(), 1);
      receipts.addFirst(receipt);
    }
    int kept = Math.min(receipts.size(), stage.rules().economy().receipts());
    transaction.setReceipts(player, receipts.subList(0, kept));
    return books.submit(transaction);
  }

  Ruling buyBack(Request request, Vendor vendor, BuyBack action) {
    Actor player = request.player();
    var receipts = new ArrayList<>(books.working(player).own().receipts());
    if (action.getReceipt() < 0 || action.getReceipt() >= receipts.size()) {
      return new Ruling.Refused(Verdict.CHANGED, "That can no longer be bought back.");
    }
    Receipt receipt = receipts.remove(action.getReceipt());
    Stack stack = receipt.stack();
    Transaction transaction = books.begin(request, "buyback", vendor.id());
    checkBuys(transaction, vendor);
    if ((!action.getItem().isEmpty() && !action.getItem().equals(stack.item()))
        || (action.getId() != 0 && action.getId() != stack.id())) {
      transaction.refuse(Verdict.CHANGED, "That receipt is for something else now.");
    } else if (!stage.rules().items().containsKey(stack.item())) {
      transaction.refuse(Refusals.gone());
    }
    transaction.pay(player, receipt.price(), 1);
    transaction.stow(transaction.recreate(stack), player);
    transaction.setReceipts(player, receipts);
    return books.submit(transaction);
  }

  private SortedMap<String, Long> priceOf(Transaction transaction, Stack stack) {
    var price = new TreeMap<String, Long>();
    Item item = stage.rules().items().get(stack.item());
    if (item == null) {
      transaction.refuse(Refusals.gone());
    } else if (item.value().isEmpty()) {
      transaction.refuse(Verdict.UNAVAILABLE, item.name() + " cannot be sold.");
    } else {
      item.value().forEach((id, each) -> price.put(id, transaction.product(each, stack.count())));
    }
    return price;
  }

  private boolean isWithheld(Actor player, Vendor.Ware ware) {
    return !ware.requires().equals(Condition.DEFAULT) && !story.holds(player, ware.requires());
  }

  private static void checkBuys(Transaction transaction, Vendor vendor) {
    if (!vendor.buys()) {
      transaction.refuse(Verdict.UNAVAILABLE, "They buy nothing.");
    }
  }

  private static void checkLines(Transaction transaction, int lines) {
    if (lines < 1 || lines > MOST_LINES) {
      transaction.refuse(Verdict.INVALID, "A deal has from 1 to " + MOST_LINES + " lines.");
    }
  }
}
