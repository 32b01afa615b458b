package dev.throng.cli.soak;

import dev.throng.cli.process.LocalCluster;
import dev.throng.cli.process.LocalCluster.Spec;
import dev.throng.cli.process.LocalNode;
import dev.throng.cli.soak.crowd.Crowd;
import dev.throng.cli.soak.crowd.Fair;
import dev.throng.cli.soak.crowd.Patience;
import dev.throng.cli.soak.crowd.Score;
import dev.throng.client.auth.BotTickets;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One run on a cluster: rounds of load and faults, then a last comparison, and the audit. Another
 * thread may close it at any time.
 */
final class ClusterSoak implements Closeable {
  static final int BOTS = 30;

  private static final int FULL_ROUNDS = 40;
  private static final int MOST_ROUNDS_TO_TRY_ALL = 20;
  private static final int OPERATIONS_TO_WARM_UP = 500;
  private static final int OPERATIONS_IN_THE_TOUR = 150;
  private static final int MOST_OPERATIONS_IN_A_ROUND = 3_000;
  private static final Duration LONGEST_LOAD = Duration.ofSeconds(10);

  private final Path folder;
  private final Duration lease;
  private final long seed;
  private final @Nullable Duration length;
  private final Consumer<String> progress;
  private final SplittableRandom dice;
  private final Score score;
  private final Map<Fault, Long> faults = new EnumMap<>(Fault.class);
  private final long startNanos = System.nanoTime();
  private int rounds;

  // This object's lock guards these.
  private final Map<URI, BotTickets> offices = new HashMap<>();
  private @Nullable LocalCluster opened;
  private int requests;
  private boolean closed;

  ClusterSoak(
      Path folder,
      Duration lease,
      long seed,
      @Nullable Duration length,
      Consumer<String> progress) {
    this.folder = folder;
    this.lease = lease;
    this.seed = seed;
    this.length = length;
    this.progress = progress;
    dice = new SplittableRandom(seed);
    score = new Score(progress);
  }

  static boolean isApi(LocalNode node) {
    return node.name().startsWith("api");
  }

  ClusterOutcome run() throws IOException, InterruptedException {
    LocalCluster cluster = open();
    cluster.add(
        new Spec("api-1", "api", null, Map.of()),
        new Spec("api-2", "api", null, Map.of()),
        Spec.zone("zone-1"),
        Spec.zone("zone-2"),
        Spec.zone("zone-3"));
    try (var crowd = new Crowd(BOTS, true, dice.nextLong(), () -> nextOffice(cluster), score)) {
      var havoc = new Havoc(cluster, lease, crowd, score, dice.split());
      awaitLoad(havoc, OPERATIONS_TO_WARM_UP);
      while (wantsAnotherRound()) {
        play(havoc);
      }
      crowd.finish();
      crowd.awaitEnd();
    } catch (Patience.Exhausted e) {
      score.trouble("the run was cut short: it " + e.getMessage());
    }
    for (LocalNode node : cluster.nodes()) {
      node.checkAlive();
      node.kill();
      Logs.review(node.name(), node.log(), score, progress);
    }
    cluster.reviveDatabase(); // A round may have been cut short.
    return outcome(Soak.audit(cluster.databaseUrl(), progress));
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    offices.values().forEach(BotTickets::close);
    if (opened != null) {
      opened.close();
    }
  }

  private synchronized LocalCluster open() throws IOException {
    if (closed) {
      throw new InterruptedIOException("stopped");
    }
    Path game = Fair.write(folder.resolve("game"), BOTS);
    opened =
        LocalCluster.start(
            folder,
            LocalCluster.Options.quick(game).with("cluster.lease", lease.toSeconds() + "s"));
    return opened;
  }

  /** Each api node that runs, in turn. */
  private synchronized @Nullable BotTickets nextOffice(LocalCluster cluster) {
    List<URI> open =
        cluster.nodes().stream()
            .filter(ClusterSoak::isApi)
            .flatMap(node -> node.adminIfReady().stream())
            .toList();
    if (open.isEmpty() || closed) {
      return null;
    }
    for (URI dead : offices.keySet().stream().filter(url -> !open.contains(url)).toList()) {
      Objects.requireNonNull(offices.remove(dead)).close();
    }
    URI next = open.get(Math.floorMod(requests++, open.size()));
    return offices.computeIfAbsent(next, url -> new BotTickets(url, cluster.adminToken()));
  }

  /** A short run takes a few more if something has yet to happen. */
  private boolean wantsAnotherRound() {
    if (rounds < Round.TOUR.size() || (rounds < MOST_ROUNDS_TO_TRY_ALL && hasGaps())) {
      return true;
    }
    return length == null ? rounds < FULL_ROUNDS : elapsed().compareTo(length) < 0;
  }

  private boolean hasGaps() {
    return outcome(0).problems().size() > score.totals().troubles().size();
  }

  private void play(Havoc havoc) throws IOException, InterruptedException {
    boolean touring = rounds < Round.TOUR.size();
    Round round =
        touring || hasGaps() ? Round.TOUR.get(rounds % Round.TOUR.size()) : Round.any(dice);
    Havoc.Cast cast = havoc.cast(round);
    progress.accept(
        String.format(
            Locale.ROOT,
            "%4d s: round %d (%s), after %,d operations; most bots are on %s",
            elapsed().toSeconds(),
            ++rounds,
            round.describe(),
            score.acknowledged(),
            cast.zone()));
    havoc.inflict(round, cast);
    round.faults().forEach(fault -> faults.merge(fault, 1L, Long::sum));
    // One round in four follows at once, while the cluster is still recovering from this one.
    int operations = dice.nextInt(4) == 0 ? 1 : dice.nextInt(MOST_OPERATIONS_IN_A_ROUND);
    awaitLoad(havoc, touring ? OPERATIONS_IN_THE_TOUR : operations);
  }

  /** Counts operations and not time, so that a slow machine proves as much between two rounds. */
  private void awaitLoad(Havoc havoc, int operations) throws IOException, InterruptedException {
    long before = score.acknowledged();
    havoc.await("an operation to be acknowledged", () -> score.acknowledged() > before);
    havoc.awaitAtMost(LONGEST_LOAD, () -> score.acknowledged() >= before + operations);
  }

  private ClusterOutcome outcome(long auditFaults) {
    return ClusterOutcome.of(seed, elapsed(), faults, score.totals(), auditFaults);
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - startNanos);
  }
}
