package dev.throng.server.session;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.Output;
import dev.throng.protocol.message.Disconnect;
import dev.throng.protocol.message.EnterGame;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Resume;
import dev.throng.protocol.snapshot.Own;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.RulesMessage;
import dev.throng.server.replication.Frame;
import dev.throng.server.replication.Viewer;
import dev.throng.server.settings.GameSettings;
import dev.throng.server.zone.CharacterStore.Claim;
import dev.throng.server.zone.CharacterStore.Loss;
import dev.throng.server.zone.Ticket;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes a connection from its first message to {@code Entered}.
 *
 * <pre>
 * spend the ticket -> take a seat -> await the account's last save -> claim -> join the zone
 * </pre>
 *
 * <p>The connection may close between any two steps, so each first looks whether it is still
 * wanted. The wait for the last save ends in a refusal if that character lingers in a fight.
 */
final class Entrance {
  private static final Logger LOG = LoggerFactory.getLogger(Entrance.class);
  private static final int COMPLAIN_EVERY_MS = 5_000;

  private final Wiring wiring;
  private final Executor thread;
  private final Map<String, Realm> realms;
  private final Roster roster;
  private final UdpExchange udp;
  private final Guide guide;
  private final Farewells farewells;

  /** For each ticket that is being looked up, the accounts that have been turned out meanwhile. */
  private final Map<Connection, Map<Long, Disconnect>> redeeming = new HashMap<>();

  private int entering;
  private long quietUntilMs;

  Entrance(
      Wiring wiring,
      Map<String, Realm> realms,
      Roster roster,
      UdpExchange udp,
      Guide guide,
      Farewells farewells) {
    this.guide = guide;
    this.wiring = wiring;
    this.thread = wiring.thread();
    this.realms = realms;
    this.roster = roster;
    this.udp = udp;
    this.farewells = farewells;
  }

  void enter(Connection connection, EnterGame request) {
    if (!speaks(request.getMinVersion(), request.getMaxVersion())) {
      connection.close(Farewells.UNSUPPORTED_VERSION);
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
    Session session = roster.ofResumeToken(request.getResumeToken());
    if (!speaks(request.getMinVersion(), request.getMaxVersion())) {
      connection.close(Farewells.UNSUPPORTED_VERSION);
    } else if (session == null || !session.hasEntered()) {
      connection.close(Farewells.NO_SESSION);
    } else if (!connection.pass.isWithinLimits() && !session.ticket.bot()) {
      connection.close(overLimits(connection));
    } else {
      roster.attach(session, connection);
      session.arrival().viewer().reconnected();
      welcome(session, connection);
    }
  }

  /** Refuses the account if one of the tickets that are being looked up turns out to be its. */
  void turnAway(long accountId, Disconnect why) {
    redeeming.values().forEach(evicted -> evicted.put(accountId, why));
  }

  int entering() {
    return entering;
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
    var ticket = wiring.tickets().redeem(request.getEnterToken(), request.getCharacterId());
    entering++;
    redeeming.put(connection, new HashMap<>());
    var _ =
        ticket
            .thenComposeAsync(redeemed -> seat(connection, redeemed), thread)
            .whenCompleteAsync((_, failure) -> finish(connection, failure), thread);
  }

  private CompletableFuture<Void> seat(Connection connection, Optional<Ticket> redeemed) {
    Map<Long, Disconnect> evicted = Objects.requireNonNull(redeeming.remove(connection));
    Ticket ticket = redeemed.orElse(null);
    if (ticket == null || connection.isClosed()) {
      return refuse(connection, Farewells.BAD_TICKET);
    }
    Disconnect eviction = evicted.get(ticket.accountId());
    if (eviction != null) {
      return refuse(connection, eviction);
    }
    if (ticket.bot()) {
      connection.pass.exempt();
    }
    Realm realm = realms.get(ticket.realm());
    if (realm == null) {
      return refuse(connection, Farewells.NO_REALM);
    }
    Session earlier = roster.ofAccount(ticket.accountId());
    boolean hasSeat =
        earlier != null && !earlier.ended && earlier.ticket.realm().equals(ticket.realm());
    if (realm.isFull() && !hasSeat) {
      return refuse(connection, farewells.realmFull());
    }
    if (earlier != null) {
      roster.end(earlier, Farewells.LOGGED_IN_ELSEWHERE);
    }
    Session session = roster.open(ticket, realm);
    roster.attach(session, connection);
    CompletableFuture<Void> saved = earlier != null ? earlier.parted : completedFuture(null);
    session.loaded = saved.thenComposeAsync(_ -> claim(session), thread);
    return session.loaded;
  }

  private CompletableFuture<Void> claim(Session session) {
    if (session.ended) {
      return completedFuture(null);
    }
    Session lingering = roster.inZone(session.ticket.accountId());
    if (lingering != null) {
      roster.end(session, farewells.stillInWorld(lingerLeftMs(lingering)));
      return completedFuture(null);
    }
    return wiring
        .services()
        .characters()
        .claim(session.ticket.accountId(), session.ticket.characterId())
        .thenComposeAsync(claim -> join(session, claim), thread);
  }

  private long lingerLeftMs(Session lingering) {
    long sinceMs = (wiring.clock().tick() - lingering.leftAtTick) * 1_000 / TICKS_PER_SECOND;
    return Math.max(0, wiring.game().rules().combat().linger().toMillis() - sinceMs);
  }

  private CompletableFuture<Void> join(Session session, Optional<Claim> claim) {
    if (claim.isEmpty() || session.ended) {
      roster.end(session, Farewells.CHARACTER_DELETED);
      return completedFuture(null);
    }
    roster.expectSave(session);
    Consumer<Loss> onLoss = why -> thread.execute(() -> roster.end(session, farewells.of(why)));
    return session
        .zone
        .join(claim.get(), session.ticket.placeAt(), onLoss)
        .thenAcceptAsync(joined -> arrive(session, claim.get().name(), joined), thread);
  }

  private void arrive(Session session, String name, Optional<Output.Joined> joined) {
    if (joined.isEmpty()) {
      roster.end(session, session.zone.hasFailed() ? farewells.fault() : farewells.realmFull());
      return;
    }
    int rate = wiring.settings().snapshotsPerSecond();
    var viewer = new Viewer(joined.get().entityId(), wiring.game().viewDistanceMm(), rate);
    session.arrival = new Session.Arrival(name, joined.get(), viewer);
    Connection connection = session.connection;
    if (connection != null) {
      session.realm.round().add(session);
      welcome(session, connection);
    }
  }

  private void welcome(Session session, Connection connection) {
    GameSettings settings = wiring.settings();
    Frame frame = session.realm.round().frame();
    Own own = session.own(frame);
    Entered.Builder entered =
        Entered.newBuilder()
            .setVersion(Frames.VERSION)
            .setEntityId(session.entityId())
            .setName(session.arrival().name())
            .setOwn(own.toMessage())
            .setZoneTimeMs(wiring.clock().nanos() / 1e6)
            .setRules(RulesMessage.of(wiring.game().movement()))
            .setMap(guide.info())
            .setViewDistance(wiring.game().viewDistanceMm())
            .setSnapshotsPerSecond(settings.snapshotsPerSecond())
            .setHeartbeatMs((int) settings.heartbeat().toMillis())
            .setLinkTimeoutMs((int) settings.linkTimeout().toMillis())
            .setResumeToken(session.resumeToken)
            .setResumeWindowMs((int) settings.resumeWindow().toMillis());
    if (connection.canUseUdp()) {
      entered.setUdp(udp.offer(connection));
    }
    connection.heard(wiring.clock().millis()); // It had nothing to say while it waited.
    connection.write(Envelope.newBuilder().setEntered(entered));
    guide.welcome(connection, own, frame);
    connection.flush();
  }

  private void finish(Connection connection, @Nullable Throwable failure) {
    entering--;
    redeeming.remove(connection);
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
