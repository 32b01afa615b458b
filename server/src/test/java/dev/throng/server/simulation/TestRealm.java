package dev.throng.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Plugin;
import dev.throng.client.Renewal;
import dev.throng.client.core.ChunkCache;
import dev.throng.client.core.view.Entity;
import dev.throng.client.core.view.Replica;
import dev.throng.client.core.view.View;
import dev.throng.engine.Game;
import dev.throng.engine.Identity;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.server.cluster.Means;
import dev.throng.server.cluster.Membership;
import dev.throng.server.cluster.MemoryDirectory;
import dev.throng.server.session.Switchboard;
import dev.throng.server.settings.ClusterSettings;
import dev.throng.server.settings.GameSettings;
import dev.throng.server.shared.MemoryShared;
import dev.throng.server.shared.Shared;
import dev.throng.server.social.Society;
import dev.throng.server.zone.CharacterStore;
import dev.throng.server.zone.Host;
import dev.throng.server.zone.MemoryZones;
import dev.throng.server.zone.Recorder;
import dev.throng.server.zone.Routing;
import dev.throng.server.zone.Seats;
import dev.throng.server.zone.Ticket;
import dev.throng.server.zone.Tickets;
import dev.throng.server.zone.ZoneId;
import dev.throng.server.zone.ZoneStore;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;

/** A cluster of zone nodes, its network and its clients, on a fake clock and from one seed. */
final class TestRealm implements Tickets {
  static final int VIEW_MM = 100_000;
  static final Instant EPOCH = Instant.parse("2030-01-01T00:00:00Z");
  static final int FIRST_PORT = 7_777;
  private static final int MARGIN_MM = 55_000;

  /** What a test may choose before the realm starts. */
  static final class Plan {
    interface Founder {
      Society found(Means means, Executor thread, RandomGenerator random);
    }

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

    Seats seats;

    /** Of the start map's first layer, in every realm. */
    ZoneStore zones = new MemoryZones();

    int nodes = 1;
    ClusterSettings cluster = ClusterSettings.DEFAULT;
    Supplier<List<Plugin>> scripts = List::of;
    Function<ZoneId, Recorder> recorders = _ -> Recorder.NONE;

    /** Players enter the first. */
    List<String> realms = List.of("r");

    /** With no features, unless a test has a database for them. */
    Founder society = Society::new;

    String classId = "";
    int sendThreads = 2;
    int shedFrom = GameSettings.DEFAULT.shedFrom();
    Executor senders = Runnable::run;
    UnaryOperator<Game> furnish = UnaryOperator.identity();

    GameSettings settings() {
      var usual = GameSettings.DEFAULT;
      return new GameSettings(
          usual.port(),
          true,
          true,
          sendThreads,
          shedFrom,
          snapshotsPerSecond,
          budgetBytesPerSecond,
          usual.heartbeat(),
          usual.linkTimeout(),
          usual.resumeWindow(),
          chunks,
          limits);
    }
  }

  final Timeline time = new Timeline();
  final InstantSource steadyClock = () -> EPOCH.plusNanos(time.nanos());
  final MemoryDirectory directory = new MemoryDirectory(time::nanos);
  final Shared shared = new MemoryShared(steadyClock, new SimpleMeterRegistry());
  final FakeStore store = new FakeStore(time, directory::isEnrolled);
  final FakeZones zones;
  final FakeDeeds deeds = new FakeDeeds(this);
  final List<SimNode> nodes = new ArrayList<>();
  final Set<Long> loggedOut = new HashSet<>();
  final Map<Long, String> laterLogins = new HashMap<>();
  final Map<InetSocketAddress, Consumer<byte[]>> receivers = new HashMap<>();
  final Map<Long, Long> accountsOfRelatives = new HashMap<>();
  final List<Player> players = new ArrayList<>();
  final SplittableRandom random;
  final Weather weather;

  /** The first layer of the start map, in the first realm. */
  final ZoneId town;

  /** Of the first node, as are the other things that name none. */
  final Switchboard switchboard;

  final Host presence;
  int redeemMs = 2;
  int chunkMs = 2;

  /** The network thread takes no frames, while the zone goes on making them. */
  boolean missesFrames;

  int scriptsMs;
  Instant wallOrigin = EPOCH;
  ChunkCache cache = ChunkCache.NONE;

  private final long seed;
  private final Plan plan;
  private final Game game;
  private final Map<String, Ticket> tickets = new HashMap<>();
  private Membership api;
  private int issued;

  private TestRealm(long seed, Plan plan) {
    this.seed = seed;
    this.plan = plan;
    random = new SplittableRandom(seed);
    weather = plan.weather;
    var rules = MovementRules.DEFAULT.withMode(plan.mode);
    game = plan.furnish.apply(new Game("Test", rules, VIEW_MM, plan.map).withScripts(plan.scripts));
    town = ZoneId.ofLayer(plan.realms.getFirst(), game.startMap().name(), 1);
    zones =
        new FakeZones(
            directory,
            zone ->
                zone.layer() == 1 && zone.map().equals(town.map())
                    ? plan.zones
                    : new MemoryZones());
    for (int i = 0; i < plan.nodes; i++) {
      addNode();
    }
    switchboard = nodes.getFirst().switchboard;
    presence = nodes.getFirst().host;
    time.run(0);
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

  SimNode addNode() {
    return addNode(game);
  }

  SimNode addNode(Game version) {
    var node = new SimNode(this, plan, version, FIRST_PORT + nodes.size());
    nodes.add(node);
    return node;
  }

  SimNode nodeAt(int port) {
    return nodes.get(port - FIRST_PORT);
  }

  /** Null if the zone has none. */
  SimNode ownerOf(ZoneId zone) {
    long owner = directory.ownerOf(zone).orElse(-1);
    return nodes.stream().filter(node -> node.membership.node() == owner).findFirst().orElse(null);
  }

  long createCharacter(String name, Position position) {
    store.create(++issued, Identity.of(name, plan.classId), position);
    return issued;
  }

  /** A character has an account of its own, with the same id, unless it is among the relatives. */
  String ticketFor(long characterId, boolean bot) {
    long accountId = accountsOfRelatives.getOrDefault(characterId, characterId);
    return keep(new Ticket(accountId, characterId, bot ? "" : loginOf(accountId), town));
  }

  /** Starts a client, which has yet to enter. */
  Player connect(long characterId, String name, Replica replica) {
    var player =
        new Player(
            this,
            characterId,
            name,
            ticketAt(FIRST_PORT, ticketFor(characterId, false), characterId),
            replica);
    players.add(player);
    return player;
  }

  /** The same by way of the api role, which finds its zone and will renew its ticket. */
  Player logIn(long characterId, String name) {
    var ticket = ((Renewal.Granted) select(characterId)).ticket();
    var player = new Player(this, characterId, name, ticket, new View());
    player.renewer = () -> select(characterId);
    players.add(player);
    return player;
  }

  /** As {@code select-server} does it. */
  Renewal select(long characterId) {
    long accountId = accountsOfRelatives.getOrDefault(characterId, characterId);
    if (loggedOut.contains(accountId)) {
      return new Renewal.Denied(Reason.LOGGED_OUT, "logged out");
    }
    Routing routing =
        api().router().guess(town.realm(), accountId, store.whereaboutsOf(characterId));
    return routing instanceof Routing.To to
        ? new Renewal.Granted(
            ticketAt(
                to.address().port(),
                keep(new Ticket(accountId, characterId, loginOf(accountId), to.zone())),
                characterId))
        : new Renewal.Postponed(Reason.TIMED_OUT, routing.toString(), 1_000);
  }

  /** A view of the cluster that no fault reaches, and that is as old as a real one may be. */
  private Membership api() {
    if (api == null) {
      Means usual = nodes.getFirst().means;
      api =
          new Membership(
              new Means(
                  usual.settings(),
                  usual.realms(),
                  () -> game,
                  directory,
                  shared,
                  usual.peers(),
                  time,
                  time,
                  time::nanos,
                  steadyClock,
                  new SimpleMeterRegistry()));
      api.roll().refresh();
      time.every(1_000, api.roll()::refresh);
    }
    return api;
  }

  private static dev.throng.client.Ticket ticketAt(int port, String token, long characterId) {
    return new dev.throng.client.Ticket("cluster", port, false, token, characterId);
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
    nodes.getFirst().stall(seconds);
  }

  void onServer(Runnable action) {
    nodes.getFirst().run(action);
  }

  void receive(byte[] datagram, InetSocketAddress sender) {
    nodes.getFirst().receive(datagram, sender);
  }

  double drops(String reason) {
    return nodes.getFirst().meters.get("throng.drops").tag("reason", reason).counter().count();
  }

  double disconnects(String reason) {
    return nodes
        .getFirst()
        .meters
        .get("throng.disconnects")
        .tag("reason", reason)
        .counter()
        .count();
  }

  double count(String name) {
    return nodes.getFirst().meters.get("throng." + name).counter().count();
  }

  double gauge(String name) {
    return nodes.getFirst().meters.get("throng." + name).gauge().value();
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
    for (SimNode node : nodes.stream().filter(node -> !node.dead).toList()) {
      for (String name :
          List.of(
              "players",
              "connections",
              "sessions",
              "entering",
              "travelling",
              "udp.paths",
              "addresses")) {
        assertThat(node.gauge(name)).as("%s of %s (seed %d)", name, node, seed).isZero();
      }
    }
    assertThat(store.seats.values())
        .as("seats (seed %d)", seed)
        .noneMatch(seat -> directory.isEnrolled(seat.node()));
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

  private String loginOf(long accountId) {
    return laterLogins.getOrDefault(accountId, "login");
  }

  private String keep(Ticket ticket) {
    String token = "token" + ++issued;
    tickets.put(token, ticket);
    return token;
  }

  @Override
  public CompletableFuture<String> issue(Ticket ticket) {
    return CompletableFuture.completedFuture(keep(ticket));
  }

  @Override
  public CompletableFuture<Boolean> isLoggedIn(Ticket ticket) {
    boolean latest = ticket.bot() || ticket.login().equals(loginOf(ticket.accountId()));
    return CompletableFuture.completedFuture(latest && !loggedOut.contains(ticket.accountId()));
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
}
