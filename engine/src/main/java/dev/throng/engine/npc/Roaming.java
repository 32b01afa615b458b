package dev.throng.engine.npc;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Dice;
import dev.throng.engine.Stage;
import dev.throng.engine.map.Population;
import dev.throng.engine.npc.spatial.Geometry;
import dev.throng.engine.npc.spatial.Ground;
import dev.throng.protocol.movement.Position;
import java.util.List;

/** The states {@code idle}, {@code patrol} and {@code return}. */
final class Roaming {
  private static final int LEAST_PAUSE_TICKS = 3 * TICKS_PER_SECOND;
  private static final int MOST_PAUSE_TICKS = 9 * TICKS_PER_SECOND;
  private static final int TALK_TICKS = 20 * TICKS_PER_SECOND;
  private static final int LONGEST_STROLL_MM = 12_000;

  /** One that is further than this outside its ground walks back to it. */
  private static final int ASTRAY_MM = 2_000;

  /** A patrol turns this near to a point, so that those who walk together need not meet on it. */
  private static final int TURN_MM = 1_200;

  private static final int HOME_MM = 500;

  private final Stage stage;
  private final Ground ground;
  private final Planner planner;
  private final Stepper stepper;
  private final Crowd crowd;
  private final Spawners spawners;
  private final Transitions transitions;

  Roaming(
      Stage stage,
      Ground ground,
      Planner planner,
      Stepper stepper,
      Crowd crowd,
      Spawners spawners,
      Transitions transitions) {
    this.stage = stage;
    this.ground = ground;
    this.planner = planner;
    this.stepper = stepper;
    this.crowd = crowd;
    this.spawners = spawners;
    this.transitions = transitions;
  }

  /** Patrols if its spawner gives it points, and otherwise idles. */
  void passTime(Npc npc) {
    Population.Spawner spawner = spawners.of(npc);
    List<Position> round = spawner == null ? List.of() : spawner.patrol();
    transitions.drift(npc, round.isEmpty() ? States.IDLE : States.PATROL);
    if (round.isEmpty()) {
      npc.adrift |= npc.actor.body().gait().airborne();
    }
    if (round.isEmpty() || npc.adrift) {
      idle(npc, spawner == null || npc.adrift ? 0 : spawner.wanderMm());
    } else {
      patrol(npc, round);
    }
  }

  /** Has one that has nothing better to do stop and face a player who speaks to it. */
  void attend(Npc npc, Actor player) {
    boolean onErrand = npc.route.ordered && !npc.route.isOver();
    if (npc.isActive() && States.isCalm(npc.state) && !onErrand) {
      planner.stop(npc);
      stepper.face(npc, player);
      npc.pausedUntilTick = stage.now() + TALK_TICKS;
    }
  }

  void goHome(Npc npc) {
    Position home = npc.home();
    if (Geometry.distanceMm(npc.position(), home) <= HOME_MM && npc.route.isOver()) {
      transitions.recover(npc);
    } else if (npc.route.hasFailed()) {
      transitions.teleportHome(npc);
    } else {
      planner.go(npc, home, true);
    }
  }

  private void idle(Npc npc, int wanderMm) {
    if (!npc.route.isOver()) {
      npc.pausedUntilTick = 0;
      return;
    }
    boolean failed = npc.route.hasFailed() && !npc.route.ordered;
    planner.stop(npc);
    Position here = npc.position();
    double slopeMm = wanderMm == 0 ? Math.abs(here.y() - npc.post.y()) : 0;
    boolean astray = Geometry.flatMm(here, npc.post) + slopeMm > wanderMm + ASTRAY_MM;
    npc.adrift &= astray || npc.actor.body().gait().airborne();
    if (astray && failed) {
      transitions.teleport(npc, npc.post);
    } else if (npc.pausedUntilTick == 0) {
      pause(npc);
      stepAside(npc);
      if (wanderMm == 0 && !astray) {
        stepper.face(npc, npc.postFacing);
      }
    } else if (stage.now() >= npc.pausedUntilTick) {
      npc.pausedUntilTick = 0;
      if (astray) {
        planner.go(npc, npc.post, false);
      } else if (wanderMm > 0) {
        stroll(npc, wanderMm);
      }
    }
  }

  /** It goes only where it can go straight, so strolling costs no search. */
  private void stroll(Npc npc, int wanderMm) {
    Dice dice = stage.dice();
    Position here = npc.position();
    Position wish =
        Geometry.offset(
            npc.post, StrictMath.TAU * dice.fraction(), wanderMm * Math.sqrt(dice.fraction()));
    double wayMm = Math.min(Geometry.flatMm(here, wish), LONGEST_STROLL_MM);
    ground
        .reach(here, Geometry.offset(here, Geometry.bearing(here, wish), wayMm))
        .ifPresent(end -> planner.go(npc, end, false));
  }

  private void patrol(Npc npc, List<Position> points) {
    if (npc.route.ordered && npc.route.isOver()) {
      planner.stop(npc);
    }
    if (npc.route.ordered || stage.now() < npc.pausedUntilTick) {
      return;
    }
    npc.patrolPoint %= points.size(); // A reload may have shortened the round.
    Position point = points.get(npc.patrolPoint);
    // A point that is inside something is reached as nearly as it can be.
    boolean ended = npc.route.isOver() && npc.route.outlook != Route.Outlook.UNKNOWN;
    if (ended || isAt(npc, point)) {
      npc.missedPoints = npc.route.hasFailed() ? npc.missedPoints + 1 : 0;
      if (npc.missedPoints >= points.size()) {
        npc.missedPoints = 0;
        npc.adrift = true;
      }
      npc.patrolPoint = (npc.patrolPoint + 1) % points.size();
      point = points.get(npc.patrolPoint);
      if (npc.route.hasFailed() || isAt(npc, point)) {
        planner.stop(npc);
        pause(npc);
        stepAside(npc);
        return;
      }
    }
    planner.go(npc, ground.floorAt(point), false);
  }

  private boolean isAt(Npc npc, Position point) {
    return Geometry.distanceMm(npc.position(), ground.floorAt(point)) <= TURN_MM;
  }

  private void stepAside(Npc npc) {
    if (crowd.isCrowded(npc)) {
      planner.go(npc, crowd.freeSpotNear(npc.position(), npc.nature, npc), false);
    }
  }

  private void pause(Npc npc) {
    npc.pausedUntilTick =
        stage.now() + LEAST_PAUSE_TICKS + stage.dice().below(MOST_PAUSE_TICKS - LEAST_PAUSE_TICKS);
  }
}
