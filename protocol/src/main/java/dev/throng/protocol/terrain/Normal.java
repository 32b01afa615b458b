package dev.throng.protocol.terrain;

/** The upward normal of a surface, to be filled in and read by one thread. */
public final class Normal {
  /** The size of the largest of the three parts, as they are read. */
  public static final int SCALE = 1_024;

  private long x;
  private long y = 1;
  private long z;

  /** Takes any multiple of the normal, with parts below 2^42 and not all zero. */
  public void set(long x, long y, long z) {
    long sign = y < 0 ? -1 : 1;
    this.x = x * sign;
    this.y = y * sign;
    this.z = z * sign;
  }

  public void setUpright() {
    set(0, 1, 0);
  }

  /** With {@link #z}, the way downhill. */
  public int x() {
    return scaled(x);
  }

  public int z() {
    return scaled(z);
  }

  /** Whether the surface rises by more than this many millimetres in a metre. */
  public boolean isSteeperThan(int perMille) {
    if ((Math.abs(x) + Math.abs(z)) * 1_100 < y * perMille) {
      return false; // Far enough from the limit that rounding cannot matter.
    }
    long across = (long) x() * x() + (long) z() * z();
    long up = (long) scaled(y) * perMille;
    return across * 1_000_000 > up * up;
  }

  private int scaled(long part) {
    return (int) (part * SCALE / Math.max(y, Math.max(Math.abs(x), Math.abs(z))));
  }
}
