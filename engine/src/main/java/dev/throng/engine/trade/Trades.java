package dev.throng.engine.trade;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Part;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.inventory.Refusals;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Lot;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.ledger.Transaction;
import dev.throng.engine.showcase.Showcase;
import dev.throng.protocol.message.Trade;
import dev.throng.protocol.message.TradeConfirm;
import dev.throng.protocol.message.TradeLock;
import dev.throng.protocol.message.TradeOffer;
import dev.throng.protocol.message.TradeRequest;
import dev.throng.protocol.message.Verdict;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes pairs of players through offer, lock and confirm. Nothing is held in escrow: each step
 * first checks both offers against the working view, and the last moves them in one transaction.
 */
public final class Trades implements Part {
  private static final String REASON = "trade";
  private static final Ruling.Refused NO_TRADE =
      new Ruling.Refused(Verdict.UNAVAILABLE, "You have no open trade.");
  private static final Ruling.Refused STALE =
      new Ruling.Refused(Verdict.CHANGED, "The trade has changed. Look again.");

  private final transient Stage stage;
  private final transient Books books;
  private final transient Windows windows;
  private final Slots<Seat> seats = new Slots<>();
  private final Tables tables;

  public Trades(Stage stage, Books books, Showcase showcase) {
    this.stage = stage;
    this.books = books;
    windows = new Windows(stage, books, showcase, seats);
    tables = new Tables(stage, books, seats, windows);
  }

  @Override
  public String name() {
    return "trade";
  }

  public Ruling request(Request request, TradeRequest action) {
    Actor player = request.player();
    Actor other = stage.actor(action.getPlayer());
    if (other == null
        || other.isLeaving()
        || other.isDeparting()
        || (other.hidden() && !other.equals(player))) {
      return new Ruling.Refused(Verdict.NO_TARGET, "Nobody is there.");
    }
    Ruling.Refused obstacle = obstacle(player, other);
    if (obstacle != null) {
      return obstacle;
    }
    Seat seat = seatOf(player);
    Seat theirs = seatOf(other);
    if (seat.isTrading()) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, "You are trading already.");
    } else if (seat.isInvitation() && seat.partner == other.serial()) {
      if (seat.state == Trade.State.INVITED) {
        tables.open(player);
      }
      return windows.accept(request);
    } else if (theirs.isTrading() || theirs.isInvitation()) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, other.name() + " is busy.");
    } else if (tables.wouldPester(player, other)) {
      stage.tallies().count("trades.invitations.limited");
      return new Ruling.Refused(Verdict.TOO_OFTEN, "Wait a little before you ask again.");
    }
    if (seat.isInvitation()) {
      tables.cancel(player); // Or an unwanted invitation would keep one from trading.
    }
    tables.invite(player, other);
    return windows.accept(request);
  }

  public Ruling offer(Request request, TradeOffer action) {
    Actor player = request.player();
    Seat seat = openSeat(player);
    if (seat == null) {
      return NO_TRADE;
    }
    Transaction trial = books.begin(request, REASON, "");
    Offer offer = Offer.read(trial, player, action, stage.rules());
    Ruling.Refused refusal = books.check(trial, Books.Bond.FREE);
    if (refusal != null) {
      return refusal;
    }
    seat.reviseOwn(offer);
    seats.of(tables.partnerOf(player)).reviseForeign();
    tables.stir(player);
    return windows.accept(request);
  }

  public Ruling lock(Request request, TradeLock action) {
    Seat seat = openSeat(request.player());
    if (seat == null) {
      return NO_TRADE;
    } else if (action.getRevision() != seat.revision) {
      return STALE;
    }
    seat.locked = true;
    tables.stir(request.player());
    return windows.accept(request);
  }

  /** It need not wait for the partner's lock, since any change takes it back. */
  public Ruling confirm(Request request, TradeConfirm action) {
    Actor player = request.player();
    Seat seat = openSeat(player);
    if (seat == null) {
      return NO_TRADE;
    }
    Actor partner = tables.partnerOf(player);
    Seat theirs = seats.of(partner);
    if (action.getRevision() != seat.revision) {
      return STALE;
    } else if (!seat.locked) {
      return new Ruling.Refused(Verdict.NOT_READY, "Lock the trade first.");
    } else if (seat.offer.isEmpty() && theirs.offer.isEmpty()) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, "Nothing is on offer.");
    }
    seat.confirmed = true;
    tables.stir(player);
    return theirs.confirmed ? settle(request, partner) : windows.accept(request);
  }

  public Ruling cancel(Request request) {
    Seat seat = seatOf(request.player());
    if (seat.state == Trade.State.SETTLING) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, "It is too late to cancel.");
    } else if (!isAtTable(request.player())) {
      return NO_TRADE;
    }
    tables.cancel(request.player());
    return Ruling.DONE;
  }

  public void advance() {
    tables.advance();
  }

  @Override
  public void hear(Happening happening) {
    switch (happening) {
      case Happening.Leaving(Actor actor) when isAtTable(actor) -> tables.review(actor);
      case Happening.Settled settled -> finish(settled);
      default -> {}
    }
  }

  /** After a reload the client has forgotten the kinds of what is on offer. */
  @Override
  public void greet(Actor player) {
    if (isAtTable(player)) {
      windows.refresh(player);
    }
  }

  @Override
  public void report() {
    windows.report();
  }

  @Override
  public void dismiss(Actor actor) {
    seats.remove(actor);
  }

  @Override
  public @Nullable Object inspect(Actor actor) {
    return seats.get(actor.id());
  }

  private Ruling settle(Request request, Actor partner) {
    Actor player = request.player();
    Transaction transaction = swap(request, partner);
    Ruling.Refused refusal = books.check(transaction, Books.Bond.FREE);
    if (refusal != null) {
      reopen(player, refusal);
      // The same steps from the other side give "Your bag" to the right player.
      Transaction mirrored = swap(new Request(partner, 0), player);
      reopen(partner, Objects.requireNonNull(books.check(mirrored, Books.Bond.FREE)));
      stage.tallies().count("trades.refused");
      return refusal;
    }
    List<Actor> both = List.of(player, partner);
    for (Actor each : both) {
      Trade.Builder trade = windows.show(each);
      transaction.tell(each, Windows.wrap(trade.setState(Trade.State.COMPLETED)));
      windows.close(each, trade.setState(Trade.State.SETTLING));
    }
    var staged = (Ruling.Staged) books.submit(transaction);
    tables.clear(player, partner);
    for (Actor each : both) {
      seats.of(each).state = Trade.State.SETTLING;
      seats.of(each).operation = staged.operation();
    }
    stage.tallies().count("trades.agreed");
    return staged;
  }

  /** It lifts both sides before it stows either, so two full bags can swap. */
  private Transaction swap(Request request, Actor partner) {
    Actor player = request.player();
    Transaction transaction = books.begin(request, REASON, "");
    transaction.involve(partner);
    List<Lot> given = seats.of(player).offer.lift(transaction, player);
    List<Lot> taken = seats.of(partner).offer.lift(transaction, partner);
    taken.forEach(lot -> transaction.stow(lot, player));
    given.forEach(lot -> transaction.stow(lot, partner));
    return transaction;
  }

  private void reopen(Actor player, Ruling.Refused why) {
    Seat seat = seats.of(player);
    seat.reviseForeign();
    seat.message = why.message();
  }

  private void finish(Happening.Settled settled) {
    Seat seat = seats.get(settled.player().id());
    if (seat != null
        && seat.state == Trade.State.SETTLING
        && seat.operation == settled.operation()) {
      if (settled.committed()) {
        seat.state = Trade.State.COMPLETED;
      } else {
        tables.close(settled.player(), "The trade could not be saved, and has been undone.");
      }
    }
  }

  private Ruling.@Nullable Refused obstacle(Actor player, Actor other) {
    Ruling.Refused unfit = Refusals.ifUnfit(player);
    if (unfit != null) {
      return unfit;
    } else if (player.hidden() || player.isLeaving()) {
      return new Ruling.Refused(Verdict.UNAVAILABLE, "You cannot trade while you are unseen.");
    } else if (other.equals(player) || !other.isPlayer() || !other.isAlive()) {
      return new Ruling.Refused(Verdict.WRONG_TARGET, "Trade with another living player.");
    } else if (!tables.areNear(player, other)) {
      return new Ruling.Refused(Verdict.OUT_OF_RANGE, other.name() + " is too far away.");
    }
    return null;
  }

  /** The player's seat, if its trade is open after a look at all that this tick has done so far. */
  private @Nullable Seat openSeat(Actor player) {
    if (isAtTable(player)) {
      tables.review(player);
    }
    Seat seat = seatOf(player);
    return seat.state == Trade.State.OPEN ? seat : null;
  }

  private boolean isAtTable(Actor actor) {
    Seat seat = seats.get(actor.id());
    return seat != null && (seat.isInvitation() || seat.state == Trade.State.OPEN);
  }

  private Seat seatOf(Actor player) {
    if (seats.get(player.id()) == null) {
      seats.put(player, new Seat());
    }
    return seats.of(player);
  }
}
