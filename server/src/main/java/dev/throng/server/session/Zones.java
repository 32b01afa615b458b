package dev.throng.server.session;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.Game;
import dev.throng.engine.Output;
import dev.throng.engine.map.Copies;
import dev.throng.engine.map.GameMap;
import dev.throng.protocol.message.Disconnect;
import dev.throng.server.link.Farewells;
import dev.throng.server.move.Passage;
import dev.throng.server.move.Setback;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.zone.Zone;
import dev.throng.server.zone.ZoneId;
import dev.throng.server.zone.ZoneMeters;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The zones that this node runs: how each starts, restarts and closes. */
final class Zones {
  private static final Logger LOG = LoggerFactory.getLogger(Zones.class);

  /** A zone that fails within this time of its start is likely to fail again. */
  private static final int SETTLED_TICKS = 60 * TICKS_PER_SECOND;

  private static final int LONGEST_PAUSE_TICKS = 8 * TICKS_PER_SECOND;

  /** Far inside the time after which the cluster forgets a place. */
  private static final int KEEP_EVERY_MS = 5_000;

  private static final int LONGEST_JOURNEY_MS = Output.Travel.WAIT_TICKS * 1_000 / TICKS_PER_SECOND;

  /** What came of asking for a zone. */
  sealed interface Opening {}

  record Open(Hosted hosted) implements Opening {}

  /** Another node has it, or none has. */
  record Elsewhere() implements Opening {}

  /** It failed before its first tick, or its map is not in this node's version of the game. */
  record Broken() implements Opening {}

  private final Wiring wiring;
  private final Roster roster;
  private final Rota rota;
  private final Farewells farewells;
  private final Map<ZoneId, Hosted> byId = new LinkedHashMap<>();
  private final Map<String, Ground> grounds = new HashMap<>();
  private final Map<String, ZoneMeters> metersByRealm = new HashMap<>();
  private long keepAtMs;
  private boolean shuttingDown;

  Zones(Wiring wiring, List<RealmSettings> realms, Roster roster, Rota rota, Farewells farewells) {
    this.rota = rota;
    this.wiring = wiring;
    this.roster = roster;
    this.farewells = farewells;
    realms.forEach(
        realm -> metersByRealm.put(realm.id(), new ZoneMeters(realm.id(), wiring.meters())));
  }

  /** A view, which changes only in tasks of its own. */
  Collection<Hosted> all() {
    return byId.values();
  }

  @Nullable Hosted find(ZoneId id) {
    return byId.get(id);
  }

  boolean knows(String realm) {
    return metersByRealm.containsKey(realm);
  }

  /** Starts a zone unless it is here already. If it is not this node's, it soon ends again. */
  void run(ZoneId id) {
    if (!shuttingDown && !byId.containsKey(id) && start(id, 0, false) == null) {
      var _ = wiring.cluster().vacate(id); // Another node may have what it takes.
    }
  }

  /** The same for one that the directory gives to this node, which no other will send it now. */
  void own(ZoneId id) {
    Hosted hosted = byId.get(id);
    if (hosted != null && !hosted.owned && hosted.passage != null) {
      hosted.passage.interrupted.complete(null);
    }
    run(id);
  }

  /** Starts a zone that waits for its world from another node, or throws why it cannot. */
  Hosted expect(ZoneId id) {
    if (shuttingDown || byId.containsKey(id)) {
      throw new Setback(shuttingDown ? "it is stopping" : "it has yet to clear an earlier run");
    }
    Hosted hosted = start(id, 0, true);
    if (hosted == null) {
      throw new Setback("it has no such realm or map");
    }
    return hosted;
  }

  /** Runs a zone that someone wants to enter. It completes on the network thread. */
  CompletableFuture<Opening> open(ZoneId id) {
    run(id);
    Hosted hosted = byId.get(id);
    if (hosted == null || shuttingDown) {
      return completedFuture(shuttingDown ? new Elsewhere() : new Broken());
    } else if (hosted.passage != null && hosted.passage.barred) {
      return hosted.passage.decided.thenComposeAsync(_ -> open(id), wiring.thread());
    } else if (!hosted.takesPlayers()) {
      return hosted.cleared.thenComposeAsync(_ -> open(id), wiring.thread());
    }
    hosted.wantedAtMs = wiring.clock().millis();
    return hosted.zone.opened().thenApplyAsync(opened -> outcome(hosted, opened), wiring.thread());
  }

  /** The same for one who has yet to set out. */
  CompletableFuture<Opening> prepare(ZoneId id) {
    CompletableFuture<Opening> opening = open(id);
    Hosted hosted = byId.get(id);
    if (hosted != null) {
      hosted.awaitedUntilMs = wiring.clock().millis() + LONGEST_JOURNEY_MS;
    }
    return opening;
  }

  /** Closes the zones that have been empty for long enough, and keeps everyone's place. */
  void expire(long nowMs) {
    for (Hosted hosted : byId.values()) {
      if (!hosted.sessions.isEmpty()) {
        hosted.wantedAtMs = nowMs;
      } else if (hosted.passage == null
          && nowMs >= hosted.awaitedUntilMs
          && hosted.id.expires()
          && nowMs - hosted.wantedAtMs >= copiesOf(hosted).keepEmpty().toMillis()) {
        close(hosted, Farewells.BROKEN);
      }
    }
    if (nowMs >= keepAtMs) {
      keepAtMs = nowMs + KEEP_EVERY_MS;
      wiring.cluster().keep(accountsByZone());
    }
  }

  /** By the running version of the game, which may have changed them. */
  Copies copiesOf(Hosted hosted) {
    for (GameMap map : wiring.game().maps()) {
      if (map.name().equals(hosted.id.map())) {
        return map.copies();
      }
    }
    return hosted.start.game().map().copies();
  }

  /** Turns everyone out, and stops the zone once they have gone. */
  void close(Hosted hosted, Disconnect why) {
    close(hosted, _ -> why);
  }

  /** One that is moving must first be known to be this node's. */
  void close(Hosted hosted, Function<Session, Disconnect> why) {
    Passage passage = hosted.passage;
    if (passage != null) {
      var _ = passage.decided.thenRun(() -> close(hosted, why));
      passage.interrupted.complete(null);
    } else if (!hosted.closing) {
      hosted.closing = true;
      hosted.zone.beginClosing();
      List<Session> leaving = List.copyOf(hosted.sessions);
      leaving.forEach(session -> roster.end(session, why.apply(session)));
      var _ = Roster.gone(leaving).thenCompose(_ -> hosted.zone.stop());
    }
  }

  /** Follows a reload. */
  void closeThoseWithNoMap() {
    grounds.keySet().removeIf(map -> wiring.game().on(map).isEmpty());
    for (Hosted hosted : byId.values()) {
      if (!grounds.containsKey(hosted.id.map())) {
        close(hosted, farewells.zoneLost());
      }
    }
  }

  /** Closes every zone; completes once the store has all that they have to save. */
  CompletableFuture<Void> closeAll(Disconnect why) {
    byId.values().forEach(hosted -> close(hosted, why));
    return CompletableFuture.allOf(
        byId.values().stream()
            .map(hosted -> hosted.zone.ended())
            .toArray(CompletableFuture[]::new));
  }

  /** From now on, none starts. */
  void shutDown() {
    shuttingDown = true;
  }

  private static Opening outcome(Hosted hosted, boolean opened) {
    if (opened) {
      return hosted.closing ? new Elsewhere() : new Open(hosted);
    }
    return hosted.zone.hasFailed() ? new Broken() : new Elsewhere();
  }

  private @Nullable Hosted start(ZoneId id, int pauseTicks, boolean arriving) {
    Game game = wiring.game().on(id.map()).orElse(null);
    ZoneMeters meters = metersByRealm.get(id.realm());
    if (game == null || meters == null || game.map().copies().instanced() != (id.instance() != 0)) {
      LOG.warn("The zone {} cannot run here, as this node has no such realm or map", id);
      return null;
    }
    var start =
        new Zone.Start(
            id,
            wiring.cluster().node(),
            game,
            wiring.secrets().nextLong(),
            wiring.clock().tick() + pauseTicks,
            arriving);
    Ground ground = grounds.computeIfAbsent(id.map(), _ -> Ground.of(game, wiring));
    var hosted = new Hosted(start, ground, meters.sibling(), rota, wiring);
    byId.put(id, hosted);
    var _ = hosted.zone.ended().thenRunAsync(() -> ended(hosted), wiring.thread());
    wiring.ticker().accept(hosted.zone);
    return hosted;
  }

  private void ended(Hosted hosted) {
    Optional.ofNullable(hosted.passage).ifPresent(passage -> passage.interrupted.complete(null));
    List.copyOf(hosted.sessions).forEach(session -> roster.end(session, farewells.fault()));
    boolean failed = hosted.zone.hasFailed();
    if (!hosted.owned) {
      clear(hosted);
    } else if (failed && !hosted.closing && !shuttingDown && hosted.id.instance() == 0) {
      restart(hosted);
    } else if ((failed || hosted.closing) && hosted.start.node() == wiring.cluster().node()) {
      // The next owner's claim would fence whatever is still to be written.
      var _ =
          hosted
              .zone
              .saved()
              .thenCompose(
                  _ -> hosted.bequest == null ? completedFuture(false) : hosted.bequest.get())
              .thenCompose(
                  passed -> passed ? completedFuture(null) : wiring.cluster().vacate(hosted.id))
              .whenCompleteAsync((_, _) -> clear(hosted), wiring.thread());
    } else {
      clear(hosted);
    }
  }

  /** The first time it is at once; if failures go on, after a pause that grows. */
  private void restart(Hosted failed) {
    boolean settled = wiring.clock().tick() - failed.start.firstTick() >= SETTLED_TICKS;
    int pauseTicks = settled ? 0 : failed.nextPauseTicks;
    clear(failed);
    Hosted next = start(failed.id, pauseTicks, false);
    if (next != null) {
      next.wantedAtMs = failed.wantedAtMs;
      next.nextPauseTicks = Math.clamp(2L * pauseTicks, TICKS_PER_SECOND, LONGEST_PAUSE_TICKS);
    }
  }

  private void clear(Hosted hosted) {
    byId.remove(hosted.id);
    hosted.cleared.complete(null);
  }

  private Map<ZoneId, List<Long>> accountsByZone() {
    var accounts = new LinkedHashMap<ZoneId, List<Long>>();
    for (Hosted hosted : byId.values()) {
      List<Long> present = hosted.accounts();
      if (!present.isEmpty()) {
        accounts.put(hosted.id, present);
      }
    }
    return accounts;
  }
}
