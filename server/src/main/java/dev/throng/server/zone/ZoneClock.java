package dev.throng.server.zone;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import java.util.function.LongSupplier;

/** Time since the zone role started, on which tick N is due at N / 30 seconds. */
public final class ZoneClock {
  private static final long NANOS_PER_TENTH = 100_000_000;
  private static final long TICKS_PER_TENTH = TICKS_PER_SECOND / 10;

  private final LongSupplier nanoTime;
  private final long originNanos;

  public ZoneClock(LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
    this.originNanos = nanoTime.getAsLong();
  }

  public static long dueNanos(long tick) {
    return Math.ceilDiv(tick * NANOS_PER_TENTH, TICKS_PER_TENTH);
  }

  public static long tickAt(long nanos) {
    return nanos * TICKS_PER_TENTH / NANOS_PER_TENTH;
  }

  public long nanos() {
    return nanoTime.getAsLong() - originNanos;
  }

  public long millis() {
    return nanos() / 1_000_000;
  }

  /** The latest tick that is due. */
  public long tick() {
    return tickAt(nanos());
  }
}
