package dev.throng.engine.trade;

import dev.throng.engine.Actor;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.showcase.Showcase;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.InventoryUpdate;
import dev.throng.protocol.message.Trade;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Shows players their trades. However many steps a tick holds, each player gets one message for
 * them, and then the answers; so a client that has its answer has the revision too.
 */
final class Windows {
  private final Stage stage;
  private final Books books;
  private final Showcase showcase;
  private final Slots<Seat> seats;
  private final Set<Actor> changed = new LinkedHashSet<>();
  private final List<Request> accepted = new ArrayList<>();

  Windows(Stage stage, Books books, Showcase showcase, Slots<Seat> seats) {
    this.stage = stage;
    this.books = books;
    this.showcase = showcase;
    this.seats = seats;
  }

  static Envelope wrap(Trade.Builder trade) {
    return Envelope.newBuilder().setTrade(trade).build();
  }

  /** For one with an invitation or an open trade. */
  void refresh(Actor player) {
    changed.add(player);
  }

  Ruling accept(Request request) {
    accepted.add(request);
    return Ruling.LATER;
  }

  /** Tells at once what the next invitation must not hide. */
  void close(Actor player, Trade.Builder last) {
    changed.remove(player);
    stage.tell(player, wrap(last));
  }

  void report() {
    if (!changed.isEmpty() || !accepted.isEmpty()) {
      changed.forEach(player -> stage.tell(player, wrap(show(player))));
      changed.clear();
      accepted.forEach(request -> books.answer(request, Ruling.DONE));
      accepted.clear();
    }
  }

  /** The offers are in it only while the trade is open. */
  Trade.Builder show(Actor player) {
    Seat seat = seats.of(player);
    Trade.Builder trade =
        Trade.newBuilder()
            .setState(seat.state)
            .setPartner(seat.partnerId)
            .setPartnerName(seat.partnerName)
            .setRevision(seat.revision)
            .setMessage(seat.message);
    seat.message = "";
    if (seat.state == Trade.State.OPEN) {
      Seat theirs = Objects.requireNonNull(seats.get(seat.partnerId));
      trade.setMine(show(player, seat, true)).setTheirs(show(player, theirs, false));
    }
    return trade;
  }

  private Trade.Side show(Actor viewer, Seat seat, boolean own) {
    Trade.Side.Builder side =
        Trade.Side.newBuilder().setLocked(seat.locked).setConfirmed(seat.confirmed);
    for (Offer.Items some : seat.offer.items()) {
      var content =
          InventoryUpdate.Content.newBuilder().setStack(showcase.show(viewer, some.stack()));
      side.addItems(own ? content.setSlot(Showcase.show(some.slot())) : content);
    }
    for (Stack amount : seat.offer.money()) {
      side.putMoney(amount.item(), amount.count());
    }
    return side.build();
  }
}
