package dev.throng.engine.inventory;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Picks;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.rules.EconomyRules;
import dev.throng.engine.rules.Item;
import dev.throng.protocol.message.InventoryDiscard;
import dev.throng.protocol.message.InventoryExpand;
import dev.throng.protocol.message.InventorySort;
import dev.throng.protocol.message.Place;
import dev.throng.protocol.message.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes room: by sorting, discarding and expanding. */
final class Tidying {
  private static final Set<Slot.Place> DISCARDABLE = EnumSet.of(Slot.Place.BAG, Slot.Place.ASIDE);

  private final Stage stage;
  private final Books books;
  private final Bank bank;

  Tidying(Stage stage, Books books, Bank bank) {
    this.stage = stage;
    this.books = books;
    this.bank = bank;
  }

  Ruling discard(Request request, InventoryDiscard action) {
    Transaction transaction = books.begin(request, "discard", "");
    Slot slot = Picks.find(transaction, request.player(), action.getItem(), DISCARDABLE);
    if (slot != null) {
      transaction.destroy(transaction.lift(request.player(), slot, action.getItem().getCount()));
    }
    return books.submit(transaction);
  }

  Ruling sort(Request request, InventorySort action) {
    Actor player = request.player();
    Ruling.Refused refusal = unlessOpen(player, action.getPlace(), action.getNpc());
    if (refusal != null) {
      return refusal;
    }
    Slot.Place place = Objects.requireNonNull(Picks.place(action.getPlace()));
    var stacks = new ArrayList<>(books.working(player).holding(place).in(place).values());
    stacks.sort(order());
    Transaction transaction = books.begin(request, "move", "");
    transaction.rearrange(player, place, merged(stacks));
    return books.submit(transaction);
  }

  Ruling expand(Request request, InventoryExpand action) {
    Actor player = request.player();
    Ruling.Refused refusal = unlessOpen(player, action.getPlace(), action.getNpc());
    if (refusal != null) {
      return refusal;
    }
    Slot.Place place = Objects.requireNonNull(Picks.place(action.getPlace()));
    boolean isBag = place == Slot.Place.BAG;
    EconomyRules economy = stage.rules().economy();
    EconomyRules.Space space = isBag ? economy.bag() : economy.bank();
    int bought = books.working(player).holding(place).expansions();
    if (action.getSlots() != space.slotsAfter(bought)) {
      return new Ruling.Refused(
          Verdict.CHANGED, "It has " + space.slotsAfter(bought) + " slots now.");
    } else if (bought >= space.expansions().size()) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, "It cannot be made any larger.");
    }
    Transaction transaction = books.begin(request, "expand", isBag ? "bag" : "bank");
    transaction.pay(player, space.expansions().get(bought).price(), 1);
    transaction.expand(player, place);
    return books.submit(transaction);
  }

  private Ruling.@Nullable Refused unlessOpen(Actor player, Place place, int npc) {
    return switch (place) {
      case PLACE_BAG -> null;
      case PLACE_BANK -> bank.unlessAt(player, npc);
      default -> new Ruling.Refused(Verdict.INVALID, "That is for the bag or the bank.");
    };
  }

  /** Gear, then what can be used, then the rest; by name; and of one kind, the best first. */
  private Comparator<Stack> order() {
    return Comparator.<Stack>comparingInt(stack -> shelfOf(itemOf(stack)))
        .thenComparing(stack -> itemOf(stack).name(), String.CASE_INSENSITIVE_ORDER)
        .thenComparing(Stack::item)
        .thenComparing(Stack::bound)
        .thenComparingInt(stack -> stack.unique() == null ? 1 : -stack.unique().enhancement())
        .thenComparingLong(Stack::id)
        .thenComparingLong(stack -> -stack.count());
  }

  private static int shelfOf(Item item) {
    return !item.slots().isEmpty() ? 0 : item.use() != null ? 1 : 2;
  }

  /** It splits no stack, not even one above a limit that has been lowered, so all still fits. */
  private List<Stack> merged(List<Stack> sorted) {
    var merged = new ArrayList<Stack>();
    for (Stack stack : sorted) {
      long added = 0;
      if (!merged.isEmpty() && merged.getLast().mergesWith(stack)) {
        Stack last = merged.removeLast();
        added = Math.clamp(itemOf(stack).stack() - last.count(), 0, stack.count());
        merged.add(last.withCount(last.count() + added));
      }
      if (added < stack.count()) {
        merged.add(stack.withCount(stack.count() - added));
      }
    }
    return merged;
  }

  private Item itemOf(Stack stack) {
    return stage.rules().items().getOrDefault(stack.item(), Item.DEFAULT);
  }
}
