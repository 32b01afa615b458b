package dev.throng.engine.map;

import dev.throng.protocol.movement.Position;
import java.util.SplittableRandom;

/**
 * A disc in which characters appear.
 *
 * @param centre where someone can stand
 */
public record Spawn(String name, Position centre, int facing, int radiusMm) {
  public Spawn {
    if (radiusMm < 0) {
      throw new IllegalArgumentException("the spawn radius is negative");
    }
  }

  /** Anywhere in the disc, at the height of its centre, but always the same for one seed. */
  public Position point(long seed) {
    var random = new SplittableRandom(seed);
    double radius = radiusMm * StrictMath.sqrt(random.nextDouble());
    double angle = random.nextDouble(StrictMath.TAU);
    return new Position(
        (int) (centre.x() + radius * StrictMath.cos(angle)),
        centre.y(),
        (int) (centre.z() + radius * StrictMath.sin(angle)));
  }
}
