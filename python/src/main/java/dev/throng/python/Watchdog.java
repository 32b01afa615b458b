package dev.throng.python;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.sun.management.ThreadMXBean;
import dev.throng.scripting.binding.Stopwatch;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Waits for work on another thread, within limits.
 *
 * @param time on a processor, or asleep
 * @param allocationMib garbage included, since the JVM cannot say what one thread keeps
 */
record Watchdog(Duration time, long allocationMib) {
  private static final long HEAP_MIB = Runtime.getRuntime().maxMemory() >> 20;

  static final Watchdog CALL = new Watchdog(Duration.ofSeconds(1), Math.min(256, HEAP_MIB / 4));
  static final Watchdog LOAD = new Watchdog(Duration.ofSeconds(30), Math.min(1_024, HEAP_MIB / 2));

  /** For work that has been told to stop. */
  static final Watchdog GRACE = new Watchdog(Duration.ofMillis(500), CALL.allocationMib());

  /** The first interpreter also unpacks the standard library, and loads all of GraalPy. */
  static final Watchdog START = new Watchdog(Duration.ofMinutes(5), Long.MAX_VALUE);

  private static final int POLL_MS = 5;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /** Gives null once the work has ended, well or badly; or else the limit that it has passed. */
  @Nullable String await(Future<?> work, Thread worker) {
    if (ends(work)) {
      return null;
    }
    var stopwatch = new Stopwatch(worker);
    long startBytes = THREADS.getThreadAllocatedBytes(worker.threadId());
    long asleepMs = 0;
    while (!ends(work)) {
      Thread.State state = worker.getState();
      asleepMs +=
          state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING ? POLL_MS : 0;
      if (stopwatch.hasPassed(time) || asleepMs > time.toMillis()) {
        return String.format(Locale.ROOT, "after %,d ms", time.toMillis());
      } else if ((THREADS.getThreadAllocatedBytes(worker.threadId()) - startBytes) >> 20
          > allocationMib) {
        return "for using more than %d MiB of memory".formatted(allocationMib);
      }
    }
    return null;
  }

  /** An interrupt is kept for the caller, since a call cannot be left half done. */
  private static boolean ends(Future<?> work) {
    boolean interrupted = Thread.interrupted();
    try {
      work.get(POLL_MS, MILLISECONDS);
    } catch (InterruptedException _) {
      interrupted = true;
    } catch (ExecutionException | TimeoutException _) {
      // The caller reads the outcome.
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return work.isDone();
  }
}
