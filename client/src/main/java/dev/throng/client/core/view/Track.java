package dev.throng.client.core.view;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.protocol.movement.Gait;
import java.util.ArrayDeque;

/**
 * One entity's latest states, played back far enough in the past that there is usually a later one
 * to move toward. In a crowd each entity has its own rate, so each has its own delay.
 */
final class Track {
  record Sample(long tick, int x, int y, int z, int facing, Gait gait) {
    /** Whether there may be no other for a long time. */
    boolean isStill() {
      return gait == Gait.IDLE || gait == Gait.DEAD;
    }
  }

  private static final int KEPT = 12;
  static final double JITTER_TICKS = 2;
  private static final double MAX_GAP_TICKS = 5 * TICKS_PER_SECOND;

  /** Playback runs at most this much faster or slower than time while the delay adapts. */
  private static final double SLEW = 0.25;

  private static final int TELEPORT_MARGIN_MM = 3_000;

  private final ArrayDeque<Sample> samples = new ArrayDeque<>(KEPT);
  private final int ticksPerSnapshot;
  private final int runMmPerSecond;
  private double gapTicks;
  private double askedTick = Double.NEGATIVE_INFINITY;
  private double shownTick = Double.NEGATIVE_INFINITY;

  Track(int ticksPerSnapshot, int runMmPerSecond) {
    this.ticksPerSnapshot = ticksPerSnapshot;
    this.runMmPerSecond = runMmPerSecond;
    this.gapTicks = ticksPerSnapshot;
  }

  /** Adds a sample that is no older than the newest. */
  void add(Sample sample) {
    Sample newest = samples.peekLast();
    if (newest != null) {
      double gap = (double) (sample.tick - newest.tick);
      if (gap == 0) {
        samples.removeLast();
      } else if (!newest.isStill()) {
        // A longer gap counts at once and a shorter one slowly: running dry shows, and delay
        // hardly.
        gapTicks = Math.min(Math.max(gap, gapTicks + (gap - gapTicks) / 4), MAX_GAP_TICKS);
      } else {
        standUntilDeparture(newest, sample);
      }
    }
    keep(sample);
  }

  /** Someone who stood still set off only just in time to get there. */
  private void standUntilDeparture(Sample stood, Sample next) {
    long travelTicks =
        (long) Math.ceil(distanceMm(stood, next) * TICKS_PER_SECOND / runMmPerSecond);
    long departure = next.tick - Math.max(ticksPerSnapshot, travelTicks);
    if (departure > stood.tick && !next.isStill()) {
      keep(new Sample(departure, stood.x, stood.y, stood.z, stood.facing, stood.gait));
    }
  }

  private void keep(Sample sample) {
    if (samples.size() == KEPT) {
      samples.removeFirst();
    }
    samples.add(sample);
  }

  /** How far in the past it is shown. */
  double delayTicks() {
    return gapTicks + JITTER_TICKS;
  }

  Pose poseAt(double viewTimeMs) {
    play(viewTimeMs * TICKS_PER_SECOND / 1000);
    Sample from = samples.getFirst();
    for (Sample to : samples) {
      if (to.tick > shownTick) {
        return isTeleport(from, to) ? between(from, from) : between(from, to);
      }
      from = to;
    }
    return between(from, from);
  }

  private void play(double nowTick) {
    double wanted = nowTick - delayTicks();
    double passed = nowTick - askedTick;
    if (Math.abs(passed) > TICKS_PER_SECOND) {
      shownTick = wanted;
    } else if (passed > 0) {
      shownTick =
          Math.clamp(wanted, shownTick + passed * (1 - SLEW), shownTick + passed * (1 + SLEW));
    } else {
      return;
    }
    askedTick = nowTick;
    Sample newest = samples.getLast();
    if (!newest.isStill()) {
      // Wait for a late sample here, so as to go on from here and not to jump.
      shownTick = Math.min(shownTick, (double) newest.tick);
    }
  }

  private boolean isTeleport(Sample from, Sample to) {
    double reachMm = 2.0 * runMmPerSecond * (to.tick - from.tick) / TICKS_PER_SECOND;
    return distanceMm(from, to) > reachMm + TELEPORT_MARGIN_MM
        || (from.gait == Gait.DEAD && to.gait != Gait.DEAD)
        || (from.isStill() && to.isStill() && to.tick - from.tick > 2 * gapTicks);
  }

  private Pose between(Sample from, Sample to) {
    double part = from.tick == to.tick ? 0 : (shownTick - from.tick) / (to.tick - from.tick);
    return Pose.ofWire(
        from.x + ((double) to.x - from.x) * part,
        from.y + ((double) to.y - from.y) * part,
        from.z + ((double) to.z - from.z) * part,
        from.facing + (byte) (to.facing - from.facing) * part,
        from.gait == Gait.IDLE ? to.gait : from.gait);
  }

  private static double distanceMm(Sample from, Sample to) {
    return Math.hypot((double) to.x - from.x, (double) to.z - from.z);
  }
}
