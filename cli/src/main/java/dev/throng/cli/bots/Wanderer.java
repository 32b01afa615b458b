package dev.throng.cli.bots;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.terrain.Bounds;
import java.util.SplittableRandom;

/** Runs without pause, takes a new heading every one to three seconds, and turns back at edges. */
final class Wanderer {
  private final SplittableRandom random;
  private final Position start;
  private Area area;
  private Bounds map = Bounds.square(0);
  private int strideMm;
  private int stepsToTurn;
  private int step;

  Wanderer(Area area, long seed) {
    this.area = area;
    random = new SplittableRandom(seed);
    start = area.randomPoint(random);
  }

  Position start() {
    return start;
  }

  void keepTo(Area newArea) {
    area = newArea;
  }

  void learn(Bounds mapBounds, int runMmPerSecond) {
    map = mapBounds;
    strideMm = runMmPerSecond / TICKS_PER_SECOND;
  }

  /** Makes the next step take a new heading, as something is in the way. */
  void turnAside() {
    stepsToTurn = 0;
  }

  /** The step to take from here. */
  int next(int x, int z) {
    if (--stepsToTurn <= 0) {
      stepsToTurn = random.nextInt(TICKS_PER_SECOND, 3 * TICKS_PER_SECOND + 1);
      step = toward(random.nextDouble(Math.TAU));
    }
    if (!staysInside(x, z, step)) {
      // Turning right round keeps the bots evenly spread; heading for the centre would not.
      int back =
          Step.of(-Step.pushX(step), -Step.pushZ(step), Step.facing(step) + 128, true, false);
      step = staysInside(x, z, back) ? back : home(x, z);
    }
    return step;
  }

  private int home(int x, int z) {
    Position centre = area.centre();
    double goalX = Math.clamp(centre.x(), map.minX(), map.maxX());
    double goalZ = Math.clamp(centre.z(), map.minZ(), map.maxZ());
    return toward(Math.atan2(goalX - x, goalZ - z));
  }

  private boolean staysInside(int x, int z, int trial) {
    int nextX = x + strideMm * Step.pushX(trial) / Step.FULL_PUSH;
    int nextZ = z + strideMm * Step.pushZ(trial) / Step.FULL_PUSH;
    return area.contains(nextX, nextZ) && map.contains(nextX, nextZ);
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
