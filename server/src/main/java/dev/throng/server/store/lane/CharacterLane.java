package dev.throng.server.store.lane;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.throng.engine.Input;
import dev.throng.server.zone.CharacterStore.Write;
import dev.throng.server.zone.Seats.Admission;
import dev.throng.server.zone.Seats.Onward;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one ordered lane for characters in play. Its thread writes whatever has gathered while it
 * wrote the last batch, so a lone claim waits for nothing and a crowd shares a transaction. Results
 * and callbacks run on that thread.
 */
public final class CharacterLane implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(CharacterLane.class);

  public static final int MAX_WAITING_CLAIMS = 20_000;

  private static final long FIRST_PAUSE_MILLIS = 25;
  private static final long LONGEST_PAUSE_MILLIS = 1_000;

  private final Backlog backlog = new Backlog();
  private final Thread writer =
      Thread.ofPlatform().name("store-lane").daemon().unstarted(this::run);
  private final Duration claimTimeout;
  private final LaneMeters meters;
  private final Rounds rounds;
  private volatile boolean closed;
  private volatile boolean dead;

  /** It writes nothing until it is {@link #start started}, or a caller runs its {@link #step}s. */
  public CharacterLane(
      Database database,
      Consumer<Input.MailChanged> notices,
      Duration claimTimeout,
      LongSupplier nanos,
      MeterRegistry registry) {
    this.claimTimeout = claimTimeout;
    meters = new LaneMeters(registry, backlog);
    rounds = new Rounds(backlog, database, notices, nanos, meters);
  }

  public CharacterLane start() {
    writer.setUncaughtExceptionHandler((_, fault) -> die(fault));
    writer.start();
    return this;
  }

  /** Writes what is due, on the caller's thread; false if nothing was. */
  public boolean step() {
    return rounds.run();
  }

  public CompletableFuture<Admission> claim(long node, long accountId, long characterId) {
    var job = new Job.Claiming(node, accountId, characterId);
    if (closed || !backlog.add(job, MAX_WAITING_CLAIMS)) {
      meters.claimsFailed.increment();
      return CompletableFuture.failedFuture(
          new RejectedExecutionException(closed ? "the store is closed" : "too many claims wait"));
    }
    return job.result
        .orTimeout(claimTimeout.toNanos(), NANOSECONDS)
        .whenComplete(
            (_, failure) -> {
              if (failure != null) {
                meters.claimsFailed.increment();
                backlog.finish(List.of(job));
              }
            });
  }

  public CompletableFuture<Void> release(long node, long accountId, @Nullable Onward onward) {
    var result = new CompletableFuture<Void>();
    backlog.add(new Job.Releasing(node, accountId, onward, result));
    return result;
  }

  public void write(List<? extends Write> writes) {
    meters.savesReplaced.increment(backlog.add(writes));
  }

  public CompletableFuture<Void> settled(Collection<Long> accountIds) {
    return backlog.emptied(accountIds);
  }

  /** Waits until only claims are left, or for the limit; returns the characters with writes. */
  public List<Long> flush(Duration limit) {
    return backlog.awaitWritten(limit);
  }

  public boolean isStuck() {
    return dead
        || (rounds.isFailing() && backlog.saves() + backlog.commits() + backlog.releases() > 0);
  }

  @Override
  public void close() {
    closed = true;
    rounds.hush();
    writer.interrupt();
  }

  /** It does not carry on, since it might write or report a batch twice. */
  private void die(Throwable fault) {
    dead = true;
    LOG.error("A fault has stopped the saving of characters and goods; restart this node", fault);
  }

  private void run() {
    long pauseMillis = FIRST_PAUSE_MILLIS;
    try {
      while (!closed) {
        if (!step()) {
          backlog.awaitChange(rounds.nanosUntilRetry());
        } else if (rounds.isInOutage()) {
          MILLISECONDS.sleep(pauseMillis);
          pauseMillis = Math.min(2 * pauseMillis, LONGEST_PAUSE_MILLIS);
        } else {
          pauseMillis = FIRST_PAUSE_MILLIS;
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
