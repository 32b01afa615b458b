package dev.throng.engine;

import dev.throng.protocol.movement.FlatGround;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.WalkMap;

/**
 * A game's checked content.
 *
 * @param spawn the centre of the disc in which new characters appear
 * @param viewDistanceMm how far players see each other
 */
public record Game(
    String name,
    MovementRules movement,
    FlatGround ground,
    Position spawn,
    int spawnRadiusMm,
    int viewDistanceMm) {

  public static final int MIN_VIEW_DISTANCE_MM = 10_000;
  public static final int MAX_VIEW_DISTANCE_MM = 200_000;

  public Game {
    if (ground.floorAt(spawn.x(), spawn.y(), spawn.z()) == WalkMap.SOLID) {
      throw new IllegalArgumentException("the spawn point is outside the map");
    }
    if (spawnRadiusMm < 0) {
      throw new IllegalArgumentException("the spawn radius is negative");
    }
    if (viewDistanceMm < MIN_VIEW_DISTANCE_MM || viewDistanceMm > MAX_VIEW_DISTANCE_MM) {
      throw new IllegalArgumentException("the view distance is " + viewDistanceMm + " mm");
    }
  }
}
