package dev.throng.server.session;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.message.EnterGame;
import dev.throng.protocol.message.Resume;
import dev.throng.protocol.wire.Frames;
import dev.throng.server.link.Farewells;
import dev.throng.server.zone.Ticket;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes a connection from its first message to a session.
 *
 * <pre>
 * spend the ticket -> take a place in the realm -> await the account's last save here -> Usher
 * </pre>
 *
 * <p>The connection may close between any two steps, so each first looks whether it is still
 * wanted.
 */
final class Entrance {
  private static final Logger LOG = LoggerFactory.getLogger(Entrance.class);
  private static final int COMPLAIN_EVERY_MS = 5_000;

  private final Wiring wiring;
  private final Executor thread;
  private final Zones zones;
  private final Roster roster;
  private final Usher usher;
  private final Porter porter;
  private final Welcome welcome;
  private final Farewells farewells;
  private int entering;
  private long quietUntilMs;

  Entrance(
      Wiring wiring,
      Zones zones,
      Roster roster,
      Usher usher,
      Porter porter,
      Welcome welcome,
      Farewells farewells) {
    this.wiring = wiring;
    this.thread = wiring.thread();
    this.zones = zones;
    this.roster = roster;
    this.usher = usher;
    this.porter = porter;
    this.welcome = welcome;
    this.farewells = farewells;
  }

  void enter(Connection connection, EnterGame request) {
    Session earlier = roster.ofResumeToken(request.getResumeToken());
    if (!speaks(request.getMinVersion(), request.getMaxVersion())) {
      connection.close(Farewells.UNSUPPORTED_VERSION);
    } else if (porter.receives(connection, request.getResumeToken(), true)) {
      return;
    } else if (earlier != null && earlier.ticket.characterId() == request.getCharacterId()) {
      resume(connection, earlier);
    } else if (connection.pass.isWithinLimits() && !isBusy()) {
      redeem(connection, request);
    } else {
      var _ =
          wiring
              .tickets()
              .isForBot(request.getEnterToken(), request.getCharacterId())
              .exceptionally(_ -> false)
              .thenAcceptAsync(bot -> reconsider(connection, request, bot), thread);
    }
  }

  void resume(Connection connection, Resume request) {
    if (!speaks(request.getMinVersion(), request.getMaxVersion())) {
      connection.close(Farewells.UNSUPPORTED_VERSION);
    } else if (!porter.receives(connection, request.getResumeToken(), false)) {
      resume(connection, roster.ofResumeToken(request.getResumeToken()));
    }
  }

  int entering() {
    return entering;
  }

  /** The other half is for those who are still shaking hands. */
  boolean isFillingUp() {
    return 2 * entering >= wiring.settings().limits().entering();
  }

  private void resume(Connection connection, @Nullable Session session) {
    if (session == null || !session.hasEntered()) {
      connection.close(Farewells.NO_SESSION);
    } else if (!connection.pass.isWithinLimits() && !session.ticket.bot()) {
      connection.close(overLimits(connection));
    } else {
      roster.attach(session, connection);
      session.arrival().viewer().reconnected();
      welcome.send(session, connection, true);
    }
  }

  private boolean isBusy() {
    return entering >= wiring.settings().limits().entering();
  }

  /** Whoever is refused here keeps the token, and a bot is not held against its address. */
  private void reconsider(Connection connection, EnterGame request, boolean bot) {
    if (bot) {
      connection.pass.exempt();
    }
    if (!bot && !connection.pass.isWithinLimits()) {
      connection.close(overLimits(connection));
    } else if (isBusy()) {
      connection.close(farewells.busy());
    } else if (!connection.isClosed()) {
      redeem(connection, request);
    }
  }

  private void redeem(Connection connection, EnterGame request) {
    entering++;
    var _ =
        wiring
            .tickets()
            .redeem(request.getEnterToken(), request.getCharacterId())
            .thenComposeAsync(redeemed -> admit(connection, request, redeemed.orElse(null)), thread)
            .whenCompleteAsync((_, failure) -> finish(connection, failure), thread);
  }

  private CompletableFuture<Void> admit(
      Connection connection, EnterGame request, @Nullable Ticket ticket) {
    if (ticket == null || connection.isClosed()) {
      return refuse(connection, Farewells.BAD_TICKET);
    }
    Optional<Disconnect> bar = roster.barAgainst(ticket);
    if (bar.isPresent()) {
      return refuse(connection, bar.get());
    }
    if (ticket.bot()) {
      connection.pass.exempt();
    } else if (!wiring.game().oldestClient().admits(request.getClientVersion())) {
      return refuse(connection, Farewells.olderThan(wiring.game().oldestClient()));
    }
    if (ticket.invited()) {
      connection.pass.refund();
    }
    if (!zones.knows(ticket.realm())) {
      return refuse(connection, Farewells.NO_REALM);
    }
    return wiring
        .cluster()
        .admit(ticket.realm(), ticket.accountId())
        .thenComposeAsync(
            room -> room ? open(connection, ticket) : refuse(connection, farewells.realmFull()),
            thread);
  }

  private CompletableFuture<Void> open(Connection connection, Ticket ticket) {
    if (connection.isClosed()) {
      return completedFuture(null);
    }
    Session earlier = roster.ofAccount(ticket.accountId());
    if (earlier != null) {
      roster.end(earlier, Farewells.LOGGED_IN_ELSEWHERE);
    }
    Session session = roster.open(ticket);
    roster.attach(session, connection);
    roster.endIfBarred(session); // That may have come since its ticket was spent.
    CompletableFuture<Void> saved = earlier != null ? earlier.parted : completedFuture(null);
    session.loaded = saved.thenComposeAsync(_ -> usher.bringIn(session), thread);
    return session.loaded;
  }

  private void finish(Connection connection, @Nullable Throwable failure) {
    entering--;
    if (failure != null) {
      long nowMs = wiring.clock().millis();
      if (nowMs >= quietUntilMs) {
        quietUntilMs = nowMs + COMPLAIN_EVERY_MS; // An outage fails every entry alike.
        LOG.warn("A character could not enter", failure);
      }
      connection.close(farewells.fault());
    }
  }

  private Disconnect overLimits(Connection connection) {
    return farewells.tooManyConnections(connection.pass.waitMs(wiring.clock().millis()));
  }

  private static CompletableFuture<Void> refuse(Connection connection, Disconnect why) {
    connection.close(why);
    return completedFuture(null);
  }

  private static boolean speaks(int minVersion, int maxVersion) {
    return Integer.compareUnsigned(minVersion, Frames.VERSION) <= 0
        && Integer.compareUnsigned(maxVersion, Frames.VERSION) >= 0;
  }
}
