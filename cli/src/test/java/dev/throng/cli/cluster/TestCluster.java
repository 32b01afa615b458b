package dev.throng.cli.cluster;

import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.game.Run;
import dev.throng.cli.process.LocalCluster;
import dev.throng.cli.process.LocalCluster.Spec;
import dev.throng.cli.process.LocalNode;
import dev.throng.client.Ticket;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.auth.BotTickets;
import dev.throng.client.game.EntryRefusedException;
import dev.throng.client.game.Network;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Two api nodes and two zone nodes that play the {@link Archipelago}, and a third zone node for
 * things to happen to. Only that one has the default lease. The others' is so long that no busy
 * machine costs them their place.
 */
final class TestCluster implements AutoCloseable {
  static final String MAIN = "main";

  /** A realm with one place. */
  static final String ROWBOAT = "rowboat";

  private static final String LONG_LEASE = System.getProperty("throng.lease", "30s");
  private static final String DEPARTED = "throng_journeys_total{result=\"departed\"}";
  private static final String PASSWORD = "a long password";

  final Archipelago game;
  final LocalCluster processes;
  final LocalNode api;
  final LocalNode otherApi;
  final LocalNode east;
  final LocalNode west;
  final Records records;

  /** With no UDP, so that a relay can come between a client and its node. */
  final Network streamsOnly = new Network(Network.Options.DEFAULT.withUdp(false));

  private final Network network = new Network();
  private final BotTickets bots;
  private final List<Sailor> sailors = new CopyOnWriteArrayList<>();
  private final List<AuthClient> logins = new CopyOnWriteArrayList<>();
  private final AtomicInteger botCount = new AtomicInteger();
  private LocalNode north;

  TestCluster(Archipelago game, LocalCluster processes) throws IOException, InterruptedException {
    this.game = game;
    this.processes = processes;
    List<LocalNode> nodes =
        processes.add(
            Stream.of(Spec.api("api"), Spec.api("api2"), Spec.zone("east"), Spec.zone("west"))
                .map(spec -> spec.with("cluster.lease", LONG_LEASE))
                .toArray(Spec[]::new));
    api = nodes.get(0);
    otherApi = nodes.get(1);
    east = nodes.get(2);
    west = nodes.get(3);
    records = new Records(processes.databaseUrl());
    bots = new BotTickets(api.admin(), processes.adminToken());
  }

  static LocalCluster.Options optionsFor(Archipelago game) {
    return LocalCluster.Options.quick(game.folder())
        .with("realms", "[{id: main, name: Main}, {id: rowboat, name: Rowboat, capacity: 1}]")
        .with("game.limits.newConnectionsPerMinute", "1000")
        .with("game.linkTimeout", "60s")
        .with("game.resumeWindow", "5s")
        .with("stopTimeout", "2m");
  }

  /** The third zone node, which is started when it is first needed, and again if it has died. */
  LocalNode north() throws IOException, InterruptedException {
    if (north == null) {
      north = processes.add(Spec.zone("north")).getFirst();
    } else if (!north.process().isAlive()) {
      north.restart();
    }
    return north;
  }

  List<LocalNode> zoneNodes() {
    return Stream.of(east, west, north).filter(node -> node != null && node.isRunning()).toList();
  }

  /** A map whose one layer is on that node. */
  String isleOn(LocalNode node) {
    return isleOn(MAIN, node);
  }

  String isleOn(String realm, LocalNode node) {
    return records
        .isleOn(realm, node)
        .or(
            () ->
                IntStream.rangeClosed(1, Archipelago.ISLES)
                    .mapToObj(Archipelago::isle)
                    .filter(isle -> records.place(realm, isle, node))
                    .findFirst())
        .orElseThrow();
  }

  /** The number of a bot that has never played. Bots cost no hashing of passwords. */
  int newBot() {
    return botCount.incrementAndGet();
  }

  /** To that map; or with null, to where the bot was left. */
  Ticket ticketFor(int bot, String map) throws IOException {
    return bots.issue(MAIN, List.of(new BotTickets.Wanted(bot, map, null, null)))
        .getFirst()
        .ticket();
  }

  Sailor newcomerTo(String map) throws Exception {
    int bot = newBot();
    return enter(() -> ticketFor(bot, map)).awaitIn(map);
  }

  Sailor newcomerOn(LocalNode node) throws Exception {
    return newcomerTo(isleOn(node));
  }

  /** Registers an account, and logs in to it. */
  AuthClient signUp(String account, LocalNode through) throws IOException {
    try (var auth = new AuthClient(through.api())) {
      auth.register(account, PASSWORD);
    }
    return logIn(account, through);
  }

  AuthClient logIn(String account, LocalNode through) throws IOException {
    var auth = new AuthClient(through.api());
    logins.add(auth);
    auth.login(account, PASSWORD);
    return auth;
  }

  Sailor enter(AuthClient login) throws Exception {
    return enter(() -> login.selectRealm(MAIN));
  }

  /** Gets another ticket whenever a refusal says that it is worth it, as a game's client would. */
  Sailor enter(Callable<Ticket> tickets) throws Exception {
    while (true) {
      try {
        return enterOnce(tickets.call()).awaitSession(1);
      } catch (EntryRefusedException e) {
        if (!e.end().worthRetrying()) {
          throw e;
        }
        Thread.sleep(Math.max(e.end().retryAfterMs(), 250));
      }
    }
  }

  Sailor enterOnce(Ticket ticket) throws EntryRefusedException, InterruptedException {
    return enterOnce(network, ticket);
  }

  Sailor enterOnce(Network through, Ticket ticket)
      throws EntryRefusedException, InterruptedException {
    var sailor = new Sailor(through, ticket);
    sailors.add(sailor);
    return sailor;
  }

  /**
   * Stops a journey halfway, until the records allow saves again: the sailor has left its zone, and
   * its client has found that it cannot enter before its last save.
   */
  void holdHalfway(Sailor sailor, LocalNode far) throws Exception {
    double departed = total(DEPARTED);
    double before = claimsInVain();
    records.withholdSaves(sailor);
    sailor.setOutFor(isleOn(far));
    eventually(() -> assertThat(total(DEPARTED)).isGreaterThan(departed));
    eventually(() -> assertThat(claimsInVain()).isGreaterThan(before));
  }

  void reload() {
    admin("reload");
  }

  /** Runs {@code throng admin} against an api node, and gives what it printed. */
  String admin(String... arguments) {
    List<String> line = new ArrayList<>(List.of("admin"));
    line.addAll(List.of(arguments));
    line.add("--set=admin.port=" + api.admin().getPort());
    line.add("--set=adminToken=" + processes.adminToken());
    Run run = Run.throng(line.toArray(String[]::new));
    assertThat(run.status()).as(run.output()).isZero();
    return run.output();
  }

  /** The nodes have one session for each of these, who play on, and none for anyone else. */
  void assertOnlyCopiesAre(Sailor... playing) {
    eventually(
        () -> {
          assertThat(records.seated())
              .containsExactlyInAnyOrderElementsOf(
                  Stream.of(playing).map(sailor -> sailor.characterId).toList());
          assertThat(total("throng_sessions")).isEqualTo(playing.length);
        });
    assertThat(playing).noneMatch(sailor -> sailor.game.ended().isDone());
  }

  /** Ends a story: mends every link, sends everyone home, and checks what is left. */
  void settle() throws IOException {
    records.allowSaves();
    for (LocalNode node : processes.nodes()) {
      node.toDatabase().heal();
      node.toRedis().heal();
      if (node.process().isAlive() && !node.isRunning()) {
        node.resume();
      }
    }
    sailors.forEach(sailor -> sailor.game.leave());
    sailors.clear();
    logins.forEach(AuthClient::close);
    logins.clear();

    assertOnlyCopiesAre();
    for (String level : List.of("connections", "udp_paths", "entering", "travelling", "players")) {
      eventually(() -> assertThat(total("throng_" + level)).as(level).isZero());
    }
    assertThat(total("throng_zone_failures_total")).as("zones that failed").isZero();
    Run audit = Run.throng("audit", "--database", processes.databaseUrl());
    assertThat(audit.status()).as(audit.output()).isZero();
  }

  /** The sum of a metric over the zone nodes that run. */
  double total(String series) {
    double sum = 0;
    try {
      for (LocalNode node : zoneNodes()) {
        sum += node.metric(series);
      }
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
    return sum;
  }

  @Override
  public void close() {
    bots.close();
    network.close();
    streamsOnly.close();
  }

  private double claimsInVain() {
    return total("throng_store_claims_total{result=\"held\"}")
        + total("throng_store_claims_total{result=\"failed\"}");
  }
}
