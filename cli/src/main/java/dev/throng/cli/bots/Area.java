package dev.throng.cli.bots;

import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import java.util.random.RandomGenerator;

/** Where bots wander: a disc or a square that reaches so far from its centre. */
public record Area(Shape shape, Position centre, int reachMm) {
  /** The outline. */
  public enum Shape {
    DISC,
    SQUARE
  }

  /** A disc with about 28 m² for each bot, which looks like a busy town. */
  public static Area roomFor(int bots, Position centre) {
    return new Area(Shape.DISC, centre, (int) Math.max(15_000, 3_000 * Math.sqrt(bots)));
  }

  /** This area, made smaller if it would reach past the map's edge. */
  public Area on(Bounds map) {
    int room =
        Math.min(
            Math.min(centre.x() - map.minX(), map.maxX() - centre.x()),
            Math.min(centre.z() - map.minZ(), map.maxZ() - centre.z()));
    return new Area(shape, centre, Math.min(reachMm, Math.max(room, 5_000)));
  }

  public boolean contains(int x, int z) {
    long dx = (long) x - centre.x();
    long dz = (long) z - centre.z();
    return switch (shape) {
      case DISC -> dx * dx + dz * dz <= (long) reachMm * reachMm;
      case SQUARE -> Math.abs(dx) <= reachMm && Math.abs(dz) <= reachMm;
    };
  }

  /** Every point is as likely as any other. */
  Position randomPoint(RandomGenerator random) {
    while (true) {
      int x = centre.x() + random.nextInt(-reachMm, reachMm + 1);
      int z = centre.z() + random.nextInt(-reachMm, reachMm + 1);
      if (contains(x, z)) {
        return new Position(x, 0, z);
      }
    }
  }
}
