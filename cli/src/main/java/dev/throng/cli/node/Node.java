package dev.throng.cli.node;

import dev.throng.content.document.DocumentException;
import dev.throng.engine.Game;
import dev.throng.server.account.AccountApi;
import dev.throng.server.account.ZoneRole;
import dev.throng.server.admin.AdminApi;
import dev.throng.server.admin.RecordingRoute;
import dev.throng.server.files.FileRole;
import dev.throng.server.game.GameWatcher;
import dev.throng.server.game.Reloader;
import dev.throng.server.navigation.PathWorker;
import dev.throng.server.net.GameServer;
import dev.throng.server.ops.Metrics;
import dev.throng.server.ops.OpsServer;
import dev.throng.server.proxy.Proxies;
import dev.throng.server.recording.Recordings;
import dev.throng.server.settings.AdminToken;
import dev.throng.server.settings.Settings;
import dev.throng.server.shared.MemoryCache;
import dev.throng.server.store.Store;
import dev.throng.server.zone.Presence;
import dev.throng.server.zone.ScriptLoader;
import dev.throng.server.zone.ZoneServices;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.time.InstantSource;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The api and zone roles, and perhaps files: the only place that knows how they fit together. */
final class Node implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Node.class);

  private final Probes probes = new Probes();
  private final Metrics metrics = new Metrics();
  private final Shutdown shutdown;
  private final Endpoints endpoints;

  private Node(Settings settings, GameSource source, String databaseUrl)
      throws IOException, DocumentException {
    shutdown = new Shutdown(settings.stopTimeout());
    shutdown.last(metrics::close);
    try {
      endpoints = startRoles(settings, source, databaseUrl);
    } catch (IOException | DocumentException | RuntimeException e) {
      try {
        shutdown.run();
      } catch (IOException also) {
        e.addSuppressed(also);
      }
      throw e;
    }
  }

  /** Returns once players can log in. If it fails, nothing is left running. */
  static Node start(Settings settings, GameSource source, String databaseUrl)
      throws IOException, DocumentException {
    return new Node(settings, source, databaseUrl);
  }

  private Endpoints startRoles(Settings settings, GameSource source, String databaseUrl)
      throws IOException, DocumentException {
    Game game = source.game();
    SSLContext tls = settings.tls().load().orElse(null);
    InetAddress address = settings.bindAddress();
    InstantSource clock = InstantSource.system();
    MeterRegistry meters = metrics.registry();

    // First to start and last to stop, so that probes can watch both.
    OpsServer ops = OpsServer.start(settings.ops(), metrics, probes);
    shutdown.last(ops::close);

    // Before the database, so that a broken script takes no zone from a node that is running.
    ScriptLoader scripts = startScripts(settings, game);

    probes.openingDatabase();
    Store store = Store.open(databaseUrl, settings.databaseWait(), meters);
    shutdown.last(store::close);
    store.keepTidy();
    String adminToken = AdminToken.of(settings);

    FileRole files = null;
    if (settings.runs(Settings.Role.FILES)) {
      files = new FileRole(settings, source.folder(), meters);
      shutdown.last(files::close);
    } else if (settings.files().regions().isEmpty()) {
      LOG.warn("Clients can get no files: this node has no files role, and files.regions is empty");
    }

    AccountApi api = new AccountApi(settings, store, new MemoryCache(clock, meters), clock, meters);
    shutdown.first(api::close);

    ExecutorService pathThread = PathWorker.newThread();
    shutdown.last(pathThread::shutdown);
    var paths =
        new PathWorker(
            game, settings.navigation(), settings.data(), meters, pathThread, System::nanoTime);

    ExecutorService disk = Recordings.newThread();
    shutdown.last(disk::close);
    var recordings = new Recordings(settings.recording(), settings.data(), disk, clock, meters);

    GameServer gameServer =
        GameServer.start(
            new GameServer.Listener(
                address, tls, api::allowsOrigin, Proxies.ofGame(settings.proxy())),
            settings.game(),
            settings.realms(),
            game,
            api.tickets(),
            new ZoneServices(
                store.characters(), store.zones(), paths, scripts, clock, recordings::start),
            meters);
    shutdown.saving(gameServer::close);
    shutdown.flushing("characters", store::flush);
    shutdown.flushing("objects", store::flushZones);

    ZoneRole zones = new ZoneRole(settings, gameServer.presence(), gameServer.port());
    Reloader reloader = startReloader(source, gameServer.presence());
    AdminApi admin =
        AdminApi.start(
            settings,
            adminToken,
            store,
            api.tickets(),
            zones,
            reloader::reload,
            meters,
            RecordingRoute.of(recordings));
    shutdown.first(admin::close);
    api.start(zones, tls, Checkout.PLAY_CLIENT, files);

    probes.running(gameServer::isLive, store::whyNotReady);
    return new Endpoints(
        Endpoints.url(tls == null ? "http:" : "https:", address, api.port()),
        Endpoints.url("", address, gameServer.port()),
        Endpoints.url("http:", InetAddress.getLoopbackAddress(), admin.port()),
        Endpoints.url("http:", settings.ops().bindAddress(), ops.port()));
  }

  private ScriptLoader startScripts(Settings settings, Game game) {
    ExecutorService threads = ScriptLoader.newThreads();
    var scripts = new ScriptLoader(threads, settings.reload().timeout(), meters());
    shutdown.last(
        () -> {
          scripts.close();
          threads.close();
        });
    scripts.preload(game, settings.realms().size());
    return scripts;
  }

  private Reloader startReloader(GameSource source, Presence zones) {
    ScheduledExecutorService thread = Reloader.newThread();
    shutdown.first(thread::shutdown);
    var reloader = new Reloader(source.given(), zones, thread, meters());
    GameWatcher watcher = source.watcher();
    if (watcher != null) {
      Runnable look =
          () -> {
            if (watcher.poll()) {
              var _ = reloader.reload(); // It logs its outcome.
            }
          };
      long everyMs = GameWatcher.INTERVAL.toMillis();
      var _ = thread.scheduleWithFixedDelay(look, everyMs, everyMs, TimeUnit.MILLISECONDS);
    }
    return reloader;
  }

  Endpoints endpoints() {
    return endpoints;
  }

  MeterRegistry meters() {
    return metrics.registry();
  }

  /**
   * Stops intake and saves every character and zone.
   *
   * @throws IOException naming what was not saved
   */
  @Override
  public void close() throws IOException {
    probes.stopping();
    shutdown.run();
  }
}
