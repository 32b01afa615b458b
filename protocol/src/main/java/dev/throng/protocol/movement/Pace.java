package dev.throng.protocol.movement;

import static dev.throng.protocol.movement.MovementRules.MAX_MM_PER_SECOND;
import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

/**
 * What the game does to someone's movement: a mount, a slow, a stun, a dash or a knockback.
 *
 * @param speedPercent of the speeds in the rules; at 0 there is no jumping either
 * @param frozen whether the body cannot even turn
 * @param pushSteps how many more steps move by the push, in place of walking
 */
public record Pace(int speedPercent, boolean frozen, int pushXMm, int pushZMm, int pushSteps) {
  public static final int MAX_PERCENT = 1_000;
  public static final int MAX_PUSH_MM = MAX_MM_PER_SECOND / TICKS_PER_SECOND;
  public static final int MAX_PUSH_STEPS = 2 * TICKS_PER_SECOND;

  /** Changes of pace are numbered modulo this, and each step repeats the latest number. */
  public static final int NUMBERS = 64;

  public static final Pace USUAL = of(100, false);

  public Pace {
    Physique.require("a percentage of speed", speedPercent, 0, MAX_PERCENT);
    Physique.require("a push along X", pushXMm, -MAX_PUSH_MM, MAX_PUSH_MM);
    Physique.require("a push along Z", pushZMm, -MAX_PUSH_MM, MAX_PUSH_MM);
    Physique.require("a push's steps", pushSteps, 0, MAX_PUSH_STEPS);
  }

  public static Pace of(int speedPercent, boolean frozen) {
    return new Pace(speedPercent, frozen, 0, 0, 0);
  }

  public boolean halts() {
    return speedPercent == 0;
  }

  public boolean pushes() {
    return pushSteps > 0;
  }

  public Pace withPush(int xMm, int zMm, int steps) {
    return new Pace(speedPercent, frozen, xMm, zMm, steps);
  }

  /** What holds after a change. A push runs on through one that has none. */
  public Pace then(Pace change) {
    return change.pushes() || !pushes() ? change : change.withPush(pushXMm, pushZMm, pushSteps);
  }

  public Pace afterStep() {
    return pushes() ? withPush(pushXMm, pushZMm, pushSteps - 1) : this;
  }

  /** A speed of the rules at this pace. */
  public int scale(int mmPerSecond) {
    return Math.min(mmPerSecond * speedPercent / 100, MAX_MM_PER_SECOND);
  }
}
