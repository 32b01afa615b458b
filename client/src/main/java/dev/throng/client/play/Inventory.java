package dev.throng.client.play;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.BankMoney;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.InventoryDiscard;
import dev.throng.protocol.message.InventoryExpand;
import dev.throng.protocol.message.InventoryMove;
import dev.throng.protocol.message.InventorySort;
import dev.throng.protocol.message.InventoryUse;
import dev.throng.protocol.message.OpenBank;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The player's bag, gear, bank and money. It shows only what the database holds, and an action's
 * changes are here before its result. An NPC's id is 0 where the game needs none.
 */
public final class Inventory {
  /** Goods that have come from elsewhere, for a reason such as {@code loot} or {@code quest}. */
  public record Gain(String reason, Map<String, Long> goods) {}

  private final Desk desk;
  private final Map<String, ItemKind> kinds = new HashMap<>();
  private final Audience<Belongings> changes = new Audience<>(0);
  private final Audience<Gain> gains = new Audience<>(Audience.KEPT_UNHEARD);
  private Holdings holdings = new Holdings();
  private @Nullable Economy economy;

  Inventory(Desk desk) {
    this.desk = desk;
  }

  /** It is empty for a moment after each arrival, and stays so in a game with no goods. */
  public Optional<Belongings> belongings() {
    return desk.find(() -> holdings.belongings());
  }

  /** All that is in one slot. */
  public Optional<Pick> at(Slot slot) {
    return desk.find(() -> holdings.at(slot));
  }

  public Optional<Economy> economy() {
    return desk.find(() -> economy);
  }

  /**
   * That of any item which the server has named. After a reload each stays until it is replaced, so
   * whatever this SDK shows has one.
   */
  public Optional<ItemKind> kind(String item) {
    return desk.find(() -> kinds.get(item));
  }

  /** Moves, swaps, splits, merges, equips or unequips. */
  public CompletableFuture<Result> move(Pick from, Slot to) {
    return move(from, to, 0);
  }

  /** The same by a banker, to deposit or withdraw. */
  public CompletableFuture<Result> move(Pick from, Slot to, int npcId) {
    var move = InventoryMove.newBuilder().setFrom(from.toWire()).setTo(to.toWire()).setNpc(npcId);
    return desk.act(Action.newBuilder().setInventoryMove(move));
  }

  public CompletableFuture<Result> use(Pick item) {
    return use(item, 0);
  }

  /** Uses one of the items on someone. */
  public CompletableFuture<Result> use(Pick item, int targetId) {
    var use = InventoryUse.newBuilder().setItem(item.some(1).toWire()).setTarget(targetId);
    return desk.act(Action.newBuilder().setInventoryUse(use));
  }

  /** Destroys them. */
  public CompletableFuture<Result> discard(Pick items) {
    var discard = InventoryDiscard.newBuilder().setItem(items.toWire());
    return desk.act(Action.newBuilder().setInventoryDiscard(discard));
  }

  public CompletableFuture<Result> sort(Slot.Place place, int npcId) {
    var sort = InventorySort.newBuilder().setPlace(place.toWire()).setNpc(npcId);
    return desk.act(Action.newBuilder().setInventorySort(sort));
  }

  /** Buys the next expansion, unless the space has grown since it was read. */
  public CompletableFuture<Result> expand(Belongings.Space space, int npcId) {
    var expand =
        InventoryExpand.newBuilder()
            .setPlace(space.place().toWire())
            .setSlots(space.slots())
            .setNpc(npcId);
    return desk.act(Action.newBuilder().setInventoryExpand(expand));
  }

  /** Once this is accepted, the {@link #belongings} include the bank. */
  public CompletableFuture<Result> openBank(int npcId) {
    return desk.act(Action.newBuilder().setOpenBank(OpenBank.newBuilder().setNpc(npcId)));
  }

  public CompletableFuture<Result> deposit(String currency, long amount, int npcId) {
    return bank(currency, amount, false, npcId);
  }

  public CompletableFuture<Result> withdraw(String currency, long amount, int npcId) {
    return bank(currency, amount, true, npcId);
  }

  /** Sets what is given the belongings after each change. */
  public void onChange(Consumer<Belongings> action) {
    desk.locked(() -> changes.set(action));
  }

  /** Sets what is told of each gain, starting with up to 64 that came before. */
  public void onGain(Consumer<Gain> action) {
    desk.locked(() -> gains.set(action));
  }

  /** The kinds stay, for whoever still shows an item. */
  void forget() {
    holdings = new Holdings();
    economy = null;
  }

  void heard(Envelope message) {
    if (message.hasInventoryUpdate()) {
      if (holdings.add(message.getInventoryUpdate()) && changes.isPresent()) {
        belongings().ifPresent(changes::tell);
      }
    } else if (message.hasGained()) {
      var gained = message.getGained();
      gains.tell(new Gain(gained.getReason(), Amounts.read(gained.getGoodsList())));
    } else if (message.hasItemKind()) {
      kinds.put(message.getItemKind().getId(), ItemKind.of(message.getItemKind()));
    } else if (message.hasInventorySetup()) {
      economy = Economy.of(message.getInventorySetup());
    }
  }

  private CompletableFuture<Result> bank(
      String currency, long amount, boolean withdraw, int npcId) {
    var money =
        BankMoney.newBuilder()
            .setAmount(Amounts.of(currency, amount))
            .setWithdraw(withdraw)
            .setNpc(npcId);
    return desk.act(Action.newBuilder().setBankMoney(money));
  }
}
