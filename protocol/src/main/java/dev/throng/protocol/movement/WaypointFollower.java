package dev.throng.protocol.movement;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import java.util.List;

/** Steers a body from waypoint to waypoint with ordinary steps. */
public final class WaypointFollower {
  private static final int ARRIVED_MM = 60;

  /** A corner that cannot quite be reached is passed from this near. */
  private static final int NEARLY_MM = 500;

  private static final int PATIENCE_AT_CORNER_STEPS = 3;
  private static final int PATIENCE_STEPS = TICKS_PER_SECOND;

  private final List<Position> points;
  private final MovementRules rules;
  private final boolean run;
  private int next = 1; // The first point is where the body was.
  private double nearestMm = Double.MAX_VALUE;
  private int stalledSteps;

  public WaypointFollower(Waypoints way, MovementRules rules, boolean run) {
    this.points = way.points();
    this.rules = rules;
    this.run = run;
  }

  /** Whether the body is at the last point, or has given up. */
  public boolean isDone() {
    return hasArrived() || stalledSteps > PATIENCE_STEPS;
  }

  public boolean hasArrived() {
    return next >= points.size();
  }

  /** Says that the last step could not be taken for now, which is no reason to give up. */
  public void forgiveStall() {
    stalledSteps = 0;
  }

  /** The next {@link Step} for the body, which is idle once it {@link #isDone}. */
  public int step(Body body) {
    return step(body, Pace.USUAL);
  }

  /** The same at some pace. While that halts the body, it waits. */
  public int step(Body body, Pace pace) {
    if (pace.halts()) {
      return Step.idle(body.facing());
    }
    while (!isDone()) {
      Position goal = points.get(next);
      double distanceMm = goal.horizontalDistanceMm(body.position());
      stalledSteps = distanceMm < nearestMm - 1 || body.gait().airborne() ? 0 : stalledSteps + 1;
      nearestMm = Math.min(nearestMm, distanceMm);
      if (distanceMm > (stalledSteps > PATIENCE_AT_CORNER_STEPS ? NEARLY_MM : ARRIVED_MM)) {
        return toward(goal.x() - body.x(), goal.z() - body.z(), distanceMm, pace);
      }
      next++;
      nearestMm = Double.MAX_VALUE;
      stalledSteps = 0;
    }
    return Step.idle(body.facing());
  }

  private int toward(int dx, int dz, double distanceMm, Pace pace) {
    double stepMm = pace.scale(run ? rules.runMmPerSecond() : rules.walkMmPerSecond()) / 30.0;
    // A lighter push for the last step, which would overshoot.
    double scale = Step.FULL_PUSH / Math.max(distanceMm, stepMm);
    int facing = (int) Math.round(StrictMath.atan2(dx, dz) * 256 / StrictMath.TAU);
    return Step.of((int) Math.round(dx * scale), (int) Math.round(dz * scale), facing, run, false);
  }
}
