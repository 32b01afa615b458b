package dev.throng.engine;

/** A zone's only source of chance: SplitMix64, whose whole state is one number. */
public final class Dice {
  private long state;

  Dice(long seed) {
    state = seed;
  }

  /** From 0 up to but not including 1. */
  public double fraction() {
    return (next() >>> 11) * 0x1.0p-53;
  }

  /** From 0 up to but not including a positive bound. */
  public long below(long bound) {
    return Math.unsignedMultiplyHigh(next(), bound);
  }

  public long state() {
    return state;
  }

  /** Takes back every roll since the state was read. */
  public void rewind(long earlier) {
    state = earlier;
  }

  private long next() {
    state += 0x9E3779B97F4A7C15L;
    long mixed = (state ^ state >>> 30) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
    return mixed ^ mixed >>> 31;
  }
}
