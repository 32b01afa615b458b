package dev.throng.bench.jmh;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Step;
import java.util.random.RandomGenerator;

/** Steers as a bot does: a new heading every one to three seconds, and right round at an edge. */
final class Runner {
  static final int STRIDE_MM = Workload.RULES.runMmPerSecond() / TICKS_PER_SECOND;

  private final Area area;
  private final RandomGenerator random;
  private int ticksToTurn;
  private int step;

  Runner(Area area, RandomGenerator random) {
    this.area = area;
    this.random = random;
  }

  /** Makes it take a new heading, as something is in the way. */
  void turnAside() {
    ticksToTurn = 0;
  }

  /** The step to take for the next few ticks. */
  int steer(Body body, int ticks) {
    ticksToTurn -= ticks;
    if (ticksToTurn <= 0) {
      ticksToTurn = random.nextInt(TICKS_PER_SECOND, 3 * TICKS_PER_SECOND + 1);
      step = toward(random.nextDouble(Math.TAU));
    }
    if (!staysInside(body, step, ticks)) {
      int back = toward(Math.atan2(-Step.pushX(step), -Step.pushZ(step)));
      step = staysInside(body, back, ticks) ? back : toward(Math.atan2(-body.x(), -body.z()));
    }
    return step;
  }

  private boolean staysInside(Body body, int trial, int ticks) {
    return area.contains(
        body.x() + (long) ticks * STRIDE_MM * Step.pushX(trial) / Step.FULL_PUSH,
        body.z() + (long) ticks * STRIDE_MM * Step.pushZ(trial) / Step.FULL_PUSH);
  }

  private static int toward(double yaw) {
    return Step.of(
        (int) Math.round(Math.sin(yaw) * Step.FULL_PUSH),
        (int) Math.round(Math.cos(yaw) * Step.FULL_PUSH),
        (int) Math.round(yaw * 256 / Math.TAU),
        true,
        false);
  }
}
