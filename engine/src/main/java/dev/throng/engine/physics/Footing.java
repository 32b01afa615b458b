package dev.throng.engine.physics;

import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Survey;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.HeightGrid;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Finds where someone can be put down: never in a chunk that is missing, nor inside a closed mesh
 * such as a thick wall.
 */
public final class Footing {
  private static final int RING_MM = 400;

  private final Walker walker;

  public Footing(Walker walker) {
    this.walker = walker;
  }

  /** The floor under a point, or the surface over one that is buried or sunk, if it will do. */
  public Optional<Position> at(Position point) {
    int x = point.x();
    int z = point.z();
    int y = Math.max(point.y(), lowestFeet(x, z));
    Survey survey = walker.survey(x, y, z);
    if (survey.floor() == Survey.NO_FLOOR && survey.ceiling() != Integer.MAX_VALUE) {
      y = survey.ceiling(); // It is under the whole level.
    }
    int floor = walker.survey(x, y, z).floor();
    boolean stands =
        floor != Survey.NO_FLOOR
            && walker.survey(x, floor, z).hasRoom(floor)
            && (walker.rules().swims() || !survey.isAfloat())
            && !isEnclosed(x, floor, z);
    return stands ? Optional.of(new Position(x, floor, z)) : Optional.empty();
  }

  /** The same, but also clear of walls and not too steep to walk on. */
  public Optional<Position> comfortablyAt(Position point) {
    return at(point)
        .filter(feet -> !walker.survey(feet.x(), feet.y(), feet.z()).isSteep())
        .filter(feet -> !walker.touchesWall(feet.x(), feet.y(), feet.z()));
  }

  /** The nearest comfortable place, looking in rings out to a distance. */
  public Optional<Position> near(Position point, int withinMm) {
    return near(point, withinMm, _ -> true);
  }

  /** The nearest of those that also pass a test. */
  public Optional<Position> near(Position point, int withinMm, Predicate<Position> test) {
    for (int ring = 0; ring * RING_MM <= withinMm; ring++) {
      int count = Math.clamp(6L * ring, 1, 48);
      for (int i = 0; i < count; i++) {
        double angle = StrictMath.TAU * i / count;
        int x = point.x() + (int) (ring * RING_MM * StrictMath.sin(angle));
        int z = point.z() + (int) (ring * RING_MM * StrictMath.cos(angle));
        Optional<Position> found = comfortablyAt(new Position(x, point.y(), z)).filter(test);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  private boolean isEnclosed(int x, int floor, int z) {
    var waist = new Position(x, floor + walker.rules().physique().heightMm() / 2, z);
    return Enclosure.holds(walker.map(), Chunk::scenery, waist)
        || Enclosure.holds(walker.map(), Chunk::objects, waist);
  }

  /** The height of the terrain, or of a swimmer's feet: nobody is ever lower. */
  public int lowestFeet(int x, int z) {
    Chunk chunk = walker.map().at(x, z);
    if (chunk == null) {
      return 0;
    }
    HeightGrid terrain = chunk.terrain();
    int floating = chunk.water() - walker.rules().physique().draughtMm();
    return Math.max(floating, terrain == null ? HeightGrid.NONE : terrain.heightAt(x, z));
  }
}
