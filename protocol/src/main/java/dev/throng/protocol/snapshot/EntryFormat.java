package dev.throng.protocol.snapshot;

/** What the entries of {@link NearFormat} and {@link FarFormat} have in common. */
public final class EntryFormat {
  /** Entity ids are below this. */
  public static final int ID_LIMIT = 1 << 16;

  /** The health of someone unhurt. That of the dead is 0. */
  public static final int WHOLE = 255;

  private EntryFormat() {}

  /** The bits that hold any number from 0 to {@code most}. */
  static int bitsFor(int most) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(most);
  }

  /** A height in quanta, rounded so that level ground at zero stays exact. */
  static int height(int yMm, int quantumShift) {
    return (yMm + (1 << (quantumShift - 1))) >> quantumShift;
  }
}
