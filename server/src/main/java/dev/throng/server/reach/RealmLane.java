package dev.throng.server.reach;

import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.RealmCopy;
import dev.throng.engine.remote.Reply;
import dev.throng.server.reach.Backlog.Job;
import dev.throng.server.reach.RealmStore.Applied;
import dev.throng.server.reach.RealmStore.Away;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes one realm's asks to its store in batches, and keeps this node's copy of its variables. */
final class RealmLane {
  private static final Logger LOG = LoggerFactory.getLogger(RealmLane.class);

  static final Duration REFRESH_EVERY = Duration.ofMillis(500);

  /** For a realm that keeps nothing, in case the word of its first variable is lost. */
  static final Duration GLANCE_EVERY = Duration.ofSeconds(30);

  /** Gathers a busy realm's writes, so that its nodes take turns at its row. */
  private static final Duration REST = Duration.ofMillis(10);

  private static final Reply REJECTED =
      new Reply.Failed(Reply.Reason.UNAVAILABLE, "the database has rejected it");

  final Backlog backlog;

  private final String realm;
  private final RealmStore store;
  private final Executor readers;
  private final LongSupplier nanoTime;
  private final Runnable onFirstVariable;
  private volatile @Nullable RealmCopy copy;
  private volatile boolean inUse;

  // The lane's thread's own.
  private List<Job> inDoubt = List.of();
  private boolean troubled;
  private long refreshedAtNanos;

  RealmLane(
      String realm,
      RealmStore store,
      Executor readers,
      LongSupplier nanoTime,
      Runnable onFirstVariable) {
    this.onFirstVariable = onFirstVariable;
    this.realm = realm;
    this.store = store;
    this.readers = readers;
    this.nanoTime = nanoTime;
    backlog = new Backlog(nanoTime);
  }

  /** Null until it has been read. */
  @Nullable RealmCopy copy() {
    return copy;
  }

  /** Has the copy kept fresh from now on. Any thread. */
  void rouse() {
    inUse = true;
  }

  /** Works until it is interrupted. */
  void run() {
    try {
      while (true) {
        Thread.sleep(step() ? REST : REFRESH_EVERY);
        backlog.awaitWork(Duration.ofNanos(Math.min(nanosToRefresh(), REFRESH_EVERY.toNanos())));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Does one batch, and refreshes the copy if that is due. False if the store has failed. */
  boolean step() {
    try {
      if (!inDoubt.isEmpty()) {
        store.settle().ifPresentOrElse(it -> finish(inDoubt, it), () -> backlog.putBack(inDoubt));
        inDoubt = List.of();
      }
      backlog.expire();
      work(backlog.take());
      if (nanosToRefresh() <= 0) {
        refresh();
      }
      if (troubled) {
        LOG.info("The variables and leaderboards of the realm {} can be reached again", realm);
      }
      troubled = false;
    } catch (RuntimeException e) {
      if (!troubled && !Thread.currentThread().isInterrupted()) {
        LOG.warn(
            "The variables and leaderboards of the realm {} cannot be reached: {}",
            realm,
            e.getMessage());
      }
      troubled = true;
      backlog.expire();
    }
    return !troubled;
  }

  private long nanosToRefresh() {
    Duration period = inUse ? REFRESH_EVERY : GLANCE_EVERY;
    return copy == null || troubled
        ? 0
        : period.toNanos() - (nanoTime.getAsLong() - refreshedAtNanos);
  }

  /** Even between writes, which refresh the copy too, since the store tidies up as it does this. */
  private void refresh() {
    refreshedAtNanos = nanoTime.getAsLong();
    RealmCopy fresh = store.refresh();
    copy = fresh;
    if (fresh.version() != 0) {
      rouse();
    }
  }

  private void work(List<Job> batch) {
    List<Ask.OfStore> asks = batch.stream().map(Job::ask).filter(carriedBy(batch)).toList();
    if (asks.isEmpty()) {
      batch.forEach(this::read);
      return;
    }
    rouse();
    try {
      finish(batch, store.apply(asks));
    } catch (Away e) {
      inDoubt = batch;
      throw e;
    } catch (RuntimeException e) {
      batch.forEach(job -> backlog.answer(job, REJECTED));
      throw e;
    }
  }

  private void finish(List<Job> batch, Applied applied) {
    RealmCopy before = copy;
    copy = applied.copy(); // First, so that whoever hears of a write can read it.
    if ((before == null || before.version() == 0) && applied.copy().version() != 0) {
      onFirstVariable.run();
    }
    Predicate<Ask> carried = carriedBy(batch);
    Iterator<Reply> replies = applied.replies().iterator();
    for (Job job : batch) {
      if (carried.test(job.ask())) {
        backlog.answer(job, replies.next());
      } else {
        read(job);
      }
    }
  }

  /** A rank is slow to count, so a read follows its transaction unless that resets its board. */
  private static Predicate<Ask> carriedBy(List<Job> batch) {
    Set<String> reset =
        batch.stream()
            .flatMap(
                job ->
                    job.ask() instanceof Ask.Run run ? run.asks().stream() : Stream.of(job.ask()))
            .flatMap(
                ask -> ask instanceof Ask.Reset(String board) ? Stream.of(board) : Stream.empty())
            .collect(Collectors.toSet());
    return ask -> !(ask instanceof Ask.Read read) || reset.contains(read.board());
  }

  private void read(Job job) {
    readers.execute(
        () -> {
          Reply reply = Backlog.UNAVAILABLE;
          try {
            if (nanoTime.getAsLong() - job.sinceNanos() < Backlog.PATIENCE_NANOS) {
              reply = store.read((Ask.Read) job.ask());
            }
          } catch (Away e) {
            LOG.debug("A leaderboard of the realm {} cannot be read: {}", realm, e.getMessage());
          } catch (RuntimeException e) {
            LOG.error("A leaderboard of the realm {} cannot be read: {}", realm, e.getMessage());
          }
          backlog.answer(job, reply);
        });
  }
}
