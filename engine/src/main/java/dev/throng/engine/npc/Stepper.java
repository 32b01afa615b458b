package dev.throng.engine.npc;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.npc.spatial.Geometry;
import dev.throng.engine.npc.spatial.Ground;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Position;
import java.util.List;

/** Drives each NPC one step along its route, and notices when it gets nowhere. */
final class Stepper {
  private static final int PASSED_MM = 40;

  /** A corner that cannot quite be reached is passed from this near. */
  private static final int NEARLY_MM = 500;

  /** Nobody swerves this near to a waypoint, or they would circle it. */
  private static final int STRAIGHT_IN_MM = 700;

  /** An NPC is stuck if in so many steps it covers less than this share of what it tried to. */
  private static final int TRIAL_STEPS = TICKS_PER_SECOND / 2;

  private static final double LEAST_PROGRESS = 0.15;
  private static final int MOST_STALLS = 3;

  /** A way that ends short may have met a search's limit, so after this much it asks again. */
  private static final int WORTH_ASKING_AGAIN_MM = 2_000;

  private final Stage stage;
  private final Combat combat;
  private final Ground ground;

  Stepper(Stage stage, Combat combat, Ground ground) {
    this.stage = stage;
    this.combat = combat;
    this.ground = ground;
  }

  void step(Npc npc) {
    Route route = npc.route;
    if (!npc.isActive()) {
      return;
    }
    if (npc.actor.body().gait().airborne()) {
      route.plannedFor = null; // It may come down on another floor.
    } else if (isFreeToWalk(npc) && passWaypoints(npc) && isGettingOn(npc)) {
      stride(npc, route.points.get(route.next));
    }
  }

  boolean isFreeToWalk(Npc npc) {
    return !npc.actor.pace().halts()
        && (!combat.isCasting(npc.actor)
            || (npc.fight != null && stage.now() < npc.fight.mobileUntilTick));
  }

  /** Turns one that is standing. */
  void face(Npc npc, int facing) {
    if (npc.actor.body().facing() != facing) {
      npc.actor.drive(0, 0, facing, false);
    }
  }

  void face(Npc npc, Actor other) {
    face(npc, Geometry.facing(Geometry.bearing(npc.position(), other.position())));
  }

  /** Says whether any are left. */
  private boolean passWaypoints(Npc npc) {
    Route route = npc.route;
    Position here = npc.position();
    while (route.isWalking() && Geometry.flatMm(here, route.points.get(route.next)) <= PASSED_MM) {
      route.pass();
    }
    if (!route.isWalking()) {
      finish(route);
    }
    return route.isWalking();
  }

  private static void finish(Route route) {
    Position planned = route.plannedFor;
    boolean cutShort =
        route.outlook == Route.Outlook.BLOCKED
            && Geometry.flatMm(route.points.getFirst(), route.points.getLast())
                > WORTH_ASKING_AGAIN_MM;
    if (route.request != 0) {
      route.follow(List.of(), route.outlook); // These points were for an earlier goal.
    } else if (cutShort || planned == null || !planned.equals(route.goal)) {
      route.discard();
    } else {
      route.end(route.outlook);
    }
  }

  private boolean isGettingOn(Npc npc) {
    Route route = npc.route;
    Position mark = route.mark;
    if (mark != null && route.stepsSinceMark < TRIAL_STEPS) {
      return true;
    }
    Position here = npc.position();
    boolean stuck =
        mark != null && Geometry.flatMm(mark, here) < LEAST_PROGRESS * route.triedSinceMarkMm;
    route.mark = here;
    route.stepsSinceMark = 0;
    route.triedSinceMarkMm = 0;
    if (stuck) {
      stall(route, here);
    } else if (mark != null) {
      route.stalls = 0;
    }
    return !stuck;
  }

  private void stall(Route route, Position here) {
    route.swerve = 0;
    if (Geometry.flatMm(here, route.points.get(route.next)) <= NEARLY_MM) {
      route.pass();
      if (!route.isWalking()) {
        finish(route);
      }
    } else if (++route.stalls < MOST_STALLS) {
      route.discard();
    } else {
      stage.tallies().count("npcs.stuck");
      route.end(Route.Outlook.BLOCKED);
    }
  }

  private void stride(Npc npc, Position toward) {
    Route route = npc.route;
    Body body = npc.actor.body();
    double dx = (double) toward.x() - body.x();
    double dz = (double) toward.z() - body.z();
    double leftMm = Geometry.lengthMm(dx, dz);
    double paced = npc.actor.pace().speedPercent() / 100.0;
    double stepMm = Math.min(leftMm, paced * speedMmPerSecond(npc) / TICKS_PER_SECOND);
    route.stepsSinceMark++;
    route.triedSinceMarkMm += stepMm;

    double swerve = leftMm > STRAIGHT_IN_MM + stepMm ? route.swerve : 0;
    if (swerve != 0 && route.rail == null) {
      route.rail = npc.position();
    }
    double share = stepMm / leftMm / Math.sqrt(1 + swerve * swerve);
    int stepX = (int) Math.round((dx + swerve * dz) * share);
    int stepZ = (int) Math.round((dz - swerve * dx) * share);
    if (ground.dropsAway(body, stepX, stepZ)) {
      route.swerve = 0;
      return;
    }
    // The body applies its pace to what it is asked for.
    npc.actor.drive(
        (int) Math.round(stepX / paced),
        (int) Math.round(stepZ / paced),
        Geometry.facing(StrictMath.atan2(dx, dz)),
        route.run);
  }

  private int speedMmPerSecond(Npc npc) {
    int speed = npc.route.run ? npc.nature.runMmPerSecond() : npc.nature.walkMmPerSecond();
    return npc.actor.body().gait() == Gait.SWIM
        ? Math.min(speed, stage.game().movement().swimMmPerSecond())
        : speed;
  }
}
