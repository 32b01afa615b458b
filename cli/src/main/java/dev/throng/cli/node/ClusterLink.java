package dev.throng.cli.node;

import dev.throng.engine.Game;
import dev.throng.server.account.EnterTokens;
import dev.throng.server.cluster.Means;
import dev.throng.server.cluster.Member;
import dev.throng.server.cluster.Member.Card;
import dev.throng.server.cluster.Membership;
import dev.throng.server.peers.BusPeers;
import dev.throng.server.settings.Settings;
import dev.throng.server.shared.MemoryShared;
import dev.throng.server.shared.SealedCache;
import dev.throng.server.shared.Shared;
import dev.throng.server.shared.redis.RedisShared;
import dev.throng.server.store.Store;
import dev.throng.server.zone.Address;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What ties a node to the others: the shared store, the bus, and the threads that keep its lease.
 */
final class ClusterLink implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(ClusterLink.class);

  /** Only an outage fills it, and what is dropped then mends itself. */
  private static final int MOST_CHORES = 50_000;

  final Shared shared;
  final BusPeers peers;
  final EnterTokens tickets;
  final Means means;
  final Membership membership;
  private final Settings settings;
  private final ScheduledThreadPoolExecutor alarms = scheduler("cluster-alarms", 1);
  private final ScheduledThreadPoolExecutor leases = scheduler("cluster-lease", 2);
  private final ExecutorService chores =
      new ThreadPoolExecutor(
          1,
          1,
          0,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(MOST_CHORES),
          Thread.ofPlatform().name("cluster-chores").daemon().factory(),
          new ThreadPoolExecutor.DiscardPolicy());

  ClusterLink(Settings settings, Store store, Supplier<Game> game, MeterRegistry meters)
      throws IOException {
    this.settings = settings;
    InstantSource clock = InstantSource.system();
    byte[] secret = store.directory().secret();
    String redis = settings.redis();
    shared =
        redis == null
            ? new MemoryShared(clock, meters)
            : RedisShared.open(redis, settings.databaseWait(), meters);
    peers = new BusPeers(shared, secret, this::after, clock, meters);
    store.shareMailWith(peers);
    tickets =
        new EnterTokens(
            settings.api().enterTokenLifetime(),
            redis == null ? shared.cache() : new SealedCache(shared.cache(), secret),
            store.logins());
    means =
        new Means(
            settings.cluster(),
            settings.realms(),
            game,
            store.directory(),
            shared,
            peers,
            Thread::startVirtualThread,
            chores,
            System::nanoTime,
            clock,
            meters);
    membership = new Membership(means);
  }

  /**
   * Enrols the node, and keeps its lease from then on.
   *
   * @param port one that it has bound, which tells it from others on its machine
   * @param address null if it has no zone role; and so {@code hosting}
   */
  void join(int port, @Nullable Address address, Membership.@Nullable Hosting hosting)
      throws IOException {
    String name =
        Objects.requireNonNullElseGet(settings.cluster().name(), () -> usualName(settings, port));
    var card = new Card(name, peers.self(), address, settings.redis() == null);
    enrol(card, hosting);
    long everyMs = membership.interval().toMillis();
    var _ =
        leases.scheduleWithFixedDelay(membership::renew, everyMs, everyMs, TimeUnit.MILLISECONDS);
    var _ =
        leases.scheduleWithFixedDelay(
            membership::watch, everyMs, everyMs / 4, TimeUnit.MILLISECONDS);
  }

  List<String> whyNotReady() {
    return Stream.concat(shared.whyNotReady().stream(), membership.whyNotReady().stream()).toList();
  }

  /** Gives up the node's zones and seats, so it follows the last save. */
  void resign() {
    leases.shutdown();
    try {
      membership.resign();
    } catch (RuntimeException e) {
      LOG.warn("The node could not leave the cluster, which will wait for its lease to run out");
    }
  }

  @Override
  public void close() {
    leases.shutdown();
    alarms.shutdownNow();
    chores.shutdown();
    peers.close();
    shared.close();
  }

  /** The lease's connection gives up within 2 s, which a node that is starting may well take. */
  private void enrol(Card card, Membership.@Nullable Hosting hosting) throws IOException {
    long giveUpAtNanos = System.nanoTime() + settings.databaseWait().toNanos();
    while (true) {
      try {
        outliveRivals(card);
        membership.join(card, hosting);
        return;
      } catch (RuntimeException e) {
        boolean refused = e instanceof IllegalStateException; // As a build that is too old is.
        if (refused || System.nanoTime() - giveUpAtNanos >= 0) {
          throw e;
        }
        LOG.warn("The node could not join the cluster, and will try again: {}", e.getMessage());
        LockSupport.parkNanos(membership.interval().toNanos());
      }
    }
  }

  /** One that has crashed looks alive until its lease has run out. */
  private void outliveRivals(Card card) throws IOException {
    long giveUpAtNanos = System.nanoTime() + settings.cluster().lease().plusSeconds(2).toNanos();
    Optional<Member> rival = membership.rivalOf(card);
    rival.ifPresent(
        other -> LOG.info("Waiting for the node {} to leave this database", other.card().name()));
    while (rival.isPresent() && System.nanoTime() - giveUpAtNanos < 0) {
      LockSupport.parkNanos(membership.interval().toNanos() / 4);
      rival = membership.rivalOf(card);
    }
    if (rival.isPresent()) {
      throw new IOException(
          "the node %s is using this database, and nodes can share one only if they all have the same --redis"
              .formatted(rival.get().card().name()));
    }
  }

  static String usualName(Settings settings, int port) {
    String machine;
    try {
      machine = InetAddress.getLocalHost().getHostName();
    } catch (UnknownHostException e) {
      machine = Objects.requireNonNullElse(System.getenv("HOSTNAME"), UUID.randomUUID().toString());
    }
    return machine
        + (settings.bindAddress().isAnyLocalAddress() ? "" : "@" + settings.bind())
        + ":"
        + port;
  }

  private void after(Duration delay, Runnable task) {
    var _ = alarms.schedule(task, delay.toNanos(), TimeUnit.NANOSECONDS);
  }

  private static ScheduledThreadPoolExecutor scheduler(String name, int threads) {
    return new ScheduledThreadPoolExecutor(
        threads,
        Thread.ofPlatform().name(name).daemon().factory(),
        new ThreadPoolExecutor.DiscardPolicy());
  }
}
