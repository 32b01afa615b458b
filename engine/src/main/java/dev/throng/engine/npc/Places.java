package dev.throng.engine.npc;

import dev.throng.engine.combat.Combat;
import dev.throng.engine.npc.spatial.Geometry;
import dev.throng.engine.npc.spatial.Ground;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Shares out the ground round a target: in rings within reach, and then in rings that wait. */
final class Places {
  /** An NPC whose reach is longer than this keeps its distance, and does not close in. */
  static final int MELEE_MM = 4_000;

  /** Places are taken from this far beyond reach. */
  static final int APPROACH_MM = 7_000;

  /** So that a target who shifts a little is still within reach. */
  private static final int MARGIN_MM = 400;

  private static final int INNER_RINGS = 3;
  private static final int OUTER_RINGS = 7;

  /** How many places to either hand it goes round, in a ring within reach and in one that waits. */
  private static final int INNER_TURNS = 8;

  private static final int OUTER_TURNS = 3;
  private static final int MOST_TRIALS = 32;

  private final Combat combat;
  private final Ground ground;
  private final Crowd crowd;

  Places(Combat combat, Ground ground, Crowd crowd) {
    this.combat = combat;
    this.ground = ground;
    this.crowd = crowd;
  }

  /** The best free place that an NPC can walk straight to, and see its target from. */
  Optional<Position> find(Npc npc, Position target, int reachMm) {
    Position here = npc.position();
    int roomMm = npc.nature.radiusMm() + Crowd.ELBOW_ROOM_MM;
    List<Crowd.Claim> claims =
        crowd.claimsNear(reachMm <= MELEE_MM ? target : here, MELEE_MM + APPROACH_MM, npc);
    return candidates(npc, target, reachMm).stream()
        .filter(wish -> crowd.isFree(wish, roomMm, claims))
        .limit(MOST_TRIALS)
        .flatMap(wish -> ground.reach(here, wish).stream())
        // On a slope, what is within reach on the flat may not be.
        .filter(
            place ->
                combat.gapMm(place, target) <= reachMm || Geometry.flatMm(place, target) > reachMm)
        .filter(place -> combat.isInSight(place, target))
        .findFirst();
  }

  private static List<Position> candidates(Npc npc, Position target, int reachMm) {
    Position here = npc.position();
    double gapMm = 2.0 * npc.nature.radiusMm() + Crowd.ELBOW_ROOM_MM + 10;
    double firstMm = Math.max(reachMm - MARGIN_MM, 0.7 * reachMm);
    if (reachMm > MELEE_MM) {
      firstMm = Math.clamp(Geometry.flatMm(here, target), Math.min(gapMm, firstMm), firstMm);
    }
    var centre = new Position(target.x(), here.y(), target.z());
    double bearing = Geometry.bearing(target, here);
    var candidates = new ArrayList<Position>();
    for (int ring = 0; ring < INNER_RINGS; ring++) {
      double radiusMm = firstMm - ring * gapMm;
      if (ring == 0 || radiusMm > gapMm - Crowd.ELBOW_ROOM_MM) {
        addArc(candidates, centre, radiusMm, bearing, gapMm, INNER_TURNS);
      }
    }
    for (int ring = 1; ring <= OUTER_RINGS; ring++) {
      addArc(candidates, centre, firstMm + ring * gapMm, bearing, gapMm, OUTER_TURNS);
    }
    return candidates;
  }

  /** From the bearing outward, to each hand in turn. */
  private static void addArc(
      List<Position> to,
      Position centre,
      double radiusMm,
      double bearing,
      double gapMm,
      int turns) {
    double turn = 2 * StrictMath.asin(Math.min(1, gapMm / (2 * radiusMm)));
    to.add(Geometry.offset(centre, bearing, radiusMm));
    for (int i = 1; i <= turns && i * turn <= Math.PI; i++) {
      to.add(Geometry.offset(centre, bearing + i * turn, radiusMm));
      to.add(Geometry.offset(centre, bearing - i * turn, radiusMm));
    }
  }
}
