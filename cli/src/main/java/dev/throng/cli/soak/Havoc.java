package dev.throng.cli.soak;

import dev.throng.cli.process.ListedNode;
import dev.throng.cli.process.LocalCluster;
import dev.throng.cli.process.LocalNode;
import dev.throng.cli.process.Relay;
import dev.throng.cli.soak.crowd.Crowd;
import dev.throng.cli.soak.crowd.Event;
import dev.throng.cli.soak.crowd.Patience;
import dev.throng.cli.soak.crowd.Score;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Does a round's faults to a cluster, and heals them. */
final class Havoc {
  private static final int LOOK_EVERY_MS = 100;
  private static final int MOST_DELAY_MS = 40;

  /** The longest that a reaped node is kept silent for a second login to get past it. */
  private static final Duration TIME_TO_GET_PAST = Duration.ofSeconds(5);

  /** Something to wait for. */
  interface Condition {
    boolean holds() throws IOException, InterruptedException;
  }

  private interface Remedy {
    void apply() throws IOException;
  }

  /**
   * Who plays which part in a round.
   *
   * @param witness the api node that is spared
   */
  record Cast(LocalNode zone, LocalNode bystander, LocalNode api, LocalNode witness) {}

  private final LocalCluster cluster;
  private final List<LocalNode> apis;
  private final List<LocalNode> zones;
  private final Duration lease;
  private final Crowd crowd;
  private final Score score;
  private final RandomGenerator dice;
  private final List<Remedy> remedies = new ArrayList<>();
  private int namesGiven;

  Havoc(LocalCluster cluster, Duration lease, Crowd crowd, Score score, RandomGenerator dice) {
    this.cluster = cluster;
    this.lease = lease;
    this.crowd = crowd;
    this.score = score;
    this.dice = dice;
    apis = cluster.nodes().stream().filter(ClusterSoak::isApi).toList();
    zones = cluster.nodes().stream().filter(node -> !apis.contains(node)).toList();
    namesGiven = zones.size();
  }

  /** Waits until enough nodes are up for the round. The zone node with most bots is the victim. */
  Cast cast(Round round) throws IOException, InterruptedException {
    // A node that loses a store just as it starts may exit, and leave the rest to its supervisor.
    boolean strikesApi =
        round.faults().contains(Fault.KILL_API) || round.faults().contains(Fault.CUT_API);
    awaitAtLeast(round.stopsAStore() ? zones.size() : 2, zones);
    awaitAtLeast(round.stopsAStore() || strikesApi ? apis.size() : 1, apis);
    List<LocalNode> up = running(zones);
    LocalNode victim =
        up.stream().max(Comparator.comparingLong(it -> crowd.countAt(portOf(it)))).orElseThrow();
    LocalNode witness = any(running(apis));
    return new Cast(victim, any(without(up, victim)), any(without(apis, witness)), witness);
  }

  /** Returns once all is healed, though nodes may still be starting. */
  void inflict(Round round, Cast cast) throws IOException, InterruptedException {
    boolean untilReaped = round.lasting() && round.silencesANode();
    long enrolment = untilReaped ? awaitEnrolment(cast) : 0;
    long gotPast = score.timesOf(Event.SECOND_LOGIN_PAST_SILENT_NODE);
    for (Fault fault : round.faults()) {
      strike(fault, round, cast);
    }
    if (round.silencesANode()) {
      crowd.desert(portOf(cast.zone()));
    }
    if (untilReaped) {
      await(cast.zone() + " to be reaped", () -> isReaped(enrolment, cast));
      awaitAtMost(
          TIME_TO_GET_PAST, () -> score.timesOf(Event.SECOND_LOGIN_PAST_SILENT_NODE) > gotPast);
    } else if (round.needsHealing()) {
      double leases = round.lasting() ? dice.nextDouble(1, 1.6) : dice.nextDouble(0.05, 0.6);
      awaitAtMost(Duration.ofMillis((long) (leases * lease.toMillis())), () -> false);
    }
    crowd.stayPut();
    if (!round.needsHealing()) {
      awaitReturns(); // While the links are still slow, if they are.
    }
    while (!remedies.isEmpty()) {
      remedies.removeFirst().apply();
    }
  }

  /** It throws if a node stops by itself meanwhile. */
  void await(String what, Condition condition) throws IOException, InterruptedException {
    var patience = new Patience(what);
    while (!condition.holds()) {
      for (LocalNode node : cluster.nodes()) {
        node.checkAlive();
      }
      patience.pause(LOOK_EVERY_MS);
    }
  }

  void awaitAtMost(Duration time, Condition condition) throws IOException, InterruptedException {
    long untilNanos = System.nanoTime() + time.toNanos();
    await("time to pass", () -> System.nanoTime() - untilNanos > 0 || condition.holds());
  }

  private void strike(Fault fault, Round round, Cast cast)
      throws IOException, InterruptedException {
    LocalNode zone = cast.zone();
    switch (fault) {
      case KILL_ZONE -> {
        zone.kill();
        if (!round.stopsAStore()) { // Or it would be the store's outage that was timed.
          crowd.timeReturnFrom(portOf(zone));
        }
        zone.relaunchAs(round.lasting() ? "zone-" + ++namesGiven : zone.name());
      }
      case KILL_API -> cast.api().relaunchAs(cast.api().name());
      case PAUSE -> {
        zone.pause();
        remedies.add(zone::resume);
      }
      case CUT_DATABASE -> cut(zone.toDatabase());
      case CUT_REDIS -> cut(zone.toRedis());
      case CUT_BOTH -> linksOf(zone).forEach(this::cut);
      case CUT_API -> {
        List<Relay> links = linksOf(cast.api());
        (dice.nextInt(3) == 0 ? links : List.of(any(links))).forEach(this::cut);
      }
      case SLOW -> linksOf(cast.bystander()).forEach(this::slow);
      case RESTART_DATABASE -> {
        cluster.killDatabase();
        remedies.add(cluster::reviveDatabase);
      }
      case RESTART_REDIS -> {
        cluster.redis().kill();
        remedies.add(cluster::restartRedis);
      }
      case DRAIN -> drain(cast, round.lasting());
    }
  }

  private void cut(Relay link) {
    if (dice.nextInt(3) == 0) {
      link.reset();
    } else {
      link.blackHole();
    }
    remedies.add(link::heal);
  }

  private void slow(Relay link) {
    link.delay(Duration.ofMillis(dice.nextInt(5, MOST_DELAY_MS)));
    remedies.add(link::heal);
  }

  private void drain(Cast cast, boolean told) throws IOException, InterruptedException {
    LocalNode zone = cast.zone();
    if (told) {
      awaitEnrolment(cast);
      String order = "{\"node\": \"%s\", \"timeoutMs\": 30000}".formatted(zone.name());
      try {
        cast.witness().admin("POST", "/admin/drain", order);
      } catch (IOException e) {
        score.trouble("a drain failed: " + e.getMessage());
      }
    }
    zone.terminate();
    if (zone.awaitExit() != 0) {
      score.trouble(zone + " did not stop cleanly");
    }
    zone.relaunchAs(zone.name());
  }

  private static void awaitAtLeast(int count, List<LocalNode> nodes)
      throws IOException, InterruptedException {
    for (LocalNode node : nodes) {
      if (running(nodes).size() < count) {
        node.awaitReady();
      }
    }
  }

  private void awaitReturns() throws IOException, InterruptedException {
    await("the players of a dead node to come back", () -> !crowd.isAnyAway());
  }

  /** The victim's id. It may only just have been reaped, in the round before. */
  private long awaitEnrolment(Cast cast) throws IOException, InterruptedException {
    var ids = new ArrayList<Long>();
    await(
        cast.zone() + " to be enrolled",
        () -> {
          listedBy(cast.witness()).orElse(List.of()).stream()
              .filter(node -> node.name().equals(cast.zone().name()))
              .forEach(node -> ids.add(node.id()));
          return !ids.isEmpty();
        });
    return ids.getFirst();
  }

  private static boolean isReaped(long id, Cast cast) throws InterruptedException {
    return listedBy(cast.witness())
        .filter(nodes -> nodes.stream().noneMatch(node -> node.id() == id))
        .isPresent();
  }

  private static Optional<List<ListedNode>> listedBy(LocalNode witness)
      throws InterruptedException {
    try {
      return Optional.of(witness.nodes());
    } catch (IOException itHasYetToReconnect) {
      return Optional.empty();
    }
  }

  private <T> T any(List<T> choices) {
    return choices.get(dice.nextInt(choices.size()));
  }

  private static List<Relay> linksOf(LocalNode node) {
    return List.of(node.toDatabase(), node.toRedis());
  }

  private static List<LocalNode> running(List<LocalNode> nodes) {
    return nodes.stream().filter(LocalNode::isRunning).toList();
  }

  private static List<LocalNode> without(List<LocalNode> nodes, LocalNode one) {
    return nodes.stream().filter(node -> !node.equals(one)).toList();
  }

  private static int portOf(LocalNode zone) {
    return zone.game().getPort();
  }
}
