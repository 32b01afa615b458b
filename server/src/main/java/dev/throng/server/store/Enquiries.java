package dev.throng.server.store;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.throng.server.store.sql.Failures;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers zones' questions on threads of its own, so that they never delay a commit. */
final class Enquiries implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Enquiries.class);

  static final int MOST_WAITING = 2_000;

  /** Few enough that logins keep most of the connections that they share. */
  static final int THREADS = 2;

  private final ExecutorService clerks =
      new ThreadPoolExecutor(
          THREADS,
          THREADS,
          0,
          MILLISECONDS,
          new ArrayBlockingQueue<>(MOST_WAITING),
          Thread.ofPlatform().name("store-enquiries-", 0).daemon().factory());
  private final Duration timeout;
  private final MeterRegistry meters;

  Enquiries(Duration timeout, MeterRegistry meters) {
    this.timeout = timeout;
    this.meters = meters;
  }

  /**
   * Opens one for a kind of question.
   *
   * @param name for the metrics and the log
   * @param unavailable the answer when there is none in time
   */
  <R> Window<R> window(String name, R unavailable) {
    return new Window<>(name, unavailable);
  }

  @Override
  public void close() {
    clerks.shutdownNow();
  }

  final class Window<R> {
    private final String name;
    private final R unavailable;
    private final Counter answered;
    private final Counter failed;

    private Window(String name, R unavailable) {
      this.name = name;
      this.unavailable = unavailable;
      String metric = "throng.store." + name + ".queries";
      answered = meters.counter(metric, "result", "answered");
      failed = meters.counter(metric, "result", "unavailable");
    }

    CompletableFuture<R> ask(long characterId, Supplier<R> reading) {
      var reply = new CompletableFuture<R>();
      try {
        clerks.execute(
            () -> {
              if (!reply.isDone()) {
                reply.complete(answer(characterId, reading));
              }
            });
      } catch (RejectedExecutionException e) {
        reply.complete(unavailable);
      }
      return reply
          .completeOnTimeout(unavailable, timeout.toNanos(), NANOSECONDS)
          .whenComplete((given, _) -> (unavailable.equals(given) ? failed : answered).increment());
    }

    private R answer(long characterId, Supplier<R> reading) {
      try {
        return reading.get();
      } catch (RuntimeException e) {
        if (!Failures.isOutage(e) && !clerks.isShutdown()) {
          LOG.error(
              "The {} of character {} cannot be read: {}", name, characterId, Failures.describe(e));
        }
        return unavailable;
      }
    }
  }
}
