package dev.throng.cli.soak;

import dev.throng.cli.audit.Wording;
import dev.throng.cli.soak.crowd.Crowd;
import dev.throng.cli.soak.crowd.Patience;
import dev.throng.cli.soak.crowd.Score;
import dev.throng.server.audit.Audit;
import dev.throng.server.audit.Report;
import dev.throng.server.store.Tables;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run: rounds of load and a kill, then a last comparison, and the audit. */
final class Soak {
  static final int BOTS = 100;

  /** A run with no length of its own goes on until it has passed both. */
  static final int FULL_KILLS = 50;

  static final int FULL_OPERATIONS = 100_000;

  private static final Duration LONGEST_FULL_RUN = Duration.ofHours(1);
  private static final Duration LONGEST_LOAD = Duration.ofSeconds(10);
  private static final Duration WORTH_TRAINING = Duration.ofMinutes(2);
  private static final int MOST_OPERATIONS_IN_A_ROUND = 4_100;
  private static final int MOST_KILLS_TO_TRY_ALL = 8;
  private static final int FINDINGS_SHOWN = 20;
  private static final int LOOK_EVERY_MS = 3;

  private final Servers servers;
  private final long seed;
  private final @Nullable Duration length;
  private final Consumer<String> progress;
  private final SplittableRandom dice;
  private final Score score;
  private final List<Victim> due = new ArrayList<>();
  private final Map<String, Integer> killed = new LinkedHashMap<>();
  private final long startNanos = System.nanoTime();
  private int kills;

  Soak(Servers servers, long seed, @Nullable Duration length, Consumer<String> progress) {
    this.servers = servers;
    this.seed = seed;
    this.length = length;
    this.progress = progress;
    dice = new SplittableRandom(seed);
    score = new Score(progress);
  }

  Outcome run() throws IOException, InterruptedException {
    boolean training =
        Servers.canTrain() && (length == null || length.compareTo(WORTH_TRAINING) >= 0);
    servers.start(BOTS, training);
    try (var crowd = new Crowd(BOTS, false, dice.nextLong(), servers::office, score)) {
      if (training) {
        awaitLoad(MOST_OPERATIONS_IN_A_ROUND);
        progress.accept("restarting the server cleanly, so that its JVM can cache its classes");
        servers.endTraining();
        servers.revive();
      }
      // A run of any length has these, and ends with both, so that only the disk remembers.
      due.addAll(List.of(Victim.DATABASE, Victim.SERVER));
      while (wantsAnotherRound()) {
        strike(nextVictim());
        servers.revive();
      }
      strike(Victim.BOTH);
      crowd.finish();
      servers.revive();
      crowd.awaitEnd();
    } catch (Patience.Exhausted e) {
      score.trouble("the run was cut short: it " + e.getMessage());
    }
    Logs.review("the server", servers.logLines(), score, progress);
    if (length == null && (kills <= FULL_KILLS || score.acknowledged() <= FULL_OPERATIONS)) {
      score.trouble(
          "it did not pass %s kills and %s operations".formatted(FULL_KILLS, FULL_OPERATIONS));
    }
    long auditFaults = audit(servers.databaseUrl(), progress);
    return Outcome.of(seed, elapsed(), killed, score.totals(), auditFaults);
  }

  /** Gives the number of faults. */
  static long audit(String databaseUrl, Consumer<String> progress) throws IOException {
    Tables tables = Tables.at(databaseUrl);
    Report report = Audit.of(tables, FINDINGS_SHOWN);
    Wording.of(report, tables).forEach(progress);
    return report.faultCount();
  }

  /** Before the last one. A short run takes a few more if it has yet to try everything. */
  private boolean wantsAnotherRound() {
    if (kills < 2 || (kills < MOST_KILLS_TO_TRY_ALL && !score.totals().untried().isEmpty())) {
      return true;
    } else if (length != null) {
      return elapsed().compareTo(length) < 0;
    }
    boolean full = kills >= FULL_KILLS && score.acknowledged() > FULL_OPERATIONS;
    return !full && elapsed().compareTo(LONGEST_FULL_RUN) < 0;
  }

  /** Each kind in turn, shuffled. */
  private Victim nextVictim() {
    if (due.isEmpty()) {
      due.addAll(List.of(Victim.values()));
      Collections.shuffle(due, dice);
    }
    return due.removeFirst();
  }

  private void strike(Victim victim) throws IOException, InterruptedException {
    // One kill in eight comes at once, while most bots are still on their way back in.
    boolean early = kills > 0 && dice.nextInt(8) == 0;
    awaitLoad(early ? dice.nextInt(1, 50) : dice.nextInt(500, MOST_OPERATIONS_IN_A_ROUND));
    servers.kill(victim);
    killed.merge(victim.word(), 1, Integer::sum);
    progress.accept(
        String.format(
            Locale.ROOT,
            "%4d s: kill %d (%s), after %,d operations",
            elapsed().toSeconds(),
            ++kills,
            victim.word(),
            score.acknowledged()));
  }

  /** Counts operations and not time, so that a slow machine proves as much between two kills. */
  private void awaitLoad(int operations) throws IOException, InterruptedException {
    long before = score.acknowledged();
    var patience = new Patience("an operation to be acknowledged");
    while (score.acknowledged() == before) {
      servers.checkAlive();
      patience.pause(LOOK_EVERY_MS);
    }
    Duration share = length == null ? LONGEST_LOAD : length.dividedBy(5);
    Duration latest = elapsed().plus(Collections.min(List.of(share, LONGEST_LOAD)));
    while (score.acknowledged() < before + operations && elapsed().compareTo(latest) < 0) {
      servers.checkAlive();
      Thread.sleep(LOOK_EVERY_MS);
    }
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - startNanos);
  }
}
