package dev.throng.engine.npc;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.npc.spatial.Geometry;
import dev.throng.engine.npc.spatial.Ground;
import dev.throng.protocol.movement.Position;
import java.util.Arrays;
import java.util.Optional;

/** The states {@code chase}, {@code attack} and {@code flee}. */
final class Fighting {
  /** A fight in which it has neither been attacked nor had anyone within reach is then over. */
  private static final int QUIET_TICKS = 30 * TICKS_PER_SECOND;

  private static final int DASH_MM = 8_000;

  /** A way out that is shorter than this is no way out. */
  private static final int CORNERED_MM = 2_000;

  /** In eighths of a turn from straight away. */
  private static final int[] ESCAPES = {0, 1, -1, 2, -2, 3, -3};

  private final Stage stage;
  private final Ground ground;
  private final Planner planner;
  private final Stepper stepper;
  private final Transitions transitions;
  private final Tactics tactics;
  private final Pursuit pursuit;

  Fighting(
      Stage stage,
      Ground ground,
      Planner planner,
      Stepper stepper,
      Transitions transitions,
      Tactics tactics,
      Pursuit pursuit) {
    this.stage = stage;
    this.ground = ground;
    this.planner = planner;
    this.stepper = stepper;
    this.transitions = transitions;
    this.tactics = tactics;
    this.pursuit = pursuit;
  }

  /** One that is stunned or rooted still plans, so that it knows whether it has a way. */
  void fight(Npc npc, Fight fight, Actor target) {
    if (npc.actor.pace().halts()) {
      fight.lastContactTick = stage.now();
    }

    if (losesHeart(npc, fight)) {
      transitions.enter(npc, States.FLEE);
      flee(npc, fight, target);
      return;
    }
    tactics.act(npc, fight, target);
    if (!npc.isActive()) {
      return; // Its own ability was the end of it.
    }
    boolean casting = !stepper.isFreeToWalk(npc) && !npc.actor.pace().halts();
    if (casting) {
      planner.stop(npc);
      fight.place = null;
    }
    boolean inReach =
        casting
            || !npc.nature.armed()
            || pursuit.closeIn(npc, fight, target, tactics.standoffMm(npc, target));
    transitions.drift(npc, inReach ? States.ATTACK : States.CHASE);
    if (!npc.route.isWalking() || !stepper.isFreeToWalk(npc)) {
      stepper.face(npc, target);
    }
    if (pursuit.isHopeless(fight)) {
      stage.tallies().count("npcs.unreachable");
      transitions.giveUp(npc);
    } else if (stage.now() - fight.lastContactTick >= QUIET_TICKS) {
      transitions.giveUp(npc);
    }
  }

  void flee(Npc npc, Fight fight, Actor target) {
    fight.hasFled = true;
    fight.place = null;
    fight.targetWasAt = null;
    if (stage.now() >= npc.stateEndsAtTick) {
      transitions.enter(npc, States.CHASE);
    } else if (npc.route.isOver()) {
      escape(npc, target)
          .ifPresentOrElse(
              way -> planner.go(npc, way, true), () -> transitions.enter(npc, States.CHASE));
    }
  }

  private boolean losesHeart(Npc npc, Fight fight) {
    double below = npc.nature.kind().fleeBelow();
    return below > 0
        && !fight.hasFled
        && States.isBuiltIn(npc.state)
        && stepper.isFreeToWalk(npc)
        && 100 * tactics.healthShare(npc.actor) <= below;
  }

  /** It keeps within its leash, or running away would heal it. */
  private Optional<Position> escape(Npc npc, Actor from) {
    Position here = npc.position();
    double away = Geometry.bearing(from.position(), here);
    return Arrays.stream(ESCAPES)
        .mapToObj(eighths -> Geometry.offset(here, away + eighths * Math.PI / 4, DASH_MM))
        .map(wish -> ground.walk(here, withinLeash(npc, wish)))
        .filter(end -> Geometry.flatMm(here, end) >= CORNERED_MM)
        .filter(
            end -> Geometry.flatMm(end, from.position()) > Geometry.flatMm(here, from.position()))
        .findFirst();
  }

  private static Position withinLeash(Npc npc, Position wish) {
    Position home = npc.home();
    double mostMm = 0.9 * npc.nature.leashMm();
    return Geometry.flatMm(home, wish) <= mostMm
        ? wish
        : Geometry.offset(home, Geometry.bearing(home, wish), mostMm);
  }
}
