package dev.throng.protocol.movement;

/** What a body is doing, for animation. On the wire it is three bits. */
public enum Gait {
  IDLE(0),
  WALK(1),
  RUN(2),
  JUMP(3),
  FALL(4),
  SWIM(5),
  /** Only ever shown to others. No step gives it. */
  DEAD(6);

  private static final Gait[] BY_CODE = values();

  private final int code;

  Gait(int code) {
    this.code = code;
  }

  /** The gait with this code; a code from a later version reads as {@link #IDLE}. */
  public static Gait of(int code) {
    return code >= 0 && code < BY_CODE.length ? BY_CODE[code] : IDLE;
  }

  public int code() {
    return code;
  }

  public boolean airborne() {
    return this == JUMP || this == FALL;
  }
}
