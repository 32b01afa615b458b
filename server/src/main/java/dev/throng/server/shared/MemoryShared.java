package dev.throng.server.shared;

import io.micrometer.core.instrument.MeterRegistry;
import java.time.InstantSource;
import java.util.List;

/** The stand-in for Redis, for nodes that are all in one process. It has no threads. */
public final class MemoryShared implements Shared {
  private final SharedCache cache;
  private final Rooms rooms;
  private final Bus bus = new MemoryBus();

  public MemoryShared(InstantSource clock, MeterRegistry meters) {
    cache = new MemoryCache(clock, meters);
    rooms = new MemoryRooms(clock);
  }

  @Override
  public SharedCache cache() {
    return cache;
  }

  @Override
  public Rooms rooms() {
    return rooms;
  }

  @Override
  public Bus bus() {
    return bus;
  }

  @Override
  public List<String> whyNotReady() {
    return List.of();
  }

  @Override
  public void close() {}
}
