package dev.throng.engine.npc;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.npc.spatial.Geometry;
import dev.throng.engine.npc.spatial.Ground;
import dev.throng.protocol.movement.Position;

/** Gets an NPC to where it can strike its target, and tells when it cannot be done. */
final class Pursuit {
  /** A target that has moved this far is no longer where its attackers' places were chosen for. */
  private static final int MOVED_MM = 300;

  /** It keeps after a target that is getting away once there is only this much reach to spare. */
  private static final int SPARE_MM = 1_000;

  private static final int QUEUE_TICKS = TICKS_PER_SECOND;

  /** What a thought adds to its frustration: so 5 s with no way, or 15 s with no answer. */
  private static final int NO_WAY = 3;

  private static final int NO_ANSWER = 1;
  private static final int MOST_FRUSTRATION = 75;

  private final Stage stage;
  private final Combat combat;
  private final Ground ground;
  private final Planner planner;
  private final Crowd crowd;
  private final Places places;
  private final Threats threats;

  Pursuit(
      Stage stage, Combat combat, Ground ground, Planner planner, Crowd crowd, Threats threats) {
    this.stage = stage;
    this.combat = combat;
    this.ground = ground;
    this.planner = planner;
    this.crowd = crowd;
    this.threats = threats;
    places = new Places(combat, ground, crowd);
  }

  /** Thinks once, and says whether the target is within reach already. */
  boolean closeIn(Npc npc, Fight fight, Actor target, int reachMm) {
    Position here = npc.position();
    Position feet = ground.floorAt(target.position());
    double distanceMm = combat.gapMm(here, feet);
    boolean inReach = distanceMm <= reachMm && combat.isInSight(here, target.position());
    if (inReach) {
      fight.reach(stage.now());
    }
    Position was = fight.targetWasAt;
    if (was == null) {
      planner.stop(npc); // What it knew of the way was for someone else.
    }
    if (was == null || Geometry.distanceMm(was, feet) > MOVED_MM) {
      fight.targetWasAt = feet;
      fight.place = null;
      fight.queuedUntilTick = 0;
      boolean escaping =
          was != null
              && distanceMm > Math.max(reachMm - SPARE_MM, reachMm / 2)
              && distanceMm > combat.gapMm(here, was);
      if (inReach && !escaping) {
        settle(npc, fight, feet, reachMm, true);
      } else {
        follow(npc, fight, feet, reachMm, inReach);
      }
    } else if ((fight.place == null || npc.route.isOver())
        && stage.now() >= fight.queuedUntilTick) {
      fight.place = null;
      settle(npc, fight, feet, reachMm, inReach);
    }
    return inReach;
  }

  boolean isHopeless(Fight fight) {
    return fight.frustration >= MOST_FRUSTRATION;
  }

  /** Finds somewhere to stand by a target that is keeping still. */
  private void settle(Npc npc, Fight fight, Position target, int reachMm, boolean inReach) {
    Position here = npc.position();
    double flatMm = Geometry.flatMm(here, target);
    boolean underfoot = flatMm < Math.min(2.0 * npc.nature.radiusMm(), reachMm / 3.0);
    if (inReach && !underfoot && !crowd.isCrowded(npc)) {
      planner.stop(npc);
      return;
    }
    boolean near =
        inReach
            || (reachMm <= Places.MELEE_MM
                && flatMm <= reachMm + Places.APPROACH_MM
                && ground.isPlain(here, target));
    Position place = near ? places.find(npc, target, reachMm).orElse(null) : null;
    if (place != null) {
      fight.place = place;
      fight.thwarted = false;
      fight.lastContactTick = stage.now();
      planner.go(npc, place, true);
    } else if (inReach) {
      planner.stop(npc);
    } else {
      follow(npc, fight, target, reachMm, false);
      return;
    }
    if (place == null || combat.gapMm(place, target) > reachMm) {
      fight.queuedUntilTick = stage.now() + QUEUE_TICKS;
    }
  }

  private void follow(Npc npc, Fight fight, Position target, int reachMm, boolean inReach) {
    Route route = npc.route;
    if (!inReach) {
      judge(fight, route, target, reachMm);
    }
    planner.go(npc, target, true);
  }

  private void judge(Fight fight, Route route, Position target, int reachMm) {
    boolean leadsThere =
        route.isWalking()
            && (route.outlook == Route.Outlook.CLEAR
                || combat.gapMm(route.points.getLast(), target) <= reachMm);
    if (leadsThere) {
      // It only ebbs, or hopping on and off a ledge would keep the NPC running for ever.
      fight.frustration = Math.max(0, fight.frustration - NO_ANSWER);
      fight.thwarted = false;
    } else if (route.outlook == Route.Outlook.BLOCKED) {
      fight.frustration += NO_WAY;
      fight.thwarted = true;
      threats.shunTarget(fight);
    } else {
      fight.frustration += NO_ANSWER;
    }
  }
}
