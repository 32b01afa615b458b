package dev.throng.content.rehearsal.goods;

import dev.throng.api.Entity;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Amount;
import dev.throng.protocol.message.BankMoney;
import dev.throng.protocol.message.Buy;
import dev.throng.protocol.message.BuyBack;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.InventoryDiscard;
import dev.throng.protocol.message.InventoryExpand;
import dev.throng.protocol.message.InventoryMove;
import dev.throng.protocol.message.InventorySort;
import dev.throng.protocol.message.InventoryUse;
import dev.throng.protocol.message.OpenBank;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Place;
import dev.throng.protocol.message.Sell;
import dev.throng.protocol.message.Slot;
import dev.throng.protocol.message.Stack;
import dev.throng.protocol.message.Status;
import dev.throng.protocol.message.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A player in a {@link Bazaar}, who knows its goods only from what it has been told. */
public final class Shopper {
  /** As destinations: wherever there is room, or where the item belongs. */
  public static final Slot BAG = Slot.newBuilder().setPlace(Place.PLACE_BAG).build();

  public static final Slot BANK = Slot.newBuilder().setPlace(Place.PLACE_BANK).build();
  public static final Slot GEAR = Slot.newBuilder().setPlace(Place.PLACE_GEAR).build();

  private final Rehearsal rehearsal;
  private final Performer performer;
  private final View view = new View();
  private int viewed;
  private int forgotten;
  private int npc;
  private String reason = "";

  Shopper(Rehearsal rehearsal, Performer performer) {
    this.rehearsal = rehearsal;
    this.performer = performer;
  }

  public static Slot bag(int index) {
    return BAG.toBuilder().setIndex(index).build();
  }

  public static Slot bank(int index) {
    return BANK.toBuilder().setIndex(index).build();
  }

  public static Slot gear(String id) {
    return GEAR.toBuilder().setGear(id).build();
  }

  public static Slot aside(int index) {
    return Slot.newBuilder().setPlace(Place.PLACE_ASIDE).setIndex(index).build();
  }

  public static Pick pick(Slot slot, long count) {
    return Pick.newBuilder().setSlot(slot).setCount(count).build();
  }

  public static Amount amount(String goods, long count) {
    return Amount.newBuilder().setGoods(goods).setCount(count).build();
  }

  /** Do not clear what it has heard; call {@link #forget}. */
  public Performer performer() {
    return performer;
  }

  public int id() {
    return performer.actor().id();
  }

  public long characterId() {
    return performer.stored().characterId();
  }

  /** Names an NPC in its actions from now on. */
  public Shopper by(int npcId) {
    npc = npcId;
    return this;
  }

  public void relog() {
    performer.leave();
    enter();
  }

  /** Waits, too, for whatever entering has changed to be committed. */
  public void enter() {
    performer.enter();
    rehearsal.tick();
  }

  public View view() {
    for (; viewed < performer.heard().size(); viewed++) {
      view.hear(performer.heard().get(viewed));
    }
    return view;
  }

  /** Messages of one kind, since it last forgot. */
  public <T> List<T> heard(Predicate<Envelope> has, Function<Envelope, T> get) {
    return performer.heard().stream().skip(forgotten).filter(has).map(get).toList();
  }

  public void forget() {
    forgotten = performer.heard().size();
  }

  /** Null if the slot is empty. */
  public Stack at(Slot slot) {
    return view().stacks.get(slot);
  }

  /** One place, as in "0: 3 herb, 2: sword" or "hand: sword". */
  public String in(Slot place) {
    return view().stacks.entrySet().stream()
        .filter(held -> held.getKey().getPlace() == place.getPlace())
        .sorted(
            Map.Entry.comparingByKey(
                Comparator.comparingInt(Slot::getIndex).thenComparing(Slot::getGear)))
        .map(held -> describe(held.getKey(), held.getValue()))
        .collect(Collectors.joining(", "));
  }

  /** The first slot of the bag that holds an item. */
  public Slot slotOf(String item) {
    return inBag(item)
        .map(Map.Entry::getKey)
        .min(Comparator.comparingInt(Slot::getIndex))
        .orElseThrow();
  }

  /** How many of an item are in the bag, or how much of a currency can be spent. */
  public long count(String goods) {
    return view().money.getOrDefault(goods, 0L)
        + inBag(goods).mapToLong(held -> held.getValue().getCount()).sum();
  }

  public int health() {
    return status().getPools(0).getPoints();
  }

  public int mostHealth() {
    return status().getPools(0).getMax();
  }

  /** Does to it what a script could, in a tick of its own. */
  public void suffer(Consumer<Entity> deed) {
    long serial = performer.actor().serial();
    rehearsal.direct(zone -> deed.accept(zone.entity(serial)));
  }

  public void hurt(int points) {
    suffer(entity -> entity.damage(points, null));
  }

  /** Why its last action was refused. */
  public String reason() {
    return reason;
  }

  public Verdict act(Action.Builder action) {
    ActionResult result = performer.act(action);
    reason = result.getMessage();
    return result.getVerdict();
  }

  public Action.Builder moving(Pick from, Slot to) {
    return Action.newBuilder()
        .setInventoryMove(InventoryMove.newBuilder().setFrom(from).setTo(to).setNpc(npc));
  }

  public Verdict move(Slot from, long count, Slot to) {
    return act(moving(pick(from, count), to));
  }

  /** Moves a whole stack. */
  public Verdict move(Slot from, Slot to) {
    return move(from, at(from).getCount(), to);
  }

  public Verdict equip(String item) {
    return move(slotOf(item), GEAR);
  }

  public static Action.Builder using(Slot slot, int target) {
    return Action.newBuilder()
        .setInventoryUse(InventoryUse.newBuilder().setItem(pick(slot, 1)).setTarget(target));
  }

  public Verdict use(String item) {
    return act(using(slotOf(item), 0));
  }

  public Verdict discard(Slot slot, long count) {
    return act(
        Action.newBuilder()
            .setInventoryDiscard(InventoryDiscard.newBuilder().setItem(pick(slot, count))));
  }

  public Verdict sort(Slot place) {
    return act(
        Action.newBuilder()
            .setInventorySort(InventorySort.newBuilder().setPlace(place.getPlace()).setNpc(npc)));
  }

  public Verdict expand(Slot place, int slots) {
    return act(
        Action.newBuilder()
            .setInventoryExpand(
                InventoryExpand.newBuilder()
                    .setPlace(place.getPlace())
                    .setSlots(slots)
                    .setNpc(npc)));
  }

  public Verdict openBank() {
    return act(Action.newBuilder().setOpenBank(OpenBank.newBuilder().setNpc(npc)));
  }

  public Verdict deposit(String currency, long count) {
    return bankMoney(amount(currency, count), false);
  }

  public Verdict withdraw(String currency, long count) {
    return bankMoney(amount(currency, count), true);
  }

  public Action.Builder buying(Amount... basket) {
    return Action.newBuilder().setBuy(Buy.newBuilder().setNpc(npc).addAllBasket(List.of(basket)));
  }

  public Verdict buy(String item, long count) {
    return act(buying(amount(item, count)));
  }

  public Verdict sell(Pick... picks) {
    return act(
        Action.newBuilder().setSell(Sell.newBuilder().setNpc(npc).addAllItems(List.of(picks))));
  }

  public Verdict buyBack(int receipt) {
    return act(
        Action.newBuilder().setBuyBack(BuyBack.newBuilder().setNpc(npc).setReceipt(receipt)));
  }

  private Status status() {
    return rehearsal.world().status(performer.actor());
  }

  private Verdict bankMoney(Amount amount, boolean withdraw) {
    return act(
        Action.newBuilder()
            .setBankMoney(
                BankMoney.newBuilder().setAmount(amount).setWithdraw(withdraw).setNpc(npc)));
  }

  private Stream<Map.Entry<Slot, Stack>> inBag(String item) {
    return view().stacks.entrySet().stream()
        .filter(held -> held.getKey().getPlace() == Place.PLACE_BAG)
        .filter(held -> held.getValue().getItem().equals(item));
  }

  private static String describe(Slot slot, Stack stack) {
    return (slot.hasIndex() ? String.valueOf(slot.getIndex()) : slot.getGear())
        + ": "
        + (stack.getId() == 0 ? stack.getCount() + " " : "")
        + stack.getItem();
  }
}
