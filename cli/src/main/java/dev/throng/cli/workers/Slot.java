package dev.throng.cli.workers;

import dev.throng.engine.schema.Durations;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One worker's place: decides when its process is killed and when the next is started. It has no
 * thread and no clock, so call {@link #step} often. Any thread may read the gauge.
 */
final class Slot {
  private static final Logger LOG = LoggerFactory.getLogger(Slot.class);
  private static final long CHECK_EVERY_MS = 1_000;
  private static final long FIRST_WAIT_MS = 1_000;
  private static final long LONGEST_WAIT_MS = 30_000;

  /** A worker that has been up so long is not held to its earlier failures. */
  private static final long STEADY_MS = 60_000;

  private static final long NEVER = Long.MAX_VALUE;

  /** Starts a process. */
  interface Launcher {
    Worker launch() throws IOException;
  }

  /** How long a worker may take to start, and may fail its health checks. */
  record Patience(Duration toStart, Duration toAnswer) {}

  private enum Cause {
    EXITED,
    HUNG,
    SLOW_START,
    NOT_LAUNCHED
  }

  private final int number;
  private final Launcher launcher;
  private final Patience patience;
  private final MeterRegistry meters;
  private @Nullable Run run;
  private long launchAtMs = Long.MIN_VALUE;
  private long nextWaitMs;
  private @Nullable String lastFailure;
  private volatile boolean up;

  private static final class Run {
    final Worker worker;
    final long launchedAtMs;
    long startedAtMs = NEVER;
    long failingSinceMs = NEVER;
    long checkAtMs = Long.MIN_VALUE;
    @Nullable CompletableFuture<Boolean> check;
    @Nullable Cause killedFor;

    Run(Worker worker, long launchedAtMs) {
      this.worker = worker;
      this.launchedAtMs = launchedAtMs;
    }
  }

  Slot(int number, Launcher launcher, Patience patience, MeterRegistry meters) {
    this.number = number;
    this.launcher = launcher;
    this.patience = patience;
    this.meters = meters;
    Gauge.builder("throng.worker.up", () -> up ? 1 : 0).tag("worker", "" + number).register(meters);
  }

  int number() {
    return number;
  }

  /** Whether its worker has started, and is not failing its health checks. */
  boolean isUp() {
    return up;
  }

  Optional<Worker> worker() {
    return Optional.ofNullable(run).map(current -> current.worker);
  }

  /** How its last worker ended, if one has. */
  Optional<String> lastFailure() {
    return Optional.ofNullable(lastFailure);
  }

  void step(long nowMs) {
    if (run != null) {
      watch(run, nowMs);
    } else if (nowMs >= launchAtMs) {
      launch(nowMs);
    }
    up = run != null && run.startedAtMs != NEVER && run.failingSinceMs == NEVER;
  }

  private void launch(long nowMs) {
    try {
      run = new Run(launcher.launch(), nowMs);
    } catch (IOException e) {
      retry(Cause.NOT_LAUNCHED, "could not be launched: " + e.getMessage(), nowMs);
    }
  }

  private void watch(Run current, long nowMs) {
    OptionalInt status = current.worker.exitStatus();
    if (status.isPresent()) {
      bury(current, status.getAsInt(), nowMs);
    } else if (current.killedFor != null) {
      // Its ports are not free until it is gone.
    } else if (current.worker.hasStarted()) {
      current.startedAtMs = Math.min(current.startedAtMs, nowMs);
      checkHealth(current, nowMs);
    } else if (nowMs - current.launchedAtMs >= patience.toStart().toMillis()) {
      kill(current, Cause.SLOW_START);
    }
  }

  /**
   * Only a check that fails kills, so a pause of the supervisor itself costs no worker its life.
   */
  private void checkHealth(Run current, long nowMs) {
    CompletableFuture<Boolean> check = current.check;
    if (check == null && nowMs >= current.checkAtMs) {
      current.check = current.worker.checkHealth();
      current.checkAtMs = nowMs + CHECK_EVERY_MS;
    } else if (check != null && check.isDone()) {
      current.check = null;
      boolean healthy = check.resultNow();
      current.failingSinceMs = healthy ? NEVER : Math.min(current.failingSinceMs, nowMs);
      if (!healthy && nowMs - current.failingSinceMs >= patience.toAnswer().toMillis()) {
        kill(current, Cause.HUNG);
      }
    }
  }

  private static void kill(Run current, Cause cause) {
    current.killedFor = cause;
    current.worker.kill();
  }

  private void bury(Run ended, int status, long nowMs) {
    run = null;
    if (ended.startedAtMs != NEVER && nowMs - ended.startedAtMs >= STEADY_MS) {
      nextWaitMs = 0;
    }
    if (ended.killedFor == null) {
      retry(Cause.EXITED, "exited with " + status, nowMs);
    } else if (ended.killedFor == Cause.HUNG) {
      String span = Durations.format(patience.toAnswer());
      retry(Cause.HUNG, "was killed, having failed its health checks for " + span, nowMs);
    } else {
      String span = Durations.format(patience.toStart());
      retry(Cause.SLOW_START, "was killed, having not started within " + span, nowMs);
    }
  }

  private void retry(Cause cause, String what, long nowMs) {
    lastFailure = "worker " + number + " " + what;
    LOG.warn("Worker {} {}; the next try is in {} s", number, what, nextWaitMs / 1_000);
    String label = cause.name().toLowerCase(Locale.ROOT);
    meters.counter("throng.worker.restarts", "worker", "" + number, "cause", label).increment();
    launchAtMs = nowMs + nextWaitMs;
    nextWaitMs = Math.clamp(2 * nextWaitMs, FIRST_WAIT_MS, LONGEST_WAIT_MS);
  }
}
