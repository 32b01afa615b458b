package dev.throng.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Plugin;
import dev.throng.client.core.ChunkCache;
import dev.throng.client.core.Entity;
import dev.throng.client.core.Replica;
import dev.throng.client.core.View;
import dev.throng.engine.Game;
import dev.throng.engine.Identity;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.wire.DatagramCipher;
import dev.throng.server.session.DatagramBatch;
import dev.throng.server.session.Datagrams;
import dev.throng.server.session.Switchboard;
import dev.throng.server.session.Wiring;
import dev.throng.server.settings.GameSettings;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.terrain.ChunkLibrary;
import dev.throng.server.zone.CharacterStore;
import dev.throng.server.zone.MemoryZones;
import dev.throng.server.zone.Presence;
import dev.throng.server.zone.Recorder;
import dev.throng.server.zone.ScriptLoader;
import dev.throng.server.zone.StraightPaths;
import dev.throng.server.zone.Ticket;
import dev.throng.server.zone.Tickets;
import dev.throng.server.zone.Zone;
import dev.throng.server.zone.ZoneClock;
import dev.throng.server.zone.ZoneServices;
import dev.throng.server.zone.ZoneStore;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The whole zone role, its network and its clients, on a fake clock and from one seed. */
final class TestRealm implements Datagrams, Tickets {
  static final int VIEW_MM = 100_000;
  static final Instant EPOCH = Instant.parse("2030-01-01T00:00:00Z");
  private static final int MARGIN_MM = 55_000;

  /** What a test may choose before the realm starts. */
  static final class Plan {
    Weather weather = Weather.CLEAN;
    MovementRules.Mode mode = MovementRules.Mode.INPUT;
    int snapshotsPerSecond = 10;
    int budgetBytesPerSecond = 32_000;
    int capacity = 10_000;
    GameSettings.Limits limits = GameSettings.Limits.DEFAULT;
    GameSettings.Chunks chunks = GameSettings.Chunks.DEFAULT;
    GameMap map = GameMap.bare("test", 20_000_000, new Spawn("start", at(0, 0), 0, 5_000));

    /** In place of the fake store. */
    CharacterStore characters;

    ZoneStore zones = new MemoryZones();
    Supplier<List<Plugin>> scripts = List::of;
    Function<String, Recorder> recorders = _ -> Recorder.NONE;

    /** Players enter the first. */
    List<String> realms = List.of("r");

    String classId = "";
    UnaryOperator<Game> furnish = UnaryOperator.identity();
  }

  final Timeline time = new Timeline();
  final FakeStore store = new FakeStore(time);
  final Map<InetSocketAddress, Consumer<byte[]>> receivers = new HashMap<>();
  final Map<Long, Long> accountsOfRelatives = new HashMap<>();
  final List<Player> players = new ArrayList<>();
  final SplittableRandom random;
  final Weather weather;
  final Switchboard switchboard;
  final Presence presence;
  int redeemMs = 2;
  int chunkMs = 2;

  /** The network thread takes no frames, while the zone goes on making them. */
  boolean missesFrames;

  int scriptsMs;
  Instant wallOrigin = EPOCH;
  ChunkCache cache = ChunkCache.NONE;

  private final long seed;
  private final String classId;
  private final DatagramBatch batch = new DatagramBatch();
  private final SimpleMeterRegistry meters = new SimpleMeterRegistry();
  private final ZoneClock clock = new ZoneClock(time::nanos);
  private final Map<String, Ticket> tickets = new HashMap<>();
  private long stalledUntilNanos;
  private long chunksBusyUntilNanos;
  private int issued;

  private TestRealm(long seed, Plan plan) {
    this.seed = seed;
    classId = plan.classId;
    random = new SplittableRandom(seed);
    weather = plan.weather;
    var usual = GameSettings.DEFAULT;
    var settings =
        new GameSettings(
            usual.port(),
            true,
            true,
            plan.snapshotsPerSecond,
            plan.budgetBytesPerSecond,
            usual.heartbeat(),
            usual.linkTimeout(),
            usual.resumeWindow(),
            plan.chunks,
            plan.limits);
    var rules = MovementRules.DEFAULT.withMode(plan.mode);
    var game =
        plan.furnish.apply(new Game("Test", rules, VIEW_MM, plan.map).withScripts(plan.scripts));
    var wiring =
        new Wiring(
            settings,
            new AtomicReference<>(game),
            this,
            new ZoneServices(
                plan.characters != null ? plan.characters : store,
                plan.zones,
                StraightPaths::new,
                new ScriptLoader(job -> time.after(scriptsMs, job), Duration.ofHours(1), meters),
                () -> wallOrigin.plusNanos(time.nanos()),
                plan.recorders),
            new ChunkLibrary(plan.map, plan.chunks.cacheBytes(), this::makeChunk, meters),
            clock,
            time,
            this::tick,
            this::send,
            random.split(),
            meters);
    switchboard =
        new Switchboard(
            wiring,
            plan.realms.stream().map(id -> new RealmSettings(id, "R", plan.capacity)).toList(),
            this);
    presence = switchboard.presence();
    time.every(Switchboard.EXPIRE_EVERY_MS, () -> onServer(switchboard::expire));
  }

  static TestRealm seeded(long seed) {
    return seeded(seed, _ -> {});
  }

  static TestRealm seeded(long seed, Consumer<Plan> choices) {
    var plan = new Plan();
    choices.accept(plan);
    return new TestRealm(seed, plan);
  }

  static Position at(double xMetres, double zMetres) {
    return new Position((int) (xMetres * 1_000), 0, (int) (zMetres * 1_000));
  }

  long createCharacter(String name, Position position) {
    store.create(++issued, Identity.of(name, classId), position);
    return issued;
  }

  /** A character has an account of its own, with the same id, unless it is among the relatives. */
  String ticketFor(long characterId, boolean bot) {
    String token = "token" + ++issued;
    long accountId = accountsOfRelatives.getOrDefault(characterId, characterId);
    tickets.put(token, new Ticket(accountId, characterId, "r", bot, null));
    return token;
  }

  /** Starts a client, which has yet to enter. */
  Player connect(long characterId, String name, Replica replica) {
    var player = new Player(this, characterId, name, ticketFor(characterId, false), replica);
    players.add(player);
    return player;
  }

  Player connect(String name, Position position) {
    return connect(createCharacter(name, position), name, new View());
  }

  Player join(String name, Position position) {
    return entered(connect(name, position));
  }

  Player logInAgain(Player earlier) {
    return entered(connect(earlier.characterId, earlier.name, new View()));
  }

  Puppet puppet(Position position) {
    long characterId = createCharacter("puppet", position);
    var puppet = new Puppet(this, newAddress());
    puppet.enter(ticketFor(characterId, false), characterId);
    await("a puppet enters", 5, () -> puppet.entered != null);
    return puppet;
  }

  void teleport(Player player, Position to) {
    var _ = presence.teleport(player.characterId, to);
  }

  void hide(Player player, boolean hidden) {
    var _ =
        presence
            .hide(player.characterId, hidden)
            .thenAccept(done -> player.hidden = done ? hidden : player.hidden);
  }

  InetSocketAddress newAddress() {
    issued++;
    String host = "10.%d.%d.%d".formatted(issued >> 16, issued >> 8 & 255, issued & 255);
    return new InetSocketAddress(InetAddress.ofLiteral(host), 5_000);
  }

  void run(double seconds) {
    time.run(seconds * 1_000);
  }

  void await(String what, double seconds, BooleanSupplier condition) {
    for (int tenths = 0; tenths < seconds * 10 && !condition.getAsBoolean(); tenths++) {
      run(0.1);
    }
    assertThat(condition.getAsBoolean()).as("%s in %s s (seed %d)", what, seconds, seed).isTrue();
  }

  /** Freezes the whole server, as a long collection would. */
  void stall(double seconds) {
    stalledUntilNanos = time.nanos() + (long) (seconds * 1e9);
  }

  void onServer(Runnable action) {
    if (time.nanos() < stalledUntilNanos) {
      time.atNanos(stalledUntilNanos, action);
    } else {
      action.run();
    }
  }

  void receive(byte[] datagram, InetSocketAddress sender) {
    batch.add(ByteBuffer.wrap(datagram), sender);
    switchboard.receive(batch);
  }

  double drops(String reason) {
    return meters.get("throng.drops").tag("reason", reason).counter().count();
  }

  double disconnects(String reason) {
    return meters.get("throng.disconnects").tag("reason", reason).counter().count();
  }

  double count(String name) {
    return meters.get("throng." + name).counter().count();
  }

  double gauge(String name) {
    return meters.get("throng." + name).gauge().value();
  }

  /** Waits until every view is right about everyone, none of whom may be changing place. */
  void awaitViews(double seconds) {
    for (int waited = 0; waited < 2 * seconds && !viewFaults().isEmpty(); waited++) {
      run(0.5);
    }
    assertThat(viewFaults()).as("views after %s s (seed %d)", seconds, seed).isEmpty();
  }

  /** Has everyone leave, and checks that nothing of them is kept. */
  void assertReturnsToBaseline() {
    players.forEach(Player::leave);
    run(180);
    for (String name :
        List.of("players", "connections", "sessions", "entering", "udp.paths", "addresses")) {
      assertThat(gauge(name)).as("%s (seed %d)", name, seed).isZero();
    }
  }

  private List<String> viewFaults() {
    var faults = new ArrayList<String>();
    List<Player> present = players.stream().filter(player -> player.ending() == null).toList();
    for (Player player : present) {
      if (!player.isPlaying()) {
        return List.of(player + " is not in the game");
      }
    }
    for (Player viewer : present) {
      if (viewer.replica instanceof View view && faults.size() < 10) {
        int held = 0;
        for (Player other : present) {
          held += viewer.viewOf(other) != null ? 1 : 0;
          faultIn(viewer, other).ifPresent(fault -> faults.add(viewer + " " + fault + " " + other));
        }
        if (held != view.size()) {
          faults.add(viewer + " holds someone who has left");
        }
      }
    }
    return faults;
  }

  private static Optional<String> faultIn(Player viewer, Player other) {
    Entity seen = viewer.viewOf(other);
    double distance = viewer.position().horizontalDistanceMm(other.position());
    boolean forbidden = other.equals(viewer) || other.hidden || distance > VIEW_MM + MARGIN_MM;
    if (seen == null) {
      return forbidden || distance > VIEW_MM ? Optional.empty() : Optional.of("lacks");
    }
    int tolerance = seen.precise() ? 30 : 250;
    if (forbidden) {
      return Optional.of("must not hold");
    } else if (seen.position().horizontalDistanceMm(other.position()) > tolerance
        || Math.abs(seen.position().y() - other.position().y()) > tolerance) {
      return Optional.of("misplaces");
    }
    return other.name.equals(seen.name()) ? Optional.empty() : Optional.of("cannot name");
  }

  private Player entered(Player player) {
    await(player + " enters", 30, player::isPlaying);
    return player;
  }

  private void tick(Zone zone) {
    zone.onWord(() -> time.after(1, () -> onServer(zone::hearEarly)));
    Runnable tick =
        () -> {
          zone.tick(clock.tick());
          if (!zone.hasEnded()) {
            tick(zone);
          }
        };
    time.atNanos(ZoneClock.dueNanos(clock.tick() + 1), () -> onServer(tick));
  }

  private void makeChunk(Runnable job) {
    chunksBusyUntilNanos = Math.max(chunksBusyUntilNanos, time.nanos()) + chunkMs * 1_000_000L;
    time.atNanos(chunksBusyUntilNanos, job);
  }

  private void send() {
    time.execute(
        () -> {
          if (!missesFrames && switchboard.sendSnapshots()) {
            send();
          }
        });
  }

  @Override
  public CompletableFuture<Boolean> isForBot(String enterToken, long characterId) {
    Ticket ticket = tickets.get(enterToken);
    return CompletableFuture.completedFuture(ticket != null && ticket.bot());
  }

  @Override
  public CompletableFuture<Optional<Ticket>> redeem(String enterToken, long characterId) {
    var ticket = Optional.ofNullable(tickets.remove(enterToken));
    var result = new CompletableFuture<Optional<Ticket>>();
    time.after(redeemMs, () -> result.complete(ticket.filter(t -> t.characterId() == characterId)));
    return result;
  }

  @Override
  public int port() {
    return 7777;
  }

  @Override
  public boolean write(InetSocketAddress to, byte[] datagrams, int length) {
    int most = DatagramCipher.MAX_DATAGRAM_BYTES;
    for (int at = 0; at < length; at += most) {
      byte[] datagram = Arrays.copyOfRange(datagrams, at, Math.min(length, at + most));
      receivers.getOrDefault(to, _ -> {}).accept(datagram);
    }
    return true;
  }

  @Override
  public void flush() {}
}
