package dev.throng.cli.bench.load;

import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Position;

/** A mover's own account of its latest steps, against which witnesses check what they decode. */
public final class Trail {
  public static final int NO_STEP = -1;

  private static final int KEPT = 128;
  private static final int NEAR_TOLERANCE_MM = 30;
  private static final int FAR_TOLERANCE_MM = 250;

  /** A far entry rounds the facing to a multiple of 8. */
  private static final int FAR_FACING_TOLERANCE = 4;

  // The fields of a step lie together, so that recording one touches little memory.
  private static final int X = 0;
  private static final int Z = 1;
  private static final int FACING_AND_GAIT = 2;
  private static final int TIME = 3;
  private static final int Y = 4;
  private static final int FIELDS = 5;

  private final int[] ring = new int[KEPT * FIELDS];
  private int steps;
  private volatile long travelledMm;

  public void add(int x, int y, int z, int facing, Gait gait, double nowMs) {
    if (steps > 0) {
      travel(x - ring[offsetOf(steps - 1) + X], z - ring[offsetOf(steps - 1) + Z]);
    }
    place(x, y, z, facing, gait, nowMs);
  }

  /** Adds a state that no step led to. */
  public void place(int x, int y, int z, int facing, Gait gait, double nowMs) {
    int at = offsetOf(steps++);
    ring[at + X] = x;
    ring[at + Y] = y;
    ring[at + Z] = z;
    ring[at + FACING_AND_GAIT] = facing | gait.code() << 8;
    ring[at + TIME] = micros(nowMs);
  }

  /**
   * The number of the latest step that ended in this state, or {@link #NO_STEP}. Any step can end
   * in death.
   */
  public int find(Position position, int facing, Gait gait, boolean precise) {
    long tolerance = precise ? NEAR_TOLERANCE_MM : FAR_TOLERANCE_MM;
    for (int step = steps - 1; step >= oldest(); step--) {
      int at = offsetOf(step);
      long dx = (long) ring[at + X] - position.x();
      long dy = (long) ring[at + Y] - position.y();
      long dz = (long) ring[at + Z] - position.z();
      int turn = Math.abs((byte) (ring[at + FACING_AND_GAIT] - facing));
      if (dx * dx + dy * dy + dz * dz <= tolerance * tolerance
          && turn <= (precise ? 0 : FAR_FACING_TOLERANCE)
          && (gait == Gait.DEAD || ring[at + FACING_AND_GAIT] >> 8 == gait.code())) {
        return step;
      }
    }
    return NO_STEP;
  }

  /** Along the ground, in all its steps. Any thread may ask. */
  public long travelledMm() {
    return travelledMm;
  }

  public int oldest() {
    return Math.max(0, steps - KEPT);
  }

  public double ageMs(int step, double nowMs) {
    return (micros(nowMs) - ring[offsetOf(step) + TIME]) / 1000.0;
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // Only the network thread writes it.
  private void travel(double dx, double dz) {
    travelledMm += Math.round(Math.sqrt(dx * dx + dz * dz));
  }

  private static int offsetOf(int step) {
    return step % KEPT * FIELDS;
  }

  /** Wraps, which does no harm to a difference of under half an hour. */
  private static int micros(double ms) {
    return (int) (long) (ms * 1000);
  }
}
