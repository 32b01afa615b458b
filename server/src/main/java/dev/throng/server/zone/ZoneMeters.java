package dev.throng.server.zone;

import dev.throng.engine.world.World;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** What a zone says of itself. Operators see the sum of a realm's zones on one node. */
public final class ZoneMeters {
  /** One zone's share of a gauge. */
  private static final class Level {
    final AtomicLong total;
    long share;

    Level(AtomicLong total) {
      this.total = total;
    }

    void set(long value) {
      if (value != share) {
        total.addAndGet(value - share);
        share = value;
      }
    }
  }

  private final String realm;
  private final MeterRegistry meters;
  private final Counter triggersEntered;
  private final Counter rescues;
  private final Counter failures;
  private final Counter scriptLinesLeftOut;
  private final Level activeChunks;
  private final Level refusedChunks;

  /** Shared by the realm's zones. */
  private final Map<String, AtomicLong> totals;

  // By the engine's names. Only the thread that ticks the zone uses these.
  private final Map<String, Counter> counts = new HashMap<>();
  private final Map<String, Level> levels = new HashMap<>();

  public ZoneMeters(String realm, MeterRegistry meters) {
    this(realm, meters, new ConcurrentHashMap<>());
  }

  private ZoneMeters(String realm, MeterRegistry meters, Map<String, AtomicLong> totals) {
    this.totals = totals;
    this.realm = realm;
    this.meters = meters;
    triggersEntered = counter("triggers.entered");
    rescues = counter("rescues");
    failures = counter("zone.failures");
    scriptLinesLeftOut = counter("scripts.lines.dropped");
    activeChunks = levels.computeIfAbsent("chunks.active", this::share);
    refusedChunks = levels.computeIfAbsent("chunks.refused", this::share);
  }

  /** For another zone of the same realm. */
  public ZoneMeters sibling() {
    return new ZoneMeters(realm, meters, totals);
  }

  void triggerEntered() {
    triggersEntered.increment();
  }

  void rescued() {
    rescues.increment();
  }

  void failed() {
    failures.increment();
  }

  void scriptLineLeftOut() {
    scriptLinesLeftOut.increment();
  }

  void read(World world) {
    activeChunks.set(world.activeChunks());
    refusedChunks.set(world.refusedChunks());
    if (world.tallies().takeChanged()) {
      world.tallies().drainCounts(this::count);
      world.tallies().readLevels(this::level);
    }
  }

  /** Takes a zone that has ended out of the sums. */
  void clearLevels() {
    levels.values().forEach(level -> level.set(0));
  }

  private void count(String name, long gain) {
    if (gain > 0) {
      counts.computeIfAbsent(name, this::counter).increment((double) gain);
    }
  }

  private void level(String name, long value) {
    levels.computeIfAbsent(name, this::share).set(value);
  }

  private Counter counter(String name) {
    return meters.counter("throng." + name, "realm", realm);
  }

  private Level share(String name) {
    return new Level(totals.computeIfAbsent(name, this::gauge));
  }

  private AtomicLong gauge(String name) {
    var level = new AtomicLong();
    Gauge.builder("throng." + name, level::get).tag("realm", realm).register(meters);
    return level;
  }
}
