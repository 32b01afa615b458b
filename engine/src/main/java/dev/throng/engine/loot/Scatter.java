package dev.throng.engine.loot;

import dev.throng.engine.Stage;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Survey;

/** Spreads a corpse's drops on a spiral, but never through a wall or over an edge. */
final class Scatter {
  /** The golden angle, at which no two turns line up. */
  private static final double TURN = 2.399963229728653;

  private static final int SPACING_MM = 500;
  private static final int MOST_RISE_MM = 800;
  private static final int TRIES = 3;

  private Scatter() {}

  /**
   * Gives the corpse's own place if there is no other.
   *
   * @param index how many have fallen from the corpse before this one
   * @param turns it differs from drop to drop, so that corpses on one spot do not share a pattern
   */
  static Position round(Stage stage, Position corpse, int index, int turns) {
    double sin = StrictMath.sin(TURN * (turns & 0xFFFF));
    double cos = StrictMath.cos(TURN * (turns & 0xFFFF));
    double radiusMm = SPACING_MM * StrictMath.sqrt(index + 1);
    for (int i = 0; i < TRIES; i++, radiusMm /= 2) {
      int x = corpse.x() + (int) (radiusMm * sin);
      int z = corpse.z() + (int) (radiusMm * cos);
      int floor = stage.walker().survey(x, corpse.y() + MOST_RISE_MM / 2, z).floor();
      if (floor != Survey.NO_FLOOR && Math.abs(floor - corpse.y()) <= MOST_RISE_MM) {
        var spot = new Position(x, floor, z);
        if (stage.space().hasLineOfSight(topOf(corpse), topOf(spot))) {
          return spot;
        }
      }
    }
    return corpse;
  }

  /** What must be seen of a drop, which a bump in the floor does not hide. */
  static Position topOf(Position drop) {
    return new Position(drop.x(), drop.y() + 300, drop.z());
  }
}
