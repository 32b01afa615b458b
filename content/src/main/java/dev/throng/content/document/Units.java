package dev.throng.content.document;

import java.math.BigDecimal;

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

  /** A length as an author would write it. */
  public static String metres(int mm) {
    return BigDecimal.valueOf(mm, 3).stripTrailingZeros().toPlainString();
  }
}
