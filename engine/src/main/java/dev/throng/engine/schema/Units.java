package dev.throng.engine.schema;

import dev.throng.protocol.movement.MovementRules;
import java.math.BigDecimal;
import java.time.Duration;

/** Authors write metres and degrees; the engine counts millimetres and 256ths of a turn. */
public final class Units {
  public static final double MM_PER_METRE = 1_000;

  /** The furthest that a file may put anything from the origin along X or Z, in metres. */
  public static final double FAR = 1_000_000;

  /** The same along Y. What stands there still ends inside the world. */
  public static final double HIGH = 6_000;

  private Units() {}

  /** Halves round away from zero, so that a point on a map's edge stays on it. */
  public static int millimetres(double metres) {
    return (int) Math.copySign((double) Math.round(Math.abs(metres) * MM_PER_METRE), metres);
  }

  public static int facing(double degrees) {
    return (int) Math.round(degrees * 256 / 360) & 0xFF;
  }

  /** The nearest count of ticks, but one at least unless the time is zero. */
  public static int ticks(Duration time) {
    long millis = time.toMillis();
    return millis == 0
        ? 0
        : Math.clamp((millis * MovementRules.TICKS_PER_SECOND + 500) / 1_000, 1, Integer.MAX_VALUE);
  }

  /** A length as an author would write it. */
  public static String metres(int mm) {
    return BigDecimal.valueOf(mm, 3).stripTrailingZeros().toPlainString();
  }
}
