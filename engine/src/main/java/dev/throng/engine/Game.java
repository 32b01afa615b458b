package dev.throng.engine;

import dev.throng.protocol.movement.MovementRules;

/**
 * A game's checked content.
 *
 * @param viewDistanceMm how far players see each other
 * @param map the map that each realm runs
 */
public record Game(String name, MovementRules movement, int viewDistanceMm, GameMap map) {
  public static final int MIN_VIEW_DISTANCE_MM = 10_000;
  public static final int MAX_VIEW_DISTANCE_MM = 200_000;

  public Game {
    if (viewDistanceMm < MIN_VIEW_DISTANCE_MM || viewDistanceMm > MAX_VIEW_DISTANCE_MM) {
      throw new IllegalArgumentException("the view distance is " + viewDistanceMm + " mm");
    }
  }
}
