package dev.throng.client.social;

import dev.throng.client.play.Audience;
import dev.throng.client.play.Desk;
import dev.throng.client.play.Pick;
import dev.throng.client.play.Result;
import dev.throng.client.play.Stack;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Amount;
import dev.throng.protocol.message.GuildBankDeposit;
import dev.throng.protocol.message.GuildBankOpen;
import dev.throng.protocol.message.GuildBankWithdraw;
import dev.throng.protocol.message.InventoryUpdate;
import dev.throng.protocol.message.Slot;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The bank of the player's guild. An action's result waits for the commit, and an NPC's id is 0
 * where the game needs none.
 */
public final class GuildBank {
  /**
   * The bank as it was a moment ago.
   *
   * @param items the slots that are not empty
   * @param allowance what the player may still take today; null if there is no limit
   * @param log the latest, newest first
   */
  public record Contents(
      int slots,
      List<Lot> items,
      Map<String, Long> money,
      @Nullable Allowance allowance,
      List<Entry> log) {

    /** The first slot that has this item. */
    public Optional<Lot> find(String item) {
      return items.stream().filter(it -> it.stack.item().equals(item)).findFirst();
    }
  }

  /**
   * A slot as the client saw it, and how many of its items are meant. A withdrawal is refused as
   * {@code CHANGED} if something else is there by then.
   */
  public record Lot(int index, Stack stack, long count) {
    /** Part of the stack. */
    public Lot some(long howMany) {
      return new Lot(index, stack, howMany);
    }
  }

  /** So many items, and so much of each currency. */
  public record Allowance(long items, Map<String, Long> money) {}

  /** What a member put in, or took out if the count is below zero. */
  public record Entry(String name, String goods, long count, Instant at) {}

  private final Desk desk;
  private final Audience<Contents> changes = new Audience<>(0);
  private final List<Lot> parts = new ArrayList<>();
  private volatile @Nullable Contents contents;

  GuildBank(Desk desk) {
    this.desk = desk;
  }

  /**
   * It follows others' changes for five minutes after each use of the bank, and is empty until the
   * first.
   */
  public Optional<Contents> contents() {
    return Optional.ofNullable(contents);
  }

  /** Asks for the {@link #contents}. */
  public CompletableFuture<Result> open(int npcId) {
    return desk.act(Action.newBuilder().setGuildBankOpen(GuildBankOpen.newBuilder().setNpc(npcId)));
  }

  public CompletableFuture<Result> deposit(Pick items, int npcId) {
    return deposit(GuildBankDeposit.newBuilder().setItem(Desk.wire(items)).setNpc(npcId));
  }

  public CompletableFuture<Result> deposit(String currency, long amount, int npcId) {
    return deposit(GuildBankDeposit.newBuilder().setMoney(money(currency, amount)).setNpc(npcId));
  }

  public CompletableFuture<Result> withdraw(Lot items, int npcId) {
    var pick =
        dev.throng.protocol.message.Pick.newBuilder()
            .setSlot(Slot.newBuilder().setIndex(items.index))
            .setCount(items.count)
            .setItem(items.stack.item())
            .setId(items.stack.id());
    return withdraw(GuildBankWithdraw.newBuilder().setItem(pick).setNpc(npcId));
  }

  public CompletableFuture<Result> withdraw(String currency, long amount, int npcId) {
    return withdraw(GuildBankWithdraw.newBuilder().setMoney(money(currency, amount)).setNpc(npcId));
  }

  /** Sets what is given the contents whenever they come. */
  public void onChange(Consumer<Contents> action) {
    desk.locked(() -> changes.set(action));
  }

  /** The rest of them will never come. */
  void forgetParts() {
    parts.clear();
  }

  void forget() {
    contents = null;
  }

  void heard(dev.throng.protocol.message.GuildBank news) {
    news.getItemsList().forEach(it -> parts.add(lotOf(it)));
    if (news.getMore()) {
      return;
    }
    var allowance = news.getAllowance();
    var next =
        new Contents(
            news.getSlots(),
            List.copyOf(parts),
            news.getMoneyMap(),
            news.hasAllowance()
                ? new Allowance(allowance.getItems(), allowance.getMoneyMap())
                : null,
            news.getLogList().stream().map(GuildBank::entryOf).toList());
    parts.clear();
    contents = next;
    changes.tell(next);
  }

  private CompletableFuture<Result> deposit(GuildBankDeposit.Builder deposit) {
    return desk.act(Action.newBuilder().setGuildBankDeposit(deposit));
  }

  private CompletableFuture<Result> withdraw(GuildBankWithdraw.Builder withdrawal) {
    return desk.act(Action.newBuilder().setGuildBankWithdraw(withdrawal));
  }

  private static Amount.Builder money(String currency, long amount) {
    return Amount.newBuilder().setGoods(currency).setCount(amount);
  }

  private static Lot lotOf(InventoryUpdate.Content it) {
    Stack stack = Desk.stackOf(it.getStack());
    return new Lot(it.getSlot().getIndex(), stack, stack.count());
  }

  private static Entry entryOf(dev.throng.protocol.message.GuildBank.Entry it) {
    Amount goods = it.getGoods();
    return new Entry(
        it.getName(), goods.getGoods(), goods.getCount(), Instant.ofEpochMilli(it.getAtMs()));
  }
}
