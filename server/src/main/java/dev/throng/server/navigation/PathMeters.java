package dev.throng.server.navigation;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.throng.content.navigation.Navigator;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;

/** What operators see of path searches. */
final class PathMeters {
  /** How a search ended. */
  enum Ending {
    COMPLETE,
    /** The goal cannot be reached. */
    PARTIAL,
    /** There is no navmesh at the start. */
    NONE,
    AT_LIMIT,
    TIMED_OUT,
    REPLACED,
    QUEUE_FULL,
    /** Its zone stopped. */
    ABANDONED,
    FAILED
  }

  private final MeterRegistry meters;
  private final AtomicInteger waiting = new AtomicInteger();
  private final Timer latency;
  private final Timer work;

  PathMeters(MeterRegistry meters, String map, Navigator navigator) {
    this.meters = meters;
    latency = meters.timer("throng.paths.latency");
    work = meters.timer("throng.paths.work");
    Gauge.builder("throng.paths.waiting", waiting::get).tag("map", map).register(meters);
    Gauge.builder("throng.navmesh.bytes", navigator::heldBytes).tag("map", map).register(meters);
    FunctionCounter.builder("throng.navmesh.tiles", navigator, Navigator::tilesBuilt)
        .tags("map", map, "source", "built")
        .register(meters);
    FunctionCounter.builder("throng.navmesh.tiles", navigator, Navigator::tilesRead)
        .tags("map", map, "source", "disk")
        .register(meters);
  }

  void asked() {
    waiting.incrementAndGet();
  }

  void ended(Ending ending, long sinceAskedNanos) {
    waiting.decrementAndGet();
    meters.counter("throng.paths", "ending", ending.name().toLowerCase(Locale.ROOT)).increment();
    if (ending != Ending.REPLACED && ending != Ending.QUEUE_FULL) {
      latency.record(sinceAskedNanos, NANOSECONDS);
    }
  }

  void worked(long nanos) {
    work.record(nanos, NANOSECONDS);
  }
}
