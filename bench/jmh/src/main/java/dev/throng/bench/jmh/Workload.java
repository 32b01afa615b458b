package dev.throng.bench.jmh;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;

/** Where the players are, as in {@code throng bench}. */
public enum Workload {
  /** A square with 314 m² for each, so that about 100 others are in view. */
  FIELD,
  /** A disc of radius 50 m, so that everyone is in view of everyone. */
  CROWD;

  static final int FIELD_PLAYERS = 10_000;
  static final int CROWD_PLAYERS = 7_000;
  static final int VIEW_MM = 100_000;
  static final int BUDGET_BYTES_PER_SECOND = 32_000;
  static final int SNAPSHOTS_PER_SECOND = 10;

  /** From one snapshot to the next, and from one packet of steps to the next. */
  static final int PERIOD_TICKS = TICKS_PER_SECOND / SNAPSHOTS_PER_SECOND;

  /** Strides round down, so a run at 5.04 m/s covers 5.00 m a second over all headings. */
  static final MovementRules RULES = runningAt(5_040);

  static final GameMap FLAT_GROUND =
      GameMap.bare("flat", 2_000_000, new Spawn("start", new Position(0, 0, 0), 0, 0));

  int usualPlayers() {
    return this == FIELD ? FIELD_PLAYERS : CROWD_PLAYERS;
  }

  Area areaFor(int players) {
    return this == FIELD
        ? new Area(false, (int) (Math.sqrt(314.0 * players) * 500))
        : new Area(true, VIEW_MM / 2);
  }

  /** In the field a snapshot has all who are in view, and in a crowd as many as the budget buys. */
  void checkMoversPerSnapshot(double mean) {
    Checks.within(
        "movers in a snapshot", mean, this == FIELD ? 80 : 450, this == FIELD ? 140 : 800);
  }

  private static MovementRules runningAt(int mmPerSecond) {
    MovementRules usual = MovementRules.DEFAULT;
    return new MovementRules(
        usual.mode(),
        usual.walkMmPerSecond(),
        mmPerSecond,
        usual.swimMmPerSecond(),
        usual.jumpMmPerTick(),
        usual.gravityMmPerTickSquared(),
        usual.allowanceTicks(),
        usual.physique());
  }
}
