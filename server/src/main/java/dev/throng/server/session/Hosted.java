package dev.throng.server.session;

import dev.throng.engine.Output;
import dev.throng.engine.map.Copies;
import dev.throng.engine.remote.Bulletin;
import dev.throng.engine.world.World;
import dev.throng.protocol.message.Layers;
import dev.throng.server.move.Passage;
import dev.throng.server.replication.Publisher;
import dev.throng.server.zone.Paths;
import dev.throng.server.zone.Zone;
import dev.throng.server.zone.ZoneClock;
import dev.throng.server.zone.ZoneId;
import dev.throng.server.zone.ZoneMeters;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of a zone on this node, with those who are in it. */
final class Hosted {
  private record Outlet(Publisher publisher, Runnable send, Consumer<Bulletin> bulletins)
      implements Zone.Audience {
    @Override
    public void afterTick(World world, List<Output> outputs) {
      publisher.publish(world, outputs);
      send.run();
    }

    @Override
    public void betweenTicks(World world, List<Output> outputs) {
      publisher.append(world, outputs);
      send.run();
    }

    @Override
    public void post(Bulletin bulletin) {
      bulletins.accept(bulletin);
    }
  }

  final ZoneId id;
  final Zone.Start start;
  final Ground ground;
  final Zone zone;
  final Round round;
  final Paths paths;
  final Publisher publisher;

  /** Those whose characters are in it or are joining it, until they are gone. */
  final Set<Session> sessions = new LinkedHashSet<>();

  /** Completes once it has ended, and another run of the zone may start. */
  final CompletableFuture<Void> cleared = new CompletableFuture<>();

  /** When it last had someone in it, or on the way. */
  long wantedAtMs;

  /** It stays open until then for a traveller, however short a time it is kept empty. */
  long awaitedUntilMs;

  /** The latest count of its map's layers, which all who ask share for a while. */
  @Nullable CompletableFuture<Layers> layers;

  long layersCountedAtMs;

  /** How long the next run is to wait, if this one fails soon. */
  int nextPauseTicks;

  /** Whether it has been told to stop, and so takes nobody. */
  boolean closing;

  /** False before it has arrived from another node, and after it has left for one. */
  boolean owned;

  /** Not null while it is on its way to or from this node. */
  @Nullable Passage passage;

  /** Gives it to another node once it has closed and is saved, and says whether that worked. */
  @Nullable Supplier<CompletableFuture<Boolean>> bequest;

  /** Whether it has told the {@link Rota} of news that the network thread has yet to look at. */
  final AtomicBoolean announced = new AtomicBoolean();

  boolean onRota;

  private final ZoneClock clock;

  Hosted(Zone.Start start, Ground ground, ZoneMeters meters, Rota rota, Wiring wiring) {
    id = start.id();
    this.start = start;
    this.ground = ground;
    owned = !start.arriving();
    clock = wiring.clock();
    paths = ground.paths().get();
    publisher = new Publisher(wiring.meters());
    round = new Round(publisher);
    zone =
        new Zone(
            start,
            wiring.services(),
            ground.chunks(),
            meters,
            paths,
            new Outlet(
                publisher,
                () -> rota.announce(this),
                bulletin ->
                    wiring.thread().execute(() -> wiring.society().hear(start.id(), bulletin))));
    wantedAtMs = wiring.clock().millis();
  }

  /** The latest that is due, by the zone's own clock. */
  long tick() {
    return clock.tick() + zone.leadTicks();
  }

  double timeMs() {
    return (clock.nanos() + ZoneClock.dueNanos(zone.leadTicks())) / 1e6;
  }

  boolean isBarred() {
    return passage != null && passage.barred;
  }

  boolean isSealed() {
    return passage != null && passage.sealed;
  }

  /** Ends a move, unless it is over already. */
  void decide(Passage over) {
    if (over.equals(passage)) {
      passage = null;
      over.decided.complete(null);
    }
  }

  /** Ends a move that leaves the zone with another node. */
  void disown(Passage over) {
    owned = false;
    closing = true;
    zone.handoff().disown();
    decide(over);
  }

  boolean takesPlayers() {
    return !closing && !zone.hasEnded();
  }

  /** Those who have left and only linger are not among them. */
  List<Long> accounts() {
    return sessions.stream()
        .filter(session -> !session.ended)
        .map(session -> session.ticket.accountId())
        .toList();
  }

  boolean isFull(Copies copies) {
    return copies.isCapped()
        && sessions.size() >= copies.maxPlayers()
        && accounts().size() >= copies.maxPlayers();
  }
}
