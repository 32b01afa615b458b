package dev.throng.protocol.movement;

import static dev.throng.protocol.movement.Physique.require;

/**
 * How characters move in a game. The server sends these to each client on entry.
 *
 * @param swimMmPerSecond 0 if water that is too deep to wade cannot be entered
 * @param allowanceTicks how far a client that fell behind may catch up at once, which is also all
 *     that a cheat can gain
 */
public record MovementRules(
    Mode mode,
    int walkMmPerSecond,
    int runMmPerSecond,
    int swimMmPerSecond,
    int jumpMmPerTick,
    int gravityMmPerTickSquared,
    int allowanceTicks,
    Physique physique) {

  public static final int TICKS_PER_SECOND = 30;
  public static final int MAX_MM_PER_SECOND = 100_000;
  public static final int MAX_FALL_MM_PER_TICK = 2_000;
  public static final int MAX_ALLOWANCE_TICKS = 5 * TICKS_PER_SECOND;

  /** Walks and swims at 2 m/s, runs at 5 m/s, jumps about 1.4 m and may catch up one second. */
  public static final MovementRules DEFAULT =
      new MovementRules(
          Mode.INPUT, 2_000, 5_000, 2_000, 240, 22, TICKS_PER_SECOND, Physique.DEFAULT);

  /** Who computes a player's position. */
  public enum Mode {
    /** The client sends steps and the server runs them. */
    INPUT,
    /** The client reports positions and the server checks them. */
    VALIDATED
  }

  public MovementRules {
    require("run speed", runMmPerSecond, 1, MAX_MM_PER_SECOND);
    require("walk speed", walkMmPerSecond, 1, runMmPerSecond);
    require("swim speed", swimMmPerSecond, 0, runMmPerSecond);
    require("jump speed", jumpMmPerTick, 0, MAX_FALL_MM_PER_TICK);
    require("gravity", gravityMmPerTickSquared, 1, MAX_FALL_MM_PER_TICK);
    require("allowance", allowanceTicks, 6, MAX_ALLOWANCE_TICKS);
  }

  public MovementRules withMode(Mode newMode) {
    return new MovementRules(
        newMode,
        walkMmPerSecond,
        runMmPerSecond,
        swimMmPerSecond,
        jumpMmPerTick,
        gravityMmPerTickSquared,
        allowanceTicks,
        physique);
  }

  public MovementRules withPhysique(Physique other) {
    return new MovementRules(
        mode,
        walkMmPerSecond,
        runMmPerSecond,
        swimMmPerSecond,
        jumpMmPerTick,
        gravityMmPerTickSquared,
        allowanceTicks,
        other);
  }

  public boolean swims() {
    return swimMmPerSecond > 0;
  }
}
