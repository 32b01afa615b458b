package dev.throng.server.simulation;

import dev.throng.engine.Game;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.server.cluster.Directory;
import dev.throng.server.cluster.Means;
import dev.throng.server.cluster.Member;
import dev.throng.server.cluster.Membership;
import dev.throng.server.link.DatagramBatch;
import dev.throng.server.link.Datagrams;
import dev.throng.server.link.Endpoint;
import dev.throng.server.move.Deeds;
import dev.throng.server.move.Moves;
import dev.throng.server.peers.BusPeers;
import dev.throng.server.session.Switchboard;
import dev.throng.server.session.Wiring;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.shared.Shared;
import dev.throng.server.social.Society;
import dev.throng.server.zone.Address;
import dev.throng.server.zone.Host;
import dev.throng.server.zone.Reach;
import dev.throng.server.zone.ScriptLoader;
import dev.throng.server.zone.StraightPaths;
import dev.throng.server.zone.Zone;
import dev.throng.server.zone.ZoneClock;
import dev.throng.server.zone.ZoneServices;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;

/** One process with the zone role, which a test can pause, kill, or cut off from the stores. */
final class SimNode implements Datagrams {
  private static final Comparator<Endpoint> BY_ADDRESS =
      Comparator.comparingLong(Endpoint::low).thenComparingInt(Endpoint::port);

  final int port;
  final Switchboard switchboard;
  final Host host;
  final Membership membership;
  final Means means;
  final Moves moves;
  final Society society;
  final FakeLane lane;
  final SimpleMeterRegistry meters = new SimpleMeterRegistry();

  /** Calls to the directory fail, and writes wait. */
  boolean lostDatabase;

  /** Calls to the cache fail, and nothing is sent or heard on the bus. */
  boolean lostCache;

  boolean dead;

  /** How far behind their time its zones' ticks end. */
  int lateTicks;

  /** Is shown all that it sends by UDP. */
  BiConsumer<Endpoint, byte[]> tap = (_, _) -> {};

  /** What reading datagrams and sending snapshots allocates. */
  final Garbage packetPath = new Garbage();

  /** How often it has turned to the cache or the bus. */
  int sharedCalls;

  private final TestRealm realm;
  private final Timeline time;
  private final ZoneClock clock;
  private final DatagramBatch batch = new DatagramBatch();
  private final List<Runnable> onDeath = new ArrayList<>();
  private final Queue<Map.Entry<Endpoint, byte[]>> written = new ConcurrentLinkedQueue<>();
  private boolean hasMoreToSend;
  private long stalledUntilNanos;
  private long chunksBusyUntilNanos;

  SimNode(TestRealm realm, TestRealm.Plan plan, Game game, int port) {
    this.realm = realm;
    this.port = port;
    time = realm.time;
    clock = new ZoneClock(time::nanos);
    var running = new AtomicReference<>(game);
    InstantSource wall = () -> realm.wallOrigin.plusNanos(time.nanos());
    List<RealmSettings> realms =
        plan.realms.stream().map(id -> new RealmSettings(id, "R", plan.capacity)).toList();
    Shared shared = Flaky.of(realm.shared, this::isCutOffFromShared, this::soon);
    Directory directory =
        Flaky.of(
            Directory.class,
            realm.directory,
            () -> lostDatabase,
            () -> new IllegalStateException("the database is out of reach"));
    var peers =
        new BusPeers(
            shared,
            directory.secret(),
            (delay, task) -> after((double) delay.toMillis(), task),
            realm.steadyClock,
            meters);
    means =
        new Means(
            plan.cluster,
            realms,
            running::get,
            directory,
            shared,
            peers,
            this::soon,
            this::soon,
            time::nanos,
            wall,
            meters);
    membership = new Membership(means);
    lane = new FakeLane(realm.store, this);
    var services =
        new ZoneServices(
            plan.seats != null ? plan.seats : lane,
            plan.characters != null ? plan.characters : lane,
            realm.zones,
            Reach.NONE,
            _ -> StraightPaths::new,
            new ScriptLoader(job -> after(realm.scriptsMs, job), Duration.ofHours(1), meters),
            wall,
            plan.recorders);
    society = plan.society.found(means, this::soon, new SplittableRandom(port));
    var wiring =
        new Wiring(
            plan.settings(),
            running,
            realm,
            membership.cluster(),
            services,
            society,
            this::makeChunk,
            plan.senders,
            clock,
            this::soon,
            this::tick,
            this::send,
            realm.random.split(),
            meters);
    switchboard = new Switchboard(wiring, realms, this);
    host = switchboard.host();
    Deeds deeds =
        Flaky.of(
            Deeds.class,
            realm.deeds,
            () -> lostDatabase,
            () -> new IllegalStateException("the database is out of reach"));
    moves =
        new Moves(
            means,
            membership,
            switchboard.premises(),
            deeds,
            (delay, task) -> after((double) delay.toMillis(), task));
    var card =
        new Member.Card(
            "node" + port, peers.self(), new Address("", port, false, ""), plan.nodes == 1);
    membership.join(card, new Membership.Hosting(host, () -> 0));
    every(Switchboard.EXPIRE_EVERY_MS, switchboard::expire);
    every((double) membership.interval().toMillis(), membership::renew);
    every(membership.interval().toMillis() / 4.0, membership::watch);
  }

  /** Freezes the whole process, as a long collection would. */
  void stall(double seconds) {
    stalledUntilNanos = time.nanos() + (long) (seconds * 1e9);
  }

  /** As {@code kill -9}: its streams are reset, and it does nothing more. */
  void kill() {
    dead = true;
    onDeath.forEach(Runnable::run);
  }

  void onDeath(Runnable action) {
    onDeath.add(action);
  }

  void run(Runnable action) {
    if (time.nanos() < stalledUntilNanos) {
      time.atNanos(stalledUntilNanos, () -> run(action));
    } else if (!dead) {
      action.run();
    }
  }

  void receive(byte[] datagram, InetSocketAddress sender) {
    batch.add(ByteBuffer.wrap(datagram), Endpoint.of(sender));
    packetPath.during(() -> switchboard.receive(batch));
    deliver();
  }

  double gauge(String name) {
    return meters.get("throng." + name).gauge().value();
  }

  @Override
  public int port() {
    return port;
  }

  /** Senders may be real threads, so what they write is delivered once they have finished. */
  @Override
  public Outbox newOutbox(Runnable onFull) {
    return new Outbox() {
      @Override
      public void write(Endpoint to, byte[] datagrams, int length) {
        long before = packetPath.read();
        written.add(Map.entry(to, Arrays.copyOf(datagrams, length)));
        packetPath.forgiveSince(before);
      }

      @Override
      public void flush() {}
    };
  }

  private void deliver() {
    int most = DatagramCipher.MAX_DATAGRAM_BYTES;
    List<Map.Entry<Endpoint, byte[]>> all = new ArrayList<>(written);
    written.clear();
    all.sort(Map.Entry.comparingByKey(BY_ADDRESS)); // Or threads would decide what a seed does.
    for (Map.Entry<Endpoint, byte[]> next : all) {
      byte[] datagrams = next.getValue();
      tap.accept(next.getKey(), datagrams);
      for (int at = 0; at < datagrams.length; at += most) {
        byte[] datagram = Arrays.copyOfRange(datagrams, at, Math.min(datagrams.length, at + most));
        realm.receivers.getOrDefault(next.getKey().toAddress(), _ -> {}).accept(datagram);
      }
    }
  }

  @Override
  public String toString() {
    return "the node on port " + port;
  }

  private boolean isCutOffFromShared() {
    sharedCalls++;
    return lostCache || dead;
  }

  private void soon(Runnable action) {
    after(0, action);
  }

  void after(double ms, Runnable action) {
    time.after(ms, () -> run(action));
  }

  private void every(double ms, Runnable action) {
    after(
        ms,
        () -> {
          action.run();
          every(ms, action);
        });
  }

  private void tick(Zone zone) {
    zone.onWord(() -> after(1, zone::hearEarly));
    Runnable tick =
        () -> {
          zone.tick(clock.tick() - lateTicks);
          if (!zone.hasEnded()) {
            tick(zone);
          }
        };
    long waitNanos = ZoneClock.dueNanos(clock.tick() + 1) - clock.nanos();
    time.atNanos(time.nanos() + waitNanos, () -> run(tick));
  }

  private void makeChunk(Runnable job) {
    chunksBusyUntilNanos =
        Math.max(chunksBusyUntilNanos, time.nanos()) + realm.chunkMs * 1_000_000L;
    time.atNanos(chunksBusyUntilNanos, job);
  }

  private void send() {
    soon(
        () -> {
          if (!realm.missesFrames) {
            packetPath.during(() -> hasMoreToSend = switchboard.sendSnapshots());
            deliver();
            if (hasMoreToSend) {
              send();
            }
          }
        });
  }
}
