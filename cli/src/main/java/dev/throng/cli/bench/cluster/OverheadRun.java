package dev.throng.cli.bench.cluster;

import com.google.gson.JsonObject;
import dev.throng.cli.process.LocalCluster;
import dev.throng.cli.process.LocalCluster.Spec;
import dev.throng.cli.process.LocalNode;
import dev.throng.client.Ticket;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.game.GameClient;
import dev.throng.client.game.Network;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Takes real accounts through a cluster, a step at a time, and measures each step. They go one
 * after another, so that nothing is batched and the counts are the most that a step can cost.
 */
final class OverheadRun implements AutoCloseable {
  static final Map<String, String> GAME =
      Map.of(
          "game.yaml", "version: 1\nname: Benchmark\nstartMap: town\n",
          "maps/town/map.yaml", "version: 1\nsize: 1000\n",
          "maps/island/map.yaml", "version: 1\nsize: 1000\n",
          "rules/ferry.yaml",
              """
              version: 1
              classes: {passenger: {name: Passenger, abilities: [sail]}}
              abilities: {sail: {name: Sail, aim: self}}
              """,
          "scripts/ferry.lua",
              """
              on("used", "sail", function(zone, event)
                event.user:travel("island")
              end)
              """);

  /** All the accounts come from one address. */
  static final Map<String, String> SETTINGS =
      Map.of(
          "api.limits.registrationsPerAddress", "10000",
          "game.limits.connectionsPerAddress", "10000",
          "game.limits.newConnectionsPerMinute", "10000");

  private static final String PASSWORD = "only for a benchmark";
  private static final int ZONE_NODES = 2;
  private static final int SECONDS_TO_ARRIVE = 60;

  /** A selection is so cheap that it takes many to compile its code, and many to time it. */
  private static final int ROUNDS_TO_WARM = 50;

  private static final int ROUNDS_TO_TIME = 20;

  private interface Work {
    void perform() throws IOException, InterruptedException;
  }

  /** The totals of some work: the CPU while it lasted, and the counts once they had settled. */
  private record Spent(Usage usage, double seconds) {
    Usage each(int operations, Usage idleSecond) {
      Usage counts = usage.minus(idleSecond.times(seconds));
      return usage.withCountsOf(counts).times(1.0 / operations);
    }
  }

  private final int players;
  private final Duration settle;
  private final Site site;
  private final Consumer<String> progress;
  private final LocalNode api;
  private final Gauges gauges;
  private final Network network;
  private final List<AuthClient> accounts = new ArrayList<>();
  private final List<GameClient> clients = new ArrayList<>();

  OverheadRun(int players, Duration settle, Site site, Consumer<String> progress)
      throws IOException, InterruptedException {
    this.players = players;
    this.settle = settle;
    this.site = site;
    this.progress = progress;
    LocalCluster cluster = site.cluster();
    api = cluster.add(Spec.api("api")).getFirst();
    gauges = new Gauges(cluster, api);
    network = new Network(site.botOptions());
  }

  void addTo(JsonObject line) throws IOException, InterruptedException {
    site.letPass(settle);
    Usage alone = idleSecond("an idle api node");
    site.cluster().add(Spec.zone("east"), Spec.zone("west"));
    progress.accept("making " + players + " accounts, and warming up");
    for (int i = 0; i < players; i++) {
      accounts.add(site.accountAt(api));
      accounts.get(i).register(nameOf(i), PASSWORD);
    }
    logIn();
    select(ROUNDS_TO_WARM);
    site.letPass(settle);
    Usage empty = idleSecond("idle zone nodes");
    line.add("api_node_s", alone.countsToJson());
    line.add("zone_node_s", empty.minus(alone).times(1.0 / ZONE_NODES).countsToJson());

    line.add("login", spend("logins", this::logIn).each(players, empty).toJson());
    Spent selections = spend("selections", () -> select(ROUNDS_TO_TIME));
    line.add("select_server", selections.each(players * ROUNDS_TO_TIME, empty).toJson());

    List<Ticket> tickets = select(1);
    site.letPass(settle);
    Spent entries = spend("entries", () -> enter(tickets));
    Usage peopled = idleSecond("players who stand");
    line.add("entry", entries.each(players, peopled).toJson());
    line.add("journey", spend("journeys", this::sail).each(players, peopled).toJson());
    line.add("players_s", peopled.minus(empty).countsToJson());
    line.addProperty("across_nodes", api.nodes().stream().allMatch(it -> it.zones().size() <= 1));
  }

  @Override
  public void close() {
    network.close();
    accounts.forEach(AuthClient::close);
    gauges.close();
  }

  private void logIn() throws IOException {
    for (int i = 0; i < players; i++) {
      accounts.get(i).login(nameOf(i), PASSWORD);
    }
  }

  /** Gives the last round's tickets. */
  private List<Ticket> select(int rounds) throws IOException {
    List<Ticket> tickets = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      tickets.clear();
      for (AuthClient account : accounts) {
        tickets.add(account.selectRealm(Site.REALM));
      }
    }
    return tickets;
  }

  private void enter(List<Ticket> tickets) throws IOException, InterruptedException {
    for (Ticket ticket : tickets) {
      clients.add(GameClient.enter(network, ticket.withoutRenewal()));
    }
  }

  private void sail() throws IOException, InterruptedException {
    var arrivals = new Semaphore(0);
    for (GameClient client : clients) {
      client.travel().onArrive(at -> arrivals.release(at.zone().map().equals("island") ? 1 : 0));
      var _ = client.combat().use("sail");
      if (!arrivals.tryAcquire(SECONDS_TO_ARRIVE, TimeUnit.SECONDS)) {
        throw new IOException(client.name() + " did not arrive in " + SECONDS_TO_ARRIVE + " s");
      }
    }
  }

  private Usage idleSecond(String what) throws IOException, InterruptedException {
    Spent idle = spend(what, () -> site.letPass(settle));
    return idle.usage.times(1 / idle.seconds);
  }

  private Spent spend(String what, Work work) throws IOException, InterruptedException {
    progress.accept("measuring " + what);
    double beganAtMs = Network.nowMs();
    Usage first = gauges.read();
    work.perform();
    Usage done = gauges.read();
    site.letPass(settle);
    Usage usage = done.withCountsOf(gauges.read()).minus(first);
    return new Spent(usage, (Network.nowMs() - beganAtMs) / 1_000);
  }

  private static String nameOf(int account) {
    return "player" + account;
  }
}
