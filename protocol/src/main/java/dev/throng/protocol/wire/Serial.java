package dev.throng.protocol.wire;

/** Arithmetic on 16-bit counters that wrap: step, report and page numbers. */
public final class Serial {
  private Serial() {}

  /** How far {@code later} is ahead of {@code earlier}; negative if it is behind. */
  public static int distance(int earlier, int later) {
    return (short) (later - earlier);
  }

  public static int plus(int number, int count) {
    return (number + count) & 0xFFFF;
  }
}
