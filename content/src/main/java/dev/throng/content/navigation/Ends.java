package dev.throng.content.navigation;

import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Ties a search's start and goal to the navmesh, which stops short of every wall. The nearest
 * polygon may be behind that wall, inside it or on another floor, so each is tried with the
 * movement step.
 */
final class Ends {
  /** How far from a point the navmesh is looked for. */
  static final int REACH_MM = 2_500;

  private static final int MOST_TRIES = 16;
  private static final int THERE_MM = 60;

  /**
   * One end of a way.
   *
   * @param feet the point asked for, or as near as walls allow, if one can walk between it and the
   *     spot; otherwise null, and the spot is merely the nearest place to stand
   */
  record End(Spot spot, @Nullable Position feet) {}

  private final LocalMesh mesh;
  private final Ground ground;
  private final Physique physique;

  Ends(LocalMesh mesh, Ground ground, Physique physique) {
    this.mesh = mesh;
    this.ground = ground;
    this.physique = physique;
  }

  Optional<End> start(Position point) {
    Position feet = ground.under(point).orElse(null);
    if (feet == null) {
      return nearestTo(point);
    }
    for (Spot spot : near(feet)) {
      Position floor = ground.standingAt(spot.at()).orElse(null);
      if (floor != null
          && isAt(ground.walk(feet, floor, true), floor, THERE_MM)
          && !isUnderRim(feet, floor)) {
        return Optional.of(new End(spot, feet));
      }
    }
    return Optional.empty();
  }

  Optional<End> goal(Position point) {
    Position feet = ground.under(point).orElse(null);
    if (feet == null) {
      return nearestTo(point);
    }
    // In a corner, a body's middle stays more than its radius away.
    int withinMm = ground.touchesWall(feet) ? physique.radiusMm() * 3 / 2 : THERE_MM;
    for (Spot spot : near(feet)) {
      Position reached =
          ground.standingAt(spot.at()).map(floor -> ground.walk(floor, feet, false)).orElse(null);
      if (reached != null && isAt(reached, feet, withinMm)) {
        return Optional.of(new End(spot, reached));
      }
    }
    return nearestTo(feet);
  }

  private Optional<End> nearestTo(Position point) {
    return near(point).stream()
        .filter(spot -> ground.standingAt(spot.at()).isPresent())
        .findFirst()
        .map(spot -> new End(spot, null));
  }

  /** Someone who stops a little short of such a point has not come down. */
  private boolean isUnderRim(Position from, Position floor) {
    return from.y() - floor.y() > physique.stairMm() && ground.touchesWall(floor);
  }

  private List<Spot> near(Position point) {
    return mesh.spotsNear(point, REACH_MM).stream().limit(MOST_TRIES).toList();
  }

  private boolean isAt(Position one, Position other, int withinMm) {
    return one.horizontalDistanceMm(other) <= withinMm
        && Math.abs(one.y() - other.y()) <= physique.stairMm();
  }
}
