package dev.throng.server.account;

import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * The bounded queue in front of password hashing. Its threads are platform threads, since a hash
 * would hold a virtual thread's carrier and so stall every other request.
 */
final class HashingQueue implements AutoCloseable {
  private static final double LEAST_HINT_MILLIS = 250;

  private final int threads;
  private final int capacity;

  /**
   * The rest is for addresses with nothing in the queue, so that one cannot shut out all others.
   */
  private final int openToAll;

  private final ExecutorService pool;
  private final Timer hashing;
  private final Map<String, Integer> placesByAddress = new HashMap<>();
  private int taken;

  HashingQueue(int threads, int waiting, MeterRegistry meters) {
    this.threads = threads;
    capacity = threads + waiting;
    openToAll = capacity - waiting / 4;
    pool =
        Executors.newFixedThreadPool(
            threads, Thread.ofPlatform().name("hashing-", 0).daemon().factory());
    hashing = meters.timer("throng.hashing");
    Gauge.builder("throng.hashing.queue", this, HashingQueue::taken).register(meters);
  }

  /** Waits for a turn and runs the work, or refuses at once if the queue is full. */
  <T> T run(String address, Supplier<T> work) {
    if (!enter(address)) {
      throw new Refusal(Code.BUSY, "Many are logging in. Try again shortly.", retryHint());
    }
    try {
      return pool.submit(() -> hashing.record(work)).get();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof Refusal refusal ? refusal : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Refusal.unavailable("The server");
    } catch (RejectedExecutionException closed) {
      throw Refusal.unavailable("The server");
    } finally {
      leave(address);
    }
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }

  private synchronized boolean enter(String address) {
    if (taken >= (placesByAddress.containsKey(address) ? openToAll : capacity)) {
      return false;
    }
    taken++;
    placesByAddress.merge(address, 1, Integer::sum);
    return true;
  }

  private synchronized void leave(String address) {
    taken--;
    placesByAddress.computeIfPresent(address, (_, held) -> held == 1 ? null : held - 1);
  }

  private synchronized int taken() {
    return taken;
  }

  /** About the time to empty the queue, spread so that those refused together return apart. */
  private Duration retryHint() {
    double emptyMillis = hashing.mean(TimeUnit.MILLISECONDS) * capacity / threads;
    double spread = ThreadLocalRandom.current().nextDouble(0.5, 1.5);
    return Duration.ofMillis((long) (Math.max(LEAST_HINT_MILLIS, emptyMillis) * spread));
  }
}
