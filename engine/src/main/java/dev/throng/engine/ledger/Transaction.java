package dev.throng.engine.ledger;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.BankReply;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Receipt;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Transfer;
import dev.throng.engine.goods.Unique;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.EconomyRules;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Item;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One operation, staged against the working view. Goods are picked up as {@link Lot}s and put down
 * again, which writes the ledger's lines. The first refusal stands, and every step after it does
 * nothing, so a rule is a flat run of steps and then {@link Books#submit}.
 */
public final class Transaction {
  final Draft draft;
  final String reason;
  final String detail;
  final @Nullable Request request;
  private final Stage stage;

  Transaction(Stage stage, Draft draft, @Nullable Request request, String reason, String detail) {
    this.stage = stage;
    this.draft = draft;
    this.request = request;
    this.reason = reason;
    this.detail = detail;
  }

  /** A player's goods as they would be after the steps so far. */
  public Worth worth(Actor player) {
    return draft.of(player).worth();
  }

  public boolean isRefused() {
    return draft.refusal != null;
  }

  public void refuse(Verdict verdict, String message) {
    if (!isRefused()) {
      draft.refusal = new Ruling.Refused(verdict, message);
    }
  }

  /** Null is no refusal. */
  public void refuse(Ruling.@Nullable Refused refusal) {
    if (!isRefused()) {
      draft.refusal = refusal;
    }
  }

  /** Runs some steps. If one is refused, takes them all back and says why; the rest stands. */
  public Ruling.@Nullable Refused attempt(Runnable steps) {
    if (isRefused()) {
      return draft.refusal;
    }
    Draft.Mark mark = draft.mark();
    steps.run();
    Ruling.Refused refusal = draft.refusal;
    if (refusal != null) {
      draft.rewind(mark);
    }
    return refusal;
  }

  /** Makes a player part of the commit, with its unsaved state, even if its goods stay the same. */
  public void involve(Actor player) {
    draft.put(draft.of(player));
  }

  /** Notes that dice decide what it gives or takes, so no later action may get it undone. */
  public void noteLuck() {
    draft.lucky = true;
  }

  /** Sends a player a message once the operation is committed. */
  public void tell(Actor player, Envelope message) {
    involve(player);
    draft.news.add(new Draft.News(player, message));
  }

  /** Picks up some of what is in a slot. */
  public Lot lift(Actor player, Slot slot, long count) {
    Party party = draft.of(player);
    Stack there = party.worth().at(slot);
    if (!isCount(count)) {
      return Lot.none();
    } else if (there == null || there.count() < count) {
      refuse(Verdict.CHANGED, there == null ? "That slot is empty." : "There are not so many.");
      return Lot.none();
    }
    Stack left = there.count() == count ? null : there.withCount(there.count() - count);
    draft.put(party.with(slot.place(), party.worth().holding(slot.place()).with(slot, left)));
    return draft.pickUp(party.holder(slot.place()), there.withCount(count));
  }

  /** Picks up money from the character's purse or, for the bank, from its family's. */
  public Lot liftMoney(Actor player, Slot.Place purse, String currency, long amount) {
    Party party = draft.of(player);
    Holding holding = party.worth().holding(purse);
    if (!isCount(amount) || !isEnough(currency, holding.money(currency), amount)) {
      return Lot.none();
    }
    draft.put(party.with(purse, holding.withMoney(currency, holding.money(currency) - amount)));
    return draft.pickUp(party.holder(purse), Stack.of(currency, amount));
  }

  /** Picks up goods from what a player has to spend, starting at the end of the bag. */
  public List<Lot> gather(Actor player, String id, long count) {
    Goods goods = find(id);
    if (goods instanceof Currency currency) {
      return List.of(liftMoney(player, Worth.purseOf(currency), id, count));
    } else if (goods == null
        || !isCount(count)
        || !isEnough(id, worth(player).spendable(goods), count)) {
      return List.of();
    }
    var lots = new ArrayList<Lot>();
    long left = count;
    for (Map.Entry<Slot, Stack> entry :
        List.copyOf(worth(player).own().in(Slot.Place.BAG).entrySet()).reversed()) {
      if (left > 0 && entry.getValue().item().equals(id)) {
        long taken = Math.min(left, entry.getValue().count());
        lots.add(lift(player, entry.getKey(), taken));
        left -= taken;
      }
    }
    return lots;
  }

  /** Mints goods for a player. Each unique item is a lot of its own, with fresh rolls. */
  public List<Lot> create(Actor player, String id, long count) {
    Goods goods = find(id);
    if (goods == null || !isCount(count)) {
      return List.of();
    }
    if (!(goods instanceof Item item)) {
      return List.of(draft.pickUp(Transfer.NOBODY, Stack.of(id, count)));
    } else if (Math.ceilDiv(count, item.stack()) > EconomyRules.Space.MOST) {
      refuse(Verdict.NO_ROOM, "No bag holds so many.");
      return List.of();
    }
    boolean bound = item.binding() == Item.Binding.PICKUP;
    if (item.stack() > 1) {
      return List.of(draft.pickUp(Transfer.NOBODY, new Stack(id, count, bound, null)));
    }
    var lots = new ArrayList<Lot>();
    while (lots.size() < count && !isRefused()) {
      var unique = new Unique(nextId(player), roll(item), 0, 0, Collections.emptySortedMap());
      lots.add(draft.pickUp(Transfer.NOBODY, new Stack(id, 1, bound, unique)));
    }
    return lots;
  }

  /** Mints just this stack again, after it was burned: to buy it back, or under a new name. */
  public Lot recreate(Stack stack) {
    return isRefused() ? Lot.none() : draft.pickUp(Transfer.NOBODY, stack);
  }

  /** Burns a lot. */
  public void destroy(Lot lot) {
    if (!isRefused()) {
      draft.putDown(lot, Transfer.NOBODY);
    }
  }

  /**
   * Puts a lot in an empty slot, or on a like stack. Whether it may be worn there is not checked.
   */
  public void put(Lot lot, Actor player, Slot slot) {
    if (isRefused()) {
      return;
    }
    Worth worth = worth(player);
    Stack there = worth.at(slot);
    if (slot.place() != Slot.Place.GEAR
        && slot.index() >= worth.capacity(slot.place(), stage.rules())) {
      refuse(Verdict.INVALID, "There is no such slot.");
    } else if (there != null
        && (!there.mergesWith(lot.stack)
            || there.count() + lot.stack.count() > mostInSlot(there))) {
      refuse(Verdict.NO_ROOM, "That slot is taken.");
    } else {
      Stack next = there == null ? lot.stack : there.withCount(there.count() + lot.stack.count());
      settle(lot, player, slot.place(), worth.holding(slot.place()).with(slot, next));
    }
  }

  /** Puts items wherever there is room in the bag, the bank or aside. */
  public void stow(Lot lot, Actor player, Slot.Place place) {
    if (isRefused()) {
      return;
    }
    Worth worth = worth(player);
    int capacity = worth.capacity(place, stage.rules());
    long most = place == Slot.Place.ASIDE ? lot.stack.count() : mostInSlot(lot.stack);
    Holding packed = Packing.stow(worth.holding(place), place, capacity, lot.stack, most);
    if (packed == null) {
      refuse(
          Verdict.NO_ROOM,
          place == Slot.Place.BANK ? "The bank is full." : whose(player) + " bag is full.");
    } else {
      settle(lot, player, place, packed);
    }
  }

  /** Puts money in the character's purse or, for the bank, in its family's. */
  public void stowMoney(Lot lot, Actor player, Slot.Place purse) {
    if (isRefused()) {
      return;
    }
    String id = lot.stack.item();
    Holding holding = worth(player).holding(purse);
    long most = stage.rules().goods(id) instanceof Currency currency ? currency.max() : Goods.MOST;
    if (lot.stack.count() > most - holding.money(id)) {
      String where =
          purse == Slot.Place.BANK ? whose(player) + " family" : whose(player) + " purse";
      refuse(Verdict.TOO_RICH, where + " can hold no more than " + most + " " + nameOf(id) + ".");
    } else {
      settle(lot, player, purse, holding.withMoney(id, holding.money(id) + lot.stack.count()));
    }
  }

  /** Puts an item in the bag, and a currency in its owner's purse. */
  public void stow(Lot lot, Actor player) {
    if (lot.stack.unique() == null
        && stage.rules().goods(lot.stack.item()) instanceof Currency currency) {
      stowMoney(lot, player, Worth.purseOf(currency));
    } else {
      stow(lot, player, Slot.Place.BAG);
    }
  }

  /** Burns each of some goods, so many times over. */
  public void pay(Actor player, Map<String, Long> price, long times) {
    price.forEach((id, each) -> gather(player, id, product(each, times)).forEach(this::destroy));
  }

  /** Mints each of some goods, so many times over. */
  public void give(Actor player, Map<String, Long> goods, long times) {
    goods.forEach(
        (id, each) -> create(player, id, product(each, times)).forEach(lot -> stow(lot, player)));
  }

  /** Wears, mends or writes on a unique item where it lies. Its id must stay the same. */
  public void amend(Actor player, Slot slot, Unique next) {
    Lot lot = lift(player, slot, 1).alter(stack -> stack.with(next));
    if (!isRefused()) {
      settle(lot, player, slot.place(), worth(player).holding(slot.place()).with(slot, lot.stack));
    }
  }

  /** Lays out the bag or the bank anew, from its first slot. The goods must be the same. */
  public void rearrange(Actor player, Slot.Place place, List<Stack> stacks) {
    Holding old = worth(player).holding(place);
    var all = new TreeMap<>(old.stacks());
    all.keySet().removeIf(slot -> slot.place() == place);
    for (int index = 0; index < stacks.size(); index++) {
      all.put(Slot.of(place, index), stacks.get(index));
    }
    var next = new Holding(old.purse(), all, old.expansions(), old.receipts());
    draft.put(draft.of(player).with(place, next));
  }

  /** Notes that the bag or the bank has had one more expansion. */
  public void expand(Actor player, Slot.Place place) {
    Holding holding = worth(player).holding(place);
    draft.put(draft.of(player).with(place, holding.withExpansions(holding.expansions() + 1)));
  }

  public void setReceipts(Actor player, List<Receipt> receipts) {
    draft.put(draft.of(player).with(Slot.Place.BAG, worth(player).own().withReceipts(receipts)));
  }

  /** The same transaction, for letters. */
  public Post post() {
    return new Post(this, stage.rules());
  }

  /** The same transaction, for one deposit or withdrawal at the bank of a player's guild. */
  public Teller teller(Actor player, BankReply.Seen bank) {
    return new Teller(this, stage, player, bank);
  }

  /** Refuses the transaction unless both and their product are counts. */
  public long product(long each, long times) {
    if (isCount(each) && isCount(times) && times > Goods.MOST / each) {
      refuse(Verdict.INVALID, "That comes to more than anyone can hold.");
    }
    return isRefused() ? 1 : each * times;
  }

  long nextId(Actor player) {
    Party party = draft.of(player);
    if (!party.hasIds()) {
      refuse(Verdict.UNAVAILABLE, "Leave the game and enter again to make more.");
      return party.latestId();
    }
    draft.put(party.withNextId());
    return draft.of(player).latestId();
  }

  private void settle(Lot lot, Actor player, Slot.Place place, Holding holding) {
    Party party = draft.of(player);
    draft.put(party.with(place, holding));
    draft.putDown(lot, party.holder(place));
  }

  private SortedMap<String, Long> roll(Item item) {
    var rolls = new TreeMap<String, Long>();
    item.rolls()
        .forEach(
            (attribute, roll) ->
                rolls.put(
                    attribute,
                    roll.min() + stage.dice().below((long) roll.max() - roll.min() + 1)));
    return rolls;
  }

  /** An item that the game no longer has stays in the stack that it came in. */
  long mostInSlot(Stack stack) {
    Item item = stage.rules().items().get(stack.item());
    return item == null ? stack.count() : item.stack();
  }

  boolean isCount(long count) {
    if (count < 1 || count > Goods.MOST) {
      refuse(Verdict.INVALID, "A count is from 1 to " + Goods.MOST + ", not " + count + ".");
    }
    return !isRefused();
  }

  private boolean isEnough(String id, long held, long needed) {
    if (held < needed) {
      refuse(Verdict.CANNOT_PAY, "That takes " + (needed - held) + " more " + nameOf(id) + ".");
    }
    return !isRefused();
  }

  private @Nullable Goods find(String id) {
    Goods goods = stage.rules().goods(id);
    if (goods == null) {
      refuse(Verdict.UNKNOWN, "The game has no such item.");
    }
    return goods;
  }

  private String nameOf(String id) {
    Goods goods = stage.rules().goods(id);
    return goods == null ? id : goods.name();
  }

  private String whose(Actor player) {
    return request != null && request.player().equals(player)
        ? "Your"
        : player.identity().name() + "'s";
  }
}
