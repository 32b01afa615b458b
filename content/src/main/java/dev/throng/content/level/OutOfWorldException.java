package dev.throng.content.level;

import java.util.Locale;

/** A coordinate is not a number, or lies beyond the limits of the world. */
public final class OutOfWorldException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private OutOfWorldException(String message) {
    super(message);
  }

  /** Rounds an X or a Z to the millimetre, or throws. */
  public static int horizontal(double mm) {
    return round(mm, dev.throng.protocol.terrain.Bounds.HORIZONTAL_LIMIT_MM, "from the origin");
  }

  /** Rounds a Y to the millimetre, or throws. */
  public static int vertical(double mm) {
    return round(
        mm,
        dev.throng.protocol.terrain.Bounds.VERTICAL_LIMIT_MM,
        mm < 0 ? "below the origin" : "above the origin");
  }

  private static int round(double mm, int limitMm, String where) {
    if (Math.abs(mm) <= limitMm) {
      return (int) Math.round(mm);
    }
    throw new OutOfWorldException(
        Double.isFinite(mm)
            ? String.format(
                Locale.ROOT,
                "a point is %,.0f m %s, and the world ends at %,d m",
                Math.abs(mm) / 1_000,
                where,
                limitMm / 1_000)
            : "a point has a coordinate that is not a finite number");
  }
}
