package dev.throng.server.zone;

import dev.throng.engine.world.World;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;

/** What a realm's zones, one after another, say of their maps. */
public final class ZoneMeters {
  private final Counter triggersEntered;
  private final Counter rescues;
  private volatile int activeChunks;
  private volatile int refusedChunks;

  public ZoneMeters(String realm, MeterRegistry meters) {
    triggersEntered = meters.counter("throng.triggers.entered", "realm", realm);
    rescues = meters.counter("throng.rescues", "realm", realm);
    Gauge.builder("throng.chunks.active", () -> activeChunks).tag("realm", realm).register(meters);
    Gauge.builder("throng.chunks.refused", () -> refusedChunks)
        .tag("realm", realm)
        .register(meters);
  }

  void triggerEntered() {
    triggersEntered.increment();
  }

  void rescued() {
    rescues.increment();
  }

  void read(World world) {
    activeChunks = world.activeChunks();
    refusedChunks = world.refusedChunks();
  }
}
