package dev.throng.server.store.lane;

import dev.throng.engine.Input;
import dev.throng.server.store.lane.Verdict.Fate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Picks each batch, and deals with its failure so that one job's trouble holds up no other. */
final class Rounds {
  private static final Logger LOG = LoggerFactory.getLogger(Rounds.class);

  /** Commits: several ticks of the busiest zone, so that a lane that has fallen behind gains. */
  private static final int MOST_URGENT = 2_000;

  /** Claims, releases, and saves that nobody waits for. */
  private static final int MOST_PATIENT = 100;

  /** When this many fail and none is written, the fault is the table's and not a few rows'. */
  private static final int TELLING_FAILURES = 10;

  /** How long a commit waits for a row, or for a save that cannot be written. */
  private static final long PATIENCE_NANOS = Duration.ofSeconds(5).toNanos();

  private static final long FIRST_RETRY_NANOS = Duration.ofMillis(25).toNanos();
  private static final long LONGEST_RETRY_NANOS = Duration.ofSeconds(1).toNanos();

  private final Backlog backlog;
  private final Scribe scribe;
  private final Herald herald;
  private final LongSupplier nanos;

  private long retryAtNanos;
  private long retryPauseNanos = FIRST_RETRY_NANOS;
  private int failedInRound;
  private int writtenInRound;

  /** Whether the latest attempt failed in a way that would fail for any character. */
  private volatile boolean inOutage;

  private volatile boolean refusesAll;
  private volatile boolean hushed;

  Rounds(
      Backlog backlog,
      Database database,
      Consumer<Input.MailChanged> notices,
      LongSupplier nanos,
      LaneMeters meters) {
    this.backlog = backlog;
    this.nanos = nanos;
    var stays = new Stays();
    scribe = new Scribe(database, stays, meters);
    herald = new Herald(stays, notices, meters);
  }

  /** False if there was nothing to do. */
  boolean run() {
    try {
      scribe.settleDoubt().ifPresent(this::finish);
      boolean retried = nanosUntilRetry() <= 0;
      if (retried) {
        retry();
      }
      // A batch that is too large to write in time looks like an outage, so the next is small.
      List<Job> batch = backlog.takeFresh(inOutage ? MOST_PATIENT : MOST_URGENT, MOST_PATIENT);
      round(batch, false);
      return retried || !batch.isEmpty();
    } catch (Trouble outage) {
      if (!inOutage && !hushed) {
        LOG.warn("Saves and commits wait for the database: {}", outage.getMessage());
      }
      inOutage = true;
      return true;
    }
  }

  long nanosUntilRetry() {
    return backlog.hasTroubled() ? retryAtNanos - nanos.getAsLong() : Long.MAX_VALUE;
  }

  boolean isInOutage() {
    return inOutage;
  }

  boolean isFailing() {
    return inOutage || refusesAll;
  }

  /** The connection is about to be closed on purpose. */
  void hush() {
    hushed = true;
  }

  private void retry() {
    round(backlog.takeTroubled(MOST_PATIENT), true);
    long longer = Math.min(2 * retryPauseNanos, LONGEST_RETRY_NANOS);
    retryPauseNanos = writtenInRound > 0 ? FIRST_RETRY_NANOS : longer;
    retryAtNanos = nanos.getAsLong() + retryPauseNanos;
    long sinceNanos = nanos.getAsLong() - PATIENCE_NANOS;
    for (Job job = backlog.overdue(sinceNanos); job != null; job = backlog.overdue(sinceNanos)) {
      LOG.warn("Refused {}, which a locked or rejected row has held up for too long", job);
      finish(Outcome.of(job, Fate.OVERDUE));
    }
  }

  private void round(List<Job> batch, boolean careful) {
    failedInRound = 0;
    writtenInRound = 0;
    write(batch, careful);
    if (writtenInRound == 0 && failedInRound >= TELLING_FAILURES) {
      refusesAll = true;
    }
  }

  private void write(List<Job> batch, boolean careful) {
    if (batch.isEmpty()) {
      return;
    }
    Outcome outcome;
    try {
      outcome = scribe.write(batch, careful);
    } catch (Trouble trouble) {
      if (trouble.kind() == Trouble.Kind.OUTAGE) {
        throw trouble;
      }
      isolate(batch, trouble);
      return;
    }
    finish(outcome);
  }

  /** Halves a batch until the job at fault is alone. */
  private void isolate(List<Job> batch, Trouble trouble) {
    inOutage = false;
    if (batch.size() > 1) {
      write(backlog.takeAgain(batch.subList(0, batch.size() / 2)), true);
      write(backlog.takeAgain(batch.subList(batch.size() / 2, batch.size())), true);
      return;
    }
    Job job = batch.getFirst();
    if (job instanceof Job.Committing && trouble.kind() == Trouble.Kind.REJECTED) {
      LOG.error("The database rejects {}: {}", job, trouble.getMessage());
      finish(Outcome.of(job, Fate.REJECTED));
    } else {
      setAside(job, trouble.getMessage());
    }
  }

  private void finish(Outcome outcome) {
    if (inOutage) {
      inOutage = false;
      LOG.info("The database takes writes again");
    }
    // Before the jobs go, so that whoever sees a flush end also sees what it caused.
    herald.announce(outcome);
    var done = new ArrayList<Job>(outcome.verdicts().size());
    for (Verdict verdict : outcome.verdicts()) {
      if (verdict.fate() == Fate.LOCKED) {
        setAside(verdict.job(), "another transaction holds one of its rows");
      } else if (verdict.fate() != Fate.BEHIND) {
        done.add(verdict.job());
        writtenInRound += verdict.fate() == Fate.WRITTEN ? 1 : 0;
      }
    }
    if (writtenInRound > 0) {
      refusesAll = false;
    }
    backlog.finish(done);
  }

  private void setAside(Job job, @Nullable String why) {
    failedInRound++;
    boolean first = !backlog.hasTroubled();
    long nowNanos = nanos.getAsLong();
    if (backlog.setAside(job, nowNanos)) {
      LOG.warn("The database holds up {}, which will be tried again: {}", job, why);
      retryPauseNanos = FIRST_RETRY_NANOS;
      if (first || retryAtNanos - nowNanos > retryPauseNanos) {
        retryAtNanos = nowNanos + retryPauseNanos;
      }
    }
  }
}
