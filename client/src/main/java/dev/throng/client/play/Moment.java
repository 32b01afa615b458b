package dev.throng.client.play;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import java.time.Duration;

/** A reading of the zone's clock, which turns ticks into durations. */
record Moment(double zoneTimeMs) {
  static Duration span(int ticks) {
    return Duration.ofMillis(Math.round(Integer.toUnsignedLong(ticks) * 1000.0 / TICKS_PER_SECOND));
  }

  /** Zero once the tick has come. */
  Duration until(long tick) {
    return Duration.ofMillis(
        (long) Math.max(0, Math.ceil(tick * 1000.0 / TICKS_PER_SECOND - zoneTimeMs)));
  }

  Duration untilWireTick(int tick) {
    return until(Integer.toUnsignedLong(tick));
  }
}
