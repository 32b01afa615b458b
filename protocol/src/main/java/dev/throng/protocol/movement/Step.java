package dev.throng.protocol.movement;

/**
 * One tick of a player's input, packed into an int whose little-endian bytes are its wire form.
 *
 * <pre>
 * i8 push along X | i8 push along Z | u8 facing | u8: 1 run, 2 jump, 4 times the number of its pace
 * </pre>
 */
public final class Step {
  /** A push of this length is full speed. */
  public static final int FULL_PUSH = 127;

  private static final int RUN = 1 << 24;
  private static final int JUMP = 2 << 24;

  private static final int PACE_SHIFT = 26;

  private Step() {}

  public static int of(int pushX, int pushZ, int facing, boolean run, boolean jump) {
    return (pushX & 0xFF)
        | (pushZ & 0xFF) << 8
        | (facing & 0xFF) << 16
        | (run ? RUN : 0)
        | (jump ? JUMP : 0);
  }

  /** No push and no button. */
  public static int idle(int facing) {
    return of(0, 0, facing, false, false);
  }

  /** The step, marked with the number of the latest change of {@link Pace} that its client had. */
  public static int atPace(int step, int number) {
    return (step & ((1 << PACE_SHIFT) - 1)) | number << PACE_SHIFT;
  }

  public static int paceNumber(int step) {
    return step >>> PACE_SHIFT;
  }

  public static int pushX(int step) {
    return (byte) step;
  }

  public static int pushZ(int step) {
    return (byte) (step >> 8);
  }

  /** 0 to 255: 0 looks along +Z and 64 along +X. */
  public static int facing(int step) {
    return step >> 16 & 0xFF;
  }

  public static boolean runs(int step) {
    return (step & RUN) != 0;
  }

  public static boolean jumps(int step) {
    return (step & JUMP) != 0;
  }
}
