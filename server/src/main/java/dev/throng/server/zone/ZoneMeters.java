package dev.throng.server.zone;

import dev.throng.engine.world.World;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** What a realm's zones, one after another, say of themselves. */
public final class ZoneMeters {
  private final String realm;
  private final MeterRegistry meters;
  private final Counter triggersEntered;
  private final Counter rescues;
  private final Counter failures;
  private final Counter scriptLinesLeftOut;

  // By the engine's names. Only the zone that is ticking uses the maps.
  private final Map<String, Counter> counts = new HashMap<>();
  private final Map<String, AtomicLong> levels = new HashMap<>();

  public ZoneMeters(String realm, MeterRegistry meters) {
    this.realm = realm;
    this.meters = meters;
    triggersEntered = counter("triggers.entered");
    rescues = counter("rescues");
    failures = counter("zone.failures");
    scriptLinesLeftOut = counter("scripts.lines.dropped");
    level("chunks.active", 0);
    level("chunks.refused", 0);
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
    level("chunks.active", world.activeChunks());
    level("chunks.refused", world.refusedChunks());
    world.tallies().drainCounts(this::count);
    world.tallies().readLevels(this::level);
  }

  /** Or a level that the next zone never sets would keep the value of the last. */
  void clearLevels() {
    levels.values().forEach(level -> level.set(0));
  }

  private void count(String name, long gain) {
    if (gain > 0) {
      counts.computeIfAbsent(name, this::counter).increment((double) gain);
    }
  }

  private void level(String name, long value) {
    levels.computeIfAbsent(name, this::gauge).set(value);
  }

  private Counter counter(String name) {
    return meters.counter("throng." + name, "realm", realm);
  }

  private AtomicLong gauge(String name) {
    var level = new AtomicLong();
    Gauge.builder("throng." + name, level::get).tag("realm", realm).register(meters);
    return level;
  }
}
