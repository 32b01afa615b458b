package dev.throng.cli.soak.crowd;

import dev.throng.client.Renewal;
import dev.throng.client.Ticket;
import dev.throng.client.auth.BotTickets.Issued;
import dev.throng.client.auth.BotTickets.Wanted;
import dev.throng.client.core.ClientCore;
import dev.throng.client.core.Ending;
import dev.throng.client.core.GameListener;
import dev.throng.client.core.view.View;
import dev.throng.client.game.GameClient;
import dev.throng.client.play.Travel;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One game of one bot, through as many sessions as its SDK finds. It counts what befalls them. */
final class Login implements GameListener {
  private static final int LOOK_EVERY_MS = 10;

  /** The second comes of an entry that the bot had given up on, and that a node then got to. */
  private static final Set<Reason> FAIR_ENDINGS = Set.of(Reason.LEFT, Reason.LOGGED_IN_ELSEWHERE);

  final String name;
  final GameClient client;

  private final int bot;
  private final Venue venue;
  private final Score score;
  private final CompletableFuture<?> ended;
  private volatile @Nullable Visitor visitor;
  private volatile int node;
  private volatile boolean superseded;
  private volatile @Nullable Long awaySinceNanos;

  // The client's lock guards these.
  private @Nullable CompletableFuture<Issued> renewing;
  private boolean departing;

  /** It connects at once. */
  Login(Venue venue, Issued issued, Memory memory) {
    this.venue = venue;
    score = venue.score();
    bot = issued.index();
    name = issued.name();
    client = new GameClient(venue.network(), renewable(issued.ticket()), new View(), this);
    ended = client.ended();
    String bag = Visitor.bagOf(name);
    client.inventory().onChange(has -> has.bag().forEach(pick -> memory.see(bag, pick.stack())));
    client.start();
  }

  /** The game port of the node that it last heard from. */
  int node() {
    return node;
  }

  boolean isOver() {
    return ended.isDone();
  }

  boolean hasEntered() {
    return visitor != null;
  }

  /** Waits until it is in a session and knows what is about. Null if the game ends first. */
  @Nullable Visitor awaitSession() throws InterruptedException {
    var patience = new Patience("a session, with its bag and its vendor");
    while (!isOver()) {
      Visitor latest = visitor;
      if (latest != null && latest.hasLookedAround()) {
        return latest;
      }
      patience.pause(LOOK_EVERY_MS);
    }
    return null;
  }

  /** Returns once the game is over. */
  void leave() throws InterruptedException {
    client.leave();
    Patience.await(ended, "a game to end");
  }

  /** It keeps to the session that it has, and seeks no other. */
  void supersede() {
    superseded = true;
  }

  /** Starts the clock, if that is its node. */
  void nodeIsKilled(int port) {
    if (node == port && !superseded) {
      awaySinceNanos = System.nanoTime();
    }
  }

  boolean isAway() {
    return awaySinceNanos != null && !isOver() && !superseded;
  }

  @Override
  public void entered(Entered entered) {
    Visitor last = visitor;
    int from = node;
    node = port();
    Travel.Zone zone = client.travel().zone();
    if (last != null) {
      last.end();
      countArrival(last.zone, zone, from != node);
    }
    Long since = awaySinceNanos;
    if (since != null) {
      score.away(Duration.ofNanos(System.nanoTime() - since));
      awaySinceNanos = null;
    }
    departing = false;
    visitor = new Visitor(this, zone);
  }

  @Override
  public void heard(Envelope message) {
    departing = message.hasDeparting() || (departing && !message.hasTravelRefused());
    if (node != port()) {
      node = port();
      score.count(Event.LIVE_MOVE);
    }
  }

  @Override
  public void travelling() {
    endSession();
  }

  @Override
  public void interrupted() {
    departing = false;
    if (!venue.cluster()) {
      client.leave(); // The only server is dead, and the next will have other ports.
    }
  }

  @Override
  public void ended(Ending ending) {
    endSession();
    if (venue.cluster() && hasEntered() && !superseded && !FAIR_ENDINGS.contains(ending.reason())) {
      score.trouble("a bot's SDK did not bring it back: " + ending.message());
    }
  }

  private void endSession() {
    Visitor last = visitor;
    if (last != null) {
      last.end();
    }
  }

  private void countArrival(Travel.Zone from, Travel.Zone to, boolean acrossNodes) {
    if (!departing) {
      score.count(Event.FAILOVER);
      return;
    }
    score.count(Event.JOURNEY);
    if (acrossNodes) {
      score.count(Event.JOURNEY_ACROSS_NODES);
    }
    if (to.instance() != 0) {
      score.count(Event.JOURNEY_TO_INSTANCE);
    } else if (to.map().equals(from.map()) && to.layer() != from.layer()) {
      score.count(Event.JOURNEY_TO_LAYER);
    }
  }

  private int port() {
    return client.read(ClientCore::address).port();
  }

  /** A ticket's own renewer knows only the api node that issued it. */
  private Ticket renewable(Ticket it) {
    Ticket.Renewer renewer = venue.cluster() ? this::renew : null;
    return new Ticket(
        it.host(), it.port(), it.tls(), "", it.enterToken(), it.characterId(), "", renewer);
  }

  private CompletableFuture<Renewal> renew() {
    if (renewing != null) {
      renewing.cancel(false);
    }
    Renewal denied = new Renewal.Denied(Reason.LOGGED_IN_ELSEWHERE, "it has logged in again");
    if (superseded) {
      return CompletableFuture.completedFuture(denied);
    }
    renewing = venue.turnstile().ticketFor(new Wanted(bot, null, null));
    var answer = new CompletableFuture<Renewal>();
    var _ =
        renewing.thenAccept(
            issued -> answer.complete(superseded ? denied : new Renewal.Granted(issued.ticket())));
    return answer;
  }
}
