package dev.throng.client.play;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.InventoryUpdate;
import dev.throng.protocol.message.TradeCancel;
import dev.throng.protocol.message.TradeConfirm;
import dev.throng.protocol.message.TradeLock;
import dev.throng.protocol.message.TradeOffer;
import dev.throng.protocol.message.TradeRequest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Trade with another player: both ask, both offer, both lock, both confirm. */
public final class Trading {
  /**
   * A trade or an invitation, as of its latest change.
   *
   * @param revision it changes with each offer, so that nobody agrees to what they have not seen
   * @param message why it was cancelled or its locks were cleared, for people, in English
   */
  public record Trade(
      State state,
      int partnerId,
      String partnerName,
      int revision,
      Side mine,
      Side theirs,
      String message,
      int session) {}

  /**
   * While it is {@code SETTLING}, both have confirmed and the database has yet to. One whose
   * session ended after the player had confirmed is {@code IN_DOUBT}: it was done wholly or not at
   * all, and the belongings will show which.
   */
  public enum State {
    INVITING,
    INVITED,
    OPEN,
    SETTLING,
    COMPLETED,
    CANCELLED,
    IN_DOUBT
  }

  /** What one player offers. Only one's own side has the slots that its items are in. */
  public record Side(
      List<Stack> items,
      List<Slot> slots,
      Map<String, Long> money,
      boolean locked,
      boolean confirmed) {}

  private final Desk desk;
  private final Audience<Trade> changes = new Audience<>(1);
  private @Nullable Trade current;

  /** The latest that the player has sent a confirmation of, which the server may have taken. */
  private volatile @Nullable Trade confirmed;

  Trading(Desk desk) {
    this.desk = desk;
  }

  /** The trade or invitation that is not yet over. */
  public Optional<Trade> current() {
    return desk.find(() -> current);
  }

  /** Invites a player, or accepts that player's invitation. */
  public CompletableFuture<Result> request(int playerId) {
    return desk.act(
        Action.newBuilder().setTradeRequest(TradeRequest.newBuilder().setPlayer(playerId)));
  }

  /** Replaces the player's side. */
  public CompletableFuture<Result> offer(List<Pick> items, Map<String, Long> money) {
    var offer =
        TradeOffer.newBuilder().addAllItems(Pick.toWire(items)).addAllMoney(Amounts.write(money));
    return desk.act(Action.newBuilder().setTradeOffer(offer));
  }

  /** Like {@link #confirm}, it is refused if either side has changed since the trade was read. */
  public CompletableFuture<Result> lock(Trade seen) {
    return desk.actIn(
        seen.session(),
        Action.newBuilder().setTradeLock(TradeLock.newBuilder().setRevision(seen.revision())));
  }

  /** The goods have changed hands once the trade is {@code COMPLETED}, and not before. */
  public CompletableFuture<Result> confirm(Trade seen) {
    confirmed = seen;
    var confirm = TradeConfirm.newBuilder().setRevision(seen.revision());
    return desk.actIn(seen.session(), Action.newBuilder().setTradeConfirm(confirm));
  }

  /** Ends a trade, or withdraws or declines an invitation. */
  public CompletableFuture<Result> cancel() {
    return desk.act(Action.newBuilder().setTradeCancel(TradeCancel.getDefaultInstance()));
  }

  /** Sets what is told of each change, starting with the last that came before. */
  public void onChange(Consumer<Trade> action) {
    desk.locked(() -> changes.set(action));
  }

  /** The server will say no more of the last session's trade, so its end is told here. */
  void forget() {
    Trade last = current;
    current = null;
    if (last != null) {
      State end =
          last.mine().confirmed() || isSameOffer(last, confirmed)
              ? State.IN_DOUBT
              : State.CANCELLED;
      changes.tell(
          new Trade(
              end,
              last.partnerId(),
              last.partnerName(),
              last.revision(),
              last.mine(),
              last.theirs(),
              "You are no longer where you were trading.",
              last.session()));
    }
  }

  void heard(Envelope message) {
    if (message.hasTrade()) {
      Trade trade = tradeOf(message.getTrade());
      current = trade.state() == State.COMPLETED || trade.state() == State.CANCELLED ? null : trade;
      changes.tell(trade);
    }
  }

  private static boolean isSameOffer(Trade one, @Nullable Trade other) {
    return other != null
        && one.session() == other.session()
        && one.partnerId() == other.partnerId()
        && one.revision() == other.revision();
  }

  private Trade tradeOf(dev.throng.protocol.message.Trade it) {
    return new Trade(
        switch (it.getState()) {
          case INVITING -> State.INVITING;
          case INVITED -> State.INVITED;
          case OPEN -> State.OPEN;
          case SETTLING, UNRECOGNIZED -> State.SETTLING; // It asks nothing of the player.
          case COMPLETED -> State.COMPLETED;
          case CANCELLED -> State.CANCELLED;
        },
        it.getPartner(),
        it.getPartnerName(),
        it.getRevision(),
        sideOf(it.getMine()),
        sideOf(it.getTheirs()),
        it.getMessage(),
        desk.session());
  }

  private static Side sideOf(dev.throng.protocol.message.Trade.Side it) {
    var items = new ArrayList<Stack>(it.getItemsCount());
    var slots = new ArrayList<Slot>(it.getItemsCount());
    for (InventoryUpdate.Content content : it.getItemsList()) {
      items.add(Stack.of(content.getStack()));
      Slot slot = content.hasSlot() ? Slot.of(content.getSlot()) : null;
      if (slot != null) {
        slots.add(slot);
      }
    }
    return new Side(
        Collections.unmodifiableList(items),
        Collections.unmodifiableList(slots),
        it.getMoneyMap(),
        it.getLocked(),
        it.getConfirmed());
  }
}
