package dev.throng.engine.npc;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.npc.spatial.Geometry;
import dev.throng.engine.npc.spatial.Grid;
import dev.throng.engine.npc.spatial.Ground;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps NPCs off each other. Bodies do not collide, so it is done by where they choose to go. */
final class Crowd {
  /** What is left between two who choose their spots. They only move apart once they overlap. */
  static final int ELBOW_ROOM_MM = 200;

  private static final int MOST_CLAIMS = 96;
  private static final int MOST_PASSED = 8;
  private static final int SPOTS_TRIED = 32;
  private static final double MOST_SWERVE = 0.7;

  /** Nobody swerves toward a wall or a drop that is this near. */
  private static final int VERGE_MM = 600;

  /** Someone this near to the line of a walk is on neither side of it. */
  private static final int DEAD_AHEAD_MM = 30;

  /** A spot on which someone stands, or is about to. */
  record Claim(Position at, int radiusMm) {}

  private final Roster roster;
  private final Ground ground;
  private final Physique physique;

  Crowd(Stage stage, Roster roster, Ground ground) {
    this.roster = roster;
    this.ground = ground;
    physique = stage.game().movement().physique();
  }

  boolean isCrowded(Npc npc) {
    int radiusMm = npc.nature.radiusMm();
    return !isFree(npc.position(), radiusMm, claimsNear(npc.position(), radiusMm, npc));
  }

  /** Those of other NPCs that may come within a distance of a point. */
  List<Claim> claimsNear(Position centre, int withinMm, Npc asker) {
    var claims = new ArrayList<Claim>();
    for (Actor actor : neighbours(centre, withinMm + widestMm(), MOST_CLAIMS, asker)) {
      Npc other = roster.of(actor);
      Position place = other.fight == null ? null : other.fight.place;
      if (place != null || other.route.isOver()) {
        claims.add(new Claim(place == null ? other.position() : place, other.nature.radiusMm()));
      }
    }
    return claims;
  }

  boolean isFree(Position spot, int radiusMm, List<Claim> claims) {
    for (Claim claim : claims) {
      if (Geometry.flatMm(spot, claim.at()) < radiusMm + claim.radiusMm()
          && Math.abs(spot.y() - claim.at().y()) < physique.heightMm()) {
        return false;
      }
    }
    return true;
  }

  /** A spot that can be walked to from a place and has nobody on it, or failing that the place. */
  Position freeSpotNear(Position place, Nature nature, @Nullable Npc asker) {
    int roomMm = nature.radiusMm() + ELBOW_ROOM_MM;
    int withinMm = (int) (roomMm * (1 + Math.sqrt(SPOTS_TRIED))) + widestMm();
    var claims = new ArrayList<Claim>();
    for (Grid grid : List.of(roster.players, roster.wakers, roster.sleepers)) {
      for (Actor actor : grid.near(place, withinMm, MOST_CLAIMS, other -> isOther(other, asker))) {
        int radiusMm = actor.isPlayer() ? physique.radiusMm() : roster.of(actor).nature.radiusMm();
        claims.add(new Claim(actor.position(), radiusMm));
      }
    }
    for (int i = 0; i < SPOTS_TRIED; i++) {
      Position wish = Geometry.seed(place, i, roomMm);
      if (isFree(wish, roomMm, claims)) {
        Position spot = ground.walk(place, wish);
        if (isFree(spot, roomMm, claims)) {
          return spot;
        }
      }
    }
    return place;
  }

  /** Has one that is walking bear away from those who are beside it or ahead. */
  void steer(Npc npc) {
    Route route = npc.route;
    route.swerve = 0;
    if (!route.isWalking() || route.stalls > 0) {
      return;
    }
    if (hasLostItsWay(npc)) {
      route.discard();
      return;
    }
    Position here = npc.position();
    Position toward = route.points.get(route.next);
    double leftMm = Math.max(1, Geometry.flatMm(here, toward));
    double headingX = (toward.x() - here.x()) / leftMm;
    double headingZ = (toward.z() - here.z()) / leftMm;
    int lookMm = 2 * (2 * npc.nature.radiusMm() + ELBOW_ROOM_MM);
    double swerve = 0;
    for (Actor other : neighbours(here, lookMm, MOST_PASSED, npc)) {
      double dx = other.body().x() - here.x();
      double dz = other.body().z() - here.z();
      double aheadMm = dx * headingX + dz * headingZ;
      double asideMm = dx * headingZ - dz * headingX;
      int gapMm = npc.nature.radiusMm() + roster.of(other).nature.radiusMm() + ELBOW_ROOM_MM;
      if (aheadMm > -gapMm / 2.0
          && aheadMm < leftMm
          && Math.abs(asideMm) < gapMm
          && Math.abs(other.body().y() - here.y()) < physique.heightMm()) {
        // Two who meet head on must keep to the same hand, and two who are abreast must not.
        boolean tieBreak = aheadMm > gapMm / 2.0 || npc.actor.id() < other.id();
        boolean positive = Math.abs(asideMm) < DEAD_AHEAD_MM ? tieBreak : asideMm < 0;
        swerve += (positive ? 1 : -1) * (1 - Math.abs(asideMm) / gapMm);
      }
    }
    if (swerve != 0 && hasRoomAside(here, toward, swerve)) {
      route.swerve = Math.clamp(swerve, -MOST_SWERVE, MOST_SWERVE);
    }
  }

  private boolean hasRoomAside(Position here, Position toward, double side) {
    double aside = Geometry.bearing(here, toward) + Math.copySign(Math.PI / 2, side);
    return ground.reach(here, Geometry.offset(here, aside, VERGE_MM)).isPresent();
  }

  /**
   * A swerve may have taken it beside a ramp that it should be on, or to the far side of a wall.
   */
  private boolean hasLostItsWay(Npc npc) {
    Route route = npc.route;
    Position rail = route.rail;
    if (rail == null) {
      return false;
    }
    Position here = npc.position();
    double heading = Geometry.bearing(rail, route.points.get(route.next));
    double aheadMm =
        Geometry.flatMm(rail, here) * StrictMath.cos(Geometry.bearing(rail, here) - heading);
    route.rail = ground.walk(rail, Geometry.offset(rail, heading, Math.max(0, aheadMm)));
    return !ground.isPlain(here, route.rail);
  }

  private List<Actor> neighbours(Position centre, int withinMm, int most, Npc asker) {
    return roster.wakers.near(centre, withinMm, most, other -> isOther(other, asker));
  }

  private static boolean isOther(Actor actor, @Nullable Npc asker) {
    return actor.isAlive() && !actor.isLeaving() && (asker == null || !actor.equals(asker.actor));
  }

  private int widestMm() {
    return physique.radiusMm() * Nature.MOST_SCALE;
  }
}
