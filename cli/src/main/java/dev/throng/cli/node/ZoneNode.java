package dev.throng.cli.node;

import dev.throng.engine.Game;
import dev.throng.server.admin.RecordingRoute;
import dev.throng.server.cluster.Membership;
import dev.throng.server.http.Route;
import dev.throng.server.move.Moves;
import dev.throng.server.navigation.PathWorker;
import dev.throng.server.net.GameServer;
import dev.throng.server.peers.Alarms;
import dev.throng.server.reach.NodeReach;
import dev.throng.server.recording.Recordings;
import dev.throng.server.settings.Settings;
import dev.throng.server.social.community.Community;
import dev.throng.server.store.Store;
import dev.throng.server.zone.Address;
import dev.throng.server.zone.Host;
import dev.throng.server.zone.Paths;
import dev.throng.server.zone.ScriptLoader;
import dev.throng.server.zone.ZoneServices;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;

/** A node's zone role, with the threads that work for it. */
final class ZoneNode {
  private final Settings settings;
  private final Recordings recordings;
  private final GameServer server;
  private final Moves moves;

  ZoneNode(
      Settings settings,
      GameServer.Listener listener,
      AtomicReference<Game> running,
      ScriptLoader scripts,
      Store store,
      ClusterLink link,
      Shutdown shutdown)
      throws IOException {
    this.settings = settings;
    MeterRegistry meters = link.means.meters();
    InstantSource clock = link.means.wallClock();

    ExecutorService pathThread = PathWorker.newThread();
    shutdown.last(pathThread::shutdown);
    Function<Game, Supplier<Paths>> paths =
        game ->
            new PathWorker(
                game, settings.navigation(), settings.data(), meters, pathThread, System::nanoTime);

    ExecutorService disk = Recordings.newThread();
    shutdown.last(disk::close);
    recordings = new Recordings(settings.recording(), settings.data(), disk, clock, meters);

    var reach = new NodeReach(store::realm, link.means.peers(), settings.fetch(), meters);
    shutdown.last(reach::close);

    var services =
        new ZoneServices(
            store.seats(),
            store.characters(),
            store.zones(),
            reach,
            paths,
            scripts,
            clock,
            recordings::start);
    server =
        GameServer.start(
            listener,
            settings.game(),
            settings.realms(),
            running,
            link.tickets,
            link.membership.cluster(),
            services,
            thread ->
                Community.found(
                    link.means,
                    store.social(),
                    thread,
                    new SplittableRandom(new SecureRandom().nextLong())),
            meters);
    moves = new Moves(link.means, link.membership, server.premises(), store.deeds(), Alarms.REAL);
    if (settings.redis() != null) {
      moves.prime();
    }
    shutdown.saving(
        () -> {
          link.membership.retire();
          server.close();
        });
    shutdown.flushing("characters", store::flush);
    shutdown.flushing("objects", store::flushZones);
    shutdown.flushing("realms' variables and scores", reach::flush);
  }

  int port() {
    return server.port();
  }

  Address address() {
    return Address.of(settings, port());
  }

  Host host() {
    return server.host();
  }

  Membership.Hosting hosting() {
    return new Membership.Hosting(server.host(), server::busyNanos);
  }

  /** Moves what it can to other nodes, as the first part of a stop. What is left is saved. */
  void drain() {
    Duration limit = settings.drainTimeout();
    if (settings.redis() != null && limit.isPositive()) {
      // The limit holds even if the network thread, which would keep to it, is stuck.
      moves
          .drainToStop(limit)
          .completeOnTimeout(List.of(), limit.toMillis(), TimeUnit.MILLISECONDS)
          .exceptionally(_ -> List.of())
          .join();
    }
  }

  boolean isLive() {
    return server.isLive();
  }

  List<Route> routes() {
    return List.of(RecordingRoute.of(recordings));
  }
}
