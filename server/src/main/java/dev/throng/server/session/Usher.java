package dev.throng.server.session;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.Output;
import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.message.TravelRefused;
import dev.throng.protocol.movement.Position;
import dev.throng.server.link.Farewells;
import dev.throng.server.replication.Viewer;
import dev.throng.server.zone.Address;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Loss;
import dev.throng.server.zone.Landing;
import dev.throng.server.zone.Routing;
import dev.throng.server.zone.Seats;
import dev.throng.server.zone.Ticket;
import dev.throng.server.zone.Whereabouts;
import dev.throng.server.zone.Zone;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Takes a new session's character from the store into a zone, or sends it to the node that has its
 * zone.
 *
 * <pre>
 * claim, and recall it from another node -> find its zone -> join -> Entered
 * </pre>
 *
 * <p>The session may end between any two steps, so each first looks whether it has.
 */
final class Usher {
  /** Each waits a second or two for an answer, and together they outlast the usual lease. */
  private static final int MOST_RECALLS = 5;

  /** Nodes whose versions of the game disagree could send a character to and fro for ever. */
  private static final int MOST_DETOURS = 4;

  private final Wiring wiring;
  private final Executor thread;
  private final Zones zones;
  private final Roster roster;
  private final Transit transit;
  private final Welcome welcome;
  private final Farewells farewells;

  Usher(
      Wiring wiring,
      Zones zones,
      Roster roster,
      Transit transit,
      Welcome welcome,
      Farewells farewells) {
    this.wiring = wiring;
    this.thread = wiring.thread();
    this.zones = zones;
    this.roster = roster;
    this.transit = transit;
    this.welcome = welcome;
    this.farewells = farewells;
  }

  /** Completes once the session has entered or ended. */
  CompletableFuture<Void> bringIn(Session session) {
    Session lingering = roster.inZone(session.ticket.accountId());
    return lingering != null
        ? end(session, farewells.stillInWorld(roster.lingerLeftMs(lingering)))
        : claim(session, 0);
  }

  /** Hands a character's news to the network thread. */
  Zone.Escort escortOf(Session session) {
    return new Zone.Escort() {
      @Override
      public void lost(Loss why) {
        thread.execute(() -> roster.end(session, farewells.of(why)));
      }

      @Override
      public void travels(Output.Travel travel) {
        thread.execute(() -> transit.begin(session, travel));
      }
    };
  }

  private CompletableFuture<Void> claim(Session session, int recalls) {
    if (session.ended) {
      return completedFuture(null);
    }
    session.claimed = true;
    return then(
        session,
        wiring
            .services()
            .seats()
            .claim(session.node, session.ticket.accountId(), session.ticket.characterId()),
        admission ->
            switch (admission) {
              case Seats.Gone _ -> end(session, Farewells.CHARACTER_DELETED);
              // The seat may be that of a later login, which this one must not turn out.
              case Seats.Held held -> ifLoggedIn(session, () -> recall(session, held, recalls));
              case Seats.Admitted(Claim claim) -> confirmLogin(session, claim);
            });
  }

  /** Silence is a reason to claim again as well, since that node may have been reaped by now. */
  private CompletableFuture<Void> recall(Session session, Seats.Held held, int recalls) {
    if (recalls == MOST_RECALLS) {
      return end(session, farewells.heldElsewhere());
    }
    return then(
        session,
        wiring.cluster().recall(session.ticket.accountId(), held).exceptionally(_ -> 0L),
        lingersMs ->
            lingersMs > 0
                ? end(session, farewells.stillInWorld(lingersMs))
                : claim(session, recalls + 1));
  }

  /** A logout ends the login and then looks for the seat, so either it or this sees the other. */
  private CompletableFuture<Void> confirmLogin(Session session, Claim claim) {
    session.fence = claim.fence();
    return ifLoggedIn(session, () -> follow(session, claim, session.ticket));
  }

  private CompletableFuture<Void> ifLoggedIn(
      Session session, Supplier<CompletableFuture<Void>> next) {
    return then(
        session,
        wiring.tickets().isLoggedIn(session.ticket),
        loggedIn -> loggedIn ? next.get() : end(session, Farewells.LOGGED_OUT));
  }

  private CompletableFuture<Void> follow(Session session, Claim claim, Ticket ticket) {
    Whereabouts wanted =
        ticket.binding()
            ? Whereabouts.in(ticket.zone(), null, claim.whereabouts().back())
            : claim.whereabouts();
    // The character may have travelled since its ticket was issued.
    if (!wanted.isIn(ticket.zone(), startMap())) {
      return reroute(session, claim, ticket, wanted);
    }
    // A zone that never opens must not keep the seat, or a turn to enter, of one who has given up.
    CompletableFuture<Zones.Opening> givenUp = session.over.thenApply(_ -> new Zones.Elsewhere());
    return then(
        session,
        zones.open(ticket.zone()).applyToEither(givenUp, opening -> opening),
        opening ->
            switch (opening) {
              case Zones.Open(Hosted home)
                  when !ticket.squeezes() && home.isFull(zones.copiesOf(home)) ->
                  then(
                      session,
                      wiring.cluster().recount(home.id, home.accounts(), ticket.accountId()),
                      _ -> reroute(session, claim, ticket, wanted));
              case Zones.Open(Hosted home) when home.takesPlayers() && !home.isBarred() ->
                  join(session, claim, home);
              case Zones.Open _, Zones.Elsewhere _ -> reroute(session, claim, ticket, wanted);
              case Zones.Broken _ -> reroute(session, claim, ticket, wanted.refuge());
            });
  }

  private CompletableFuture<Void> reroute(
      Session session, Claim claim, Ticket ticket, Whereabouts wanted) {
    if (ticket.detours() >= MOST_DETOURS) {
      return end(session, farewells.noZone());
    }
    return then(
        session,
        wiring.cluster().route(ticket.realm(), ticket.accountId(), wanted),
        routing ->
            switch (routing) {
              case Routing.Refused(TravelRefused.Reason why) ->
                  end(
                      session,
                      why == TravelRefused.Reason.FULL ? farewells.zoneFull() : farewells.noZone());
              case Routing.To to -> {
                boolean binding = !claim.whereabouts().isIn(to.zone(), startMap());
                Ticket next = ticket.detourTo(to.zone(), binding);
                yield to.node() == session.node
                    ? follow(session, claim, next)
                    : sendOn(session, next, to.address());
              }
            });
  }

  private CompletableFuture<Void> sendOn(Session session, Ticket next, Address address) {
    return then(
        session,
        wiring.tickets().issue(next),
        token -> end(session, Farewells.travelling(address, token)));
  }

  private CompletableFuture<Void> join(Session session, Claim claim, Hosted home) {
    Landing usual = Landing.of(claim, home.id, startMap());
    Position placeAt = session.ticket.placeAt();
    Landing landing = placeAt == null ? usual : usual.at(placeAt);
    roster.expectSave(session, home);
    return home.zone
        .join(claim, landing, escortOf(session))
        .thenAcceptAsync(joined -> arrive(session, claim, landing, joined), thread);
  }

  /** Even a session that has ended meanwhile must know of its character, to take it out again. */
  private void arrive(
      Session session, Claim claim, Landing landing, Optional<Output.Joined> joined) {
    if (joined.isEmpty()) {
      roster.end(
          session, session.home().zone.hasEnded() ? farewells.fault() : farewells.realmFull());
      return;
    }
    int rate = wiring.settings().snapshotsPerSecond();
    var viewer = new Viewer(joined.get().entityId(), wiring.game().viewDistanceMm(), rate);
    session.arrival =
        new Session.Arrival(
            claim.name(), claim.identity().kind(), claim.level(), joined.get(), viewer, landing);
    Connection connection = session.connection;
    if (connection != null) {
      session.home().round.add(session);
      welcome.send(session, connection, false);
    }
    if (!session.ended) {
      Lodging.admit(wiring, roster, session, false);
    }
  }

  /** Takes the next step on the network thread, unless the session has ended by then. */
  private <T> CompletableFuture<Void> then(
      Session session, CompletableFuture<T> awaited, Function<T, CompletableFuture<Void>> next) {
    return awaited.thenComposeAsync(
        result -> session.ended ? completedFuture(null) : next.apply(result), thread);
  }

  private CompletableFuture<Void> end(Session session, Disconnect why) {
    roster.end(session, why);
    return completedFuture(null);
  }

  private String startMap() {
    return wiring.game().startMap().name();
  }
}
