package dev.throng.engine.trade;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.message.Trade;
import dev.throng.protocol.movement.Body;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Seats pairs of players, from the invitation on, and parts those who can no longer trade. */
final class Tables {
  private static final int INVITATION_TICKS = 30 * TICKS_PER_SECOND;
  private static final int IDLE_TICKS = 120 * TICKS_PER_SECOND;

  private final transient Stage stage;
  private final transient Books books;
  private final transient Slots<Seat> seats;
  private final transient Windows windows;
  private final Rebuffs rebuffs = new Rebuffs();

  /** The serial of the one who invited, for each invitation and open trade. */
  private final Set<Long> hosts = new LinkedHashSet<>();

  Tables(Stage stage, Books books, Slots<Seat> seats, Windows windows) {
    this.stage = stage;
    this.books = books;
    this.seats = seats;
    this.windows = windows;
  }

  /** For one with an invitation or an open trade. */
  Actor partnerOf(Actor player) {
    return Objects.requireNonNull(stage.find(seats.of(player).partner));
  }

  boolean areNear(Actor one, Actor other) {
    Body a = one.body();
    Body b = other.body();
    double x = (double) a.x() - b.x();
    double y = (double) a.y() - b.y();
    double z = (double) a.z() - b.z();
    double rangeMm = Units.millimetres(stage.rules().economy().tradeRange());
    return x * x + y * y + z * z <= rangeMm * rangeMm;
  }

  /** A host who is inviting someone else would withdraw that, and so have one more rebuff. */
  boolean wouldPester(Actor host, Actor guest) {
    return rebuffs.bar(host, guest, seats.of(host).state == Trade.State.INVITING ? 1 : 0);
  }

  void invite(Actor host, Actor guest) {
    seat(host, guest, Trade.State.INVITING);
    seat(guest, host, Trade.State.INVITED);
    seats.of(host).deadlineTick = stage.now() + INVITATION_TICKS;
    hosts.add(host.serial());
  }

  void open(Actor guest) {
    seats.of(guest).state = Trade.State.OPEN;
    seats.of(partnerOf(guest)).state = Trade.State.OPEN;
    stage.tallies().count("trades.opened");
    stir(guest);
  }

  /** Follows each step in an open trade. */
  void stir(Actor player) {
    Actor partner = partnerOf(player);
    seats.of(player).deadlineTick = stage.now() + IDLE_TICKS;
    seats.of(partner).deadlineTick = stage.now() + IDLE_TICKS;
    windows.refresh(player);
    windows.refresh(partner);
  }

  /** Ends an invitation or an open trade that is past hope, and clears any offer that is void. */
  void review(Actor player) {
    Actor partner = partnerOf(player);
    if (isLost(player)) {
      loseOne(player);
    } else if (isLost(partner)) {
      loseOne(partner);
    } else if (!areNear(player, partner)) {
      endAlike(player, "You are too far apart.");
    } else {
      reviewOffer(player, partner);
      reviewOffer(partner, player);
    }
  }

  private static boolean isLost(Actor player) {
    return player.isLeaving() || player.isDeparting() || player.hidden() || !player.isAlive();
  }

  /** Ends an invitation or an open trade at a player's wish. */
  void cancel(Actor player) {
    boolean declines = seats.of(player).state == Trade.State.INVITED;
    end(player, "", player.name() + (declines ? " has declined." : " has cancelled."));
  }

  /** Forgets a pair, whose seats go on to settle or have been closed. */
  void clear(Actor player, Actor partner) {
    hosts.remove(player.serial());
    hosts.remove(partner.serial());
    seats.of(player).offer = Offer.NOTHING;
    seats.of(partner).offer = Offer.NOTHING;
  }

  void close(Actor player, String why) {
    Seat seat = seats.of(player);
    seat.state = Trade.State.CANCELLED;
    seat.message = why;
    windows.close(player, windows.show(player));
  }

  void advance() {
    rebuffs.forgetOld(stage.now());
    for (long serial : hosts.isEmpty() ? List.<Long>of() : List.copyOf(hosts)) {
      Actor host = Objects.requireNonNull(stage.find(serial));
      Seat seat = seats.of(host);
      if (stage.now() < seat.deadlineTick) {
        review(host);
      } else {
        endAlike(
            host, seat.isInvitation() ? "The invitation has run out." : "The trade stood idle.");
      }
    }
  }

  private void seat(Actor player, Actor partner, Trade.State state) {
    Seat seat = seats.of(player);
    seat.state = state;
    seat.partner = partner.serial();
    seat.partnerId = partner.id();
    seat.partnerName = partner.name();
    seat.reviseForeign();
    windows.refresh(player);
  }

  private void reviewOffer(Actor player, Actor partner) {
    Seat seat = seats.of(player);
    if (!seat.offer.isEmpty() && !seat.offer.stands(books.working(player), stage.rules())) {
      Seat theirs = seats.of(partner);
      seat.offer = Offer.NOTHING;
      seat.reviseForeign();
      theirs.reviseForeign();
      seat.message = "What you offered has changed, so your offer is withdrawn.";
      theirs.message = player.name() + "'s offer is withdrawn.";
      stage.tallies().count("trades.offers.voided");
      windows.refresh(player);
      windows.refresh(partner);
    }
  }

  /** Hiding reads as leaving, so that it gives nothing away. */
  private void loseOne(Actor player) {
    String fate = player.isAlive() ? " has gone." : " has died.";
    end(player, "You cannot trade now.", player.name() + fate);
  }

  private void endAlike(Actor player, String why) {
    end(player, why, why);
  }

  private void end(Actor player, String toPlayer, String toPartner) {
    Actor partner = partnerOf(player);
    switch (seats.of(player).state) {
      case INVITING -> rebuffs.add(player, partner, stage.now());
      case INVITED -> rebuffs.add(partner, player, stage.now());
      default -> stage.tallies().count("trades.cancelled");
    }
    clear(player, partner);
    close(player, toPlayer);
    close(partner, toPartner);
  }
}
