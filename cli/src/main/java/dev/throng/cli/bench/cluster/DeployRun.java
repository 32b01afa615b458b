package dev.throng.cli.bench.cluster;

import dev.throng.cli.bench.cluster.Rollout.Fight;
import dev.throng.cli.bench.cluster.Rollout.Replacement;
import dev.throng.cli.bench.cluster.Trooper.Spell;
import dev.throng.cli.bench.load.Battle;
import dev.throng.cli.bench.load.Raid;
import dev.throng.cli.bench.load.Truth;
import dev.throng.cli.bots.Swarm;
import dev.throng.cli.process.LocalCluster;
import dev.throng.cli.process.LocalCluster.Spec;
import dev.throng.cli.process.LocalNode;
import dev.throng.client.auth.BotTickets;
import dev.throng.client.game.Network;
import dev.throng.server.audit.Audit;
import dev.throng.server.audit.Report;
import dev.throng.server.store.Tables;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One rolling deploy under fighting bots: start a node, stop an old one, and so on. */
final class DeployRun implements AutoCloseable {
  /** For bots to enter, to get back, or to come to blows. */
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  /** An action that is older than this at the end will never be answered. */
  private static final int ANSWER_MS = 2_000;

  private static final Pattern MOVED = Pattern.compile(" moved to .* paused for (\\d+) ms");

  private final DeployPlan plan;
  private final Site site;
  private final LocalCluster cluster;
  private final Consumer<String> progress;
  private final List<Swarm> swarms = new ArrayList<>();
  private final List<Battle> battles = new ArrayList<>();
  private final List<Trooper> troopers = new ArrayList<>();

  DeployRun(DeployPlan plan, Site site, Consumer<String> progress) {
    this.plan = plan;
    this.site = site;
    this.progress = progress;
    cluster = site.cluster();
  }

  Rollout perform() throws IOException, InterruptedException {
    LocalNode api = cluster.launch(Spec.api("api"));
    List<LocalNode> old =
        cluster.add(
            IntStream.rangeClosed(1, plan.nodes())
                .mapToObj(number -> Spec.zone("old-" + number))
                .toArray(Spec[]::new));
    api.awaitReady();
    for (int zone = 0; zone < plan.nodes(); zone++) {
      populate(zone, api);
    }
    progress.accept(plan.players() + " players have joined; warming up");
    System.gc(); // Or what the joins left would be collected in a long pause while measuring.
    site.letPass(plan.warmup());

    takeSpells();
    takeFights(0);
    List<Fight> before = watchFights();
    List<Spell> usual = takeSpells();

    double beganAtMs = Network.nowMs();
    List<Replacement> replacements = new ArrayList<>();
    for (LocalNode node : old) {
      replacements.add(replace(node, "new-" + (replacements.size() + 1)));
    }
    List<Fight> during = takeFights(Network.nowMs() - beganAtMs);
    List<Fight> after = watchFights();

    double overdueMs = Network.nowMs() - ANSWER_MS;
    var end =
        new Rollout.End(
            takeSpells(),
            swarms.stream().mapToInt(Swarm::playing).sum(),
            swarms.stream().mapToInt(Swarm::resuming).sum(),
            troopers.stream().mapToLong(trooper -> trooper.unansweredSince(overdueMs)).sum());
    close();
    Report audit = Audit.of(Tables.at(cluster.databaseUrl()), 1);
    long bounties =
        audit.supplies().stream()
            .filter(supply -> supply.item().equals(Raid.COIN))
            .mapToLong(supply -> supply.minted().longValue())
            .sum();
    var books = new Rollout.Books(bounties, audit.faultCount());
    return new Rollout(plan, usual, replacements, end, before, during, after, books);
  }

  @Override
  public void close() {
    swarms.forEach(Swarm::close);
    swarms.clear();
  }

  /** One zone at a time, so that the next is placed on a node that is still empty. */
  private void populate(int zone, LocalNode api) throws IOException, InterruptedException {
    int count = plan.playersInAZone();
    var truth = new Truth(count);
    var battle = new Battle();
    List<Trooper> army =
        IntStream.range(0, count)
            .mapToObj(place -> new Trooper(zone * count + place, place, truth, battle))
            .toList();
    var tickets = new BotTickets(api.admin(), cluster.adminToken());
    Swarm swarm = Swarm.start(tickets, Site.REALM, DeployPlan.map(zone), army, site.botOptions());
    swarms.add(swarm);
    battles.add(battle);
    troopers.addAll(army);
    while (swarm.playing() < count) {
      int playing = swarm.playing();
      if (!site.await(PATIENCE, () -> swarm.playing() > playing || swarm.playing() == count)) {
        throw new IOException(
            "only %s of %s players could join %s: %s"
                .formatted(
                    playing,
                    count,
                    DeployPlan.map(zone),
                    swarm.trouble().orElse("the cluster is silent")));
      }
    }
  }

  private Replacement replace(LocalNode old, String successor)
      throws IOException, InterruptedException {
    progress.accept("starting " + successor);
    cluster.add(Spec.zone(successor));
    int port = old.game().getPort();
    List<Trooper> aboard = troopers.stream().filter(it -> it.port() == port).toList();
    List<Trooper> ashore = troopers.stream().filter(it -> !aboard.contains(it)).toList();
    List<Spell> others = new ArrayList<>(takeSpells());

    progress.accept("stopping " + old + ", which has " + aboard.size() + " players");
    double signalledAtMs = Network.nowMs();
    old.terminate();
    int status = old.awaitExit();
    double exitedAtMs = Network.nowMs();
    site.await(PATIENCE, () -> aboard.stream().allMatch(it -> it.hasPlayedSince(exitedAtMs)));
    site.letPass(plan.watch()); // A cold node may stall again once it has them all.

    List<Spell> moved = aboard.stream().map(Trooper::take).toList();
    ashore.forEach(trooper -> others.add(trooper.take()));
    List<Long> frozenMs =
        old.log().stream()
            .flatMap(line -> MOVED.matcher(line).results())
            .map(found -> Long.valueOf(found.group(1)))
            .toList();
    return new Replacement(old.name(), status, exitedAtMs - signalledAtMs, frozenMs, moved, others);
  }

  /** A few bots may need longer than the plan says to meet an NPC. */
  private List<Fight> watchFights() throws IOException, InterruptedException {
    double beganAtMs = Network.nowMs();
    site.letPass(plan.watch());
    site.await(PATIENCE, () -> battles.stream().allMatch(Battle::isRaided));
    return takeFights(Network.nowMs() - beganAtMs);
  }

  private List<Fight> takeFights(double ms) {
    return battles.stream().map(battle -> new Fight(battle.take(), ms / 1_000)).toList();
  }

  private List<Spell> takeSpells() {
    return troopers.stream().map(Trooper::take).toList();
  }
}
