package dev.throng.cli.node;

import static java.util.stream.Collectors.joining;

import dev.throng.engine.schema.Durations;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Stops what a node has started, by a deadline. Each part closes on a thread of its own, so one
 * that hangs or fails cannot keep the saves from being written, nor the process from saying what
 * was lost.
 */
final class Shutdown {
  private static final Logger LOG = LoggerFactory.getLogger(Shutdown.class);

  /** For the parts that hold nothing to save, after the saves. */
  private static final Duration TIDYING = Duration.ofSeconds(1);

  /** If it takes longer, the others wait for the lease to run out. */
  private static final Duration LEAVING = Duration.ofMillis(500);

  private final Duration timeout;
  private final List<Runnable> first = new ArrayList<>();
  private final List<Runnable> last = new ArrayList<>();
  private final Map<String, Function<Duration, List<?>>> flushes = new LinkedHashMap<>();
  private Runnable endGames = () -> {};
  private Runnable leave = () -> {};
  private boolean ran;

  Shutdown(Duration timeout) {
    this.timeout = timeout;
  }

  /** Adds a part that takes requests, and so closes at once. */
  void first(Runnable close) {
    first.add(close);
  }

  /** Sets what ends the games, and returns once every last save is with the store. */
  void saving(Runnable endGames) {
    this.endGames = endGames;
  }

  /**
   * Adds something to wait for once the games have ended.
   *
   * @param what a plural, such as "characters"
   * @param flush waits up to a limit for the store, and gives those that are left unsaved
   */
  void flushing(String what, Function<Duration, List<?>> flush) {
    flushes.put(what, flush);
  }

  /** Sets what takes the node out of its cluster, once the saves are written. */
  void leaving(Runnable leave) {
    this.leave = leave;
  }

  /** Adds a part that stays open until the saves are written. */
  void last(Runnable close) {
    last.add(close);
  }

  /** Stops everything, the first time, and throws if something was not saved. */
  synchronized void run() throws IOException {
    if (ran) {
      return;
    }
    ran = true;
    long deadlineNanos = System.nanoTime() + timeout.toNanos();
    Future<?> games = begin(endGames);
    List<Future<?>> closing = new ArrayList<>();
    first.forEach(part -> closing.add(begin(part)));

    // If one zone is stuck, the other zones' saves still get a quarter of the time.
    List<String> losses = new ArrayList<>();
    faultOf(games, deadlineNanos - timeout.toNanos() / 4)
        .ifPresent(fault -> losses.add("the game did not stop cleanly: " + fault));
    flushes.forEach(
        (what, flush) -> {
          List<?> unsaved = flush.apply(until(deadlineNanos));
          if (!unsaved.isEmpty()) {
            losses.add(describe(what, unsaved));
          }
        });

    var _ = faultOf(begin(leave), System.nanoTime() + LEAVING.toNanos());
    last.forEach(part -> closing.add(begin(part)));
    long tidyNanos = System.nanoTime() + TIDYING.toNanos();
    for (Future<?> part : closing) {
      var _ = faultOf(part, tidyNanos);
    }
    if (!losses.isEmpty()) {
      throw new IOException(String.join("\n", losses));
    }
  }

  private String describe(String what, List<?> unsaved) {
    return "these %s were not saved within %s: %s"
        .formatted(
            what,
            Durations.format(timeout),
            unsaved.stream().map(String::valueOf).collect(joining(", ")));
  }

  private static Future<?> begin(Runnable close) {
    FutureTask<Boolean> task = new FutureTask<>(close, true);
    Thread.ofPlatform().name("shutdown").daemon().start(task);
    return task;
  }

  /** Waits for a part, and says what went wrong if it did not end well. */
  private static Optional<String> faultOf(Future<?> part, long deadlineNanos)
      throws InterruptedIOException {
    try {
      part.get(until(deadlineNanos).toNanos(), TimeUnit.NANOSECONDS);
      return Optional.empty();
    } catch (TimeoutException e) {
      return Optional.of("time ran out, so players may have lost their last seconds of play");
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      LOG.error("A part of the node failed to stop", cause);
      return Optional.of(Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the stop was interrupted");
    }
  }

  private static Duration until(long deadlineNanos) {
    return Duration.ofNanos(Math.max(0, deadlineNanos - System.nanoTime()));
  }
}
