package dev.throng.engine;

import dev.throng.protocol.movement.FlatGround;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.WalkMap;
import java.util.Optional;
import java.util.SplittableRandom;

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

  /** The point on the floor for someone at the given one, unless nobody can stand there. */
  public Optional<Position> footing(Position at) {
    int floor = ground.floorAt(at.x(), at.y(), at.z());
    return floor == WalkMap.SOLID
        ? Optional.empty()
        : Optional.of(new Position(at.x(), floor, at.z()));
  }

  /** Where a new character appears: anywhere in the spawn disc, but always the same for one id. */
  Position spawnPoint(long characterId) {
    var random = new SplittableRandom(characterId);
    double radius = spawnRadiusMm * StrictMath.sqrt(random.nextDouble());
    double angle = random.nextDouble(StrictMath.TAU);
    int x = (int) (spawn.x() + radius * StrictMath.cos(angle));
    int z = (int) (spawn.z() + radius * StrictMath.sin(angle));
    return footing(new Position(x, spawn.y(), z)).or(() -> footing(spawn)).orElseThrow();
  }
}
