package dev.throng.cli.bots;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.client.core.ClientCore;
import dev.throng.client.core.Knowledge;
import dev.throng.client.core.view.Entity;
import dev.throng.client.core.view.View;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Location;
import dev.throng.protocol.message.Respawn;
import dev.throng.protocol.message.Sheet;
import dev.throng.protocol.message.Status;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Plays any game from its sheet alone: finds an NPC that it may attack, goes there, uses whatever
 * is ready, helps itself when hurt, gathers its loot, and respawns. With nothing to hunt it roams
 * its area.
 */
final class Hunter {
  private static final int THINK_MS = 180;

  /** Each new goal is a search for the server. */
  private static final int REPLAN_MS = 1_000;

  private static final int GOAL_DRIFT_MM = 2_000;
  private static final int CLOSE_IN_MS = 1_500;
  private static final int FACING_TOLERANCE = 12;

  private final ClientCore core;
  private final Area area;
  private final SplittableRandom random;
  private final Quarry quarry;
  private final Gleaner gleaner;
  private @Nullable Position goal;
  private double thinkAtMs = Double.NEGATIVE_INFINITY;
  private double replanAtMs = Double.NEGATIVE_INFINITY;
  private double closeInUntilMs = Double.NEGATIVE_INFINITY;
  private boolean awaitingAnswer;

  Hunter(ClientCore core, View view, Gleaner gleaner, Area area, long seed) {
    this.core = core;
    this.gleaner = gleaner;
    this.area = area;
    random = new SplittableRandom(seed).split();
    quarry = new Quarry(view, random);
  }

  void think(double nowMs) {
    if (awaitingAnswer || nowMs < thinkAtMs) {
      return;
    }
    thinkAtMs = nowMs + THINK_MS;
    Knowledge known = core.knowledge();
    Status status = known.status(known.ownId()).orElse(null);
    if (status == null || status.getPoolsCount() == 0 || status.hasCast()) {
      return;
    }
    long tick = (long) (core.zoneTimeMs(nowMs) * TICKS_PER_SECOND / 1000);
    if (status.getPools(0).getPoints() > 0) {
      live(
          new Repertoire(known, known.sheet().orElse(Sheet.getDefaultInstance()), status, tick),
          nowMs);
    } else if (tick >= Integer.toUnsignedLong(status.getRespawnTick())) {
      quarry.forget();
      stand(core.avatar().facing());
      act(Action.newBuilder().setRespawn(Respawn.getDefaultInstance()), 0, nowMs);
    }
  }

  void saw(Cue cue, double nowMs) {
    int self = core.knowledge().ownId();
    if (cue.getKind() == Cue.Kind.DAMAGED && cue.getTarget() == self) {
      quarry.provokedBy(cue.getSource(), core.avatar().position(), nowMs);
    } else if (cue.getKind() == Cue.Kind.EVADED && cue.getSource() == self) {
      quarry.shun(cue.getTarget(), nowMs);
    }
  }

  private void live(Repertoire can, double nowMs) {
    Position own = core.avatar().position();
    Status.Pool health = can.status().getPools(0);
    Entity foe = can.standOffMm() == 0 ? null : quarry.find(can.sheet(), own, nowMs);
    core.knowledge().watch(foe == null ? List.of() : List.of(foe.id()));
    Position loot = gleaner.gather(own, nowMs);
    // Not every time, or one that heals nothing would keep it from fighting back.
    if (health.getPoints() < health.getMax() / 2
        && random.nextInt(4) == 0
        && !can.remedies().isEmpty()) {
      stand(core.avatar().facing());
      use(can.remedies(), core.knowledge().ownId(), own, nowMs);
    } else if (loot != null && (foe == null || !can.status().getInCombat())) {
      approach(loot, nowMs);
    } else if (foe != null) {
      hunt(foe, can, nowMs);
    } else if (goal == null) {
      Position somewhere = area.randomPoint(random);
      goTo(new Position(somewhere.x(), own.y(), somewhere.z()), nowMs);
    }
  }

  private void hunt(Entity foe, Repertoire can, double nowMs) {
    Position own = core.avatar().position();
    Position there = foe.position();
    double distanceMm = own.horizontalDistanceMm(there);
    if (distanceMm > can.standOffMm() || nowMs < closeInUntilMs) {
      approach(there, nowMs);
      return;
    }
    int facing =
        (int)
            Math.round(
                Math.atan2((double) there.x() - own.x(), (double) there.z() - own.z())
                    * 256
                    / Math.TAU);
    stand(facing);
    List<Sheet.Ability> attacks = can.attacksAt(distanceMm);
    if (Math.abs((byte) (facing - core.avatar().facing())) <= FACING_TOLERANCE
        && !attacks.isEmpty()) {
      use(attacks, foe.id(), there, nowMs);
    }
  }

  private void use(List<Sheet.Ability> choices, int targetId, Position feet, double nowMs) {
    Sheet.Ability ability = choices.get(random.nextInt(choices.size()));
    Attack.Builder attack = Attack.newBuilder().setAbility(ability.getId());
    Location.Builder point = Location.newBuilder().setX(feet.x()).setY(feet.y()).setZ(feet.z());
    switch (ability.getAim()) {
      case AIM_TARGET -> attack.setTarget(targetId);
      case AIM_GROUND -> attack.setPoint(point);
      case AIM_DIRECTION ->
          attack.setPoint(point.setY(feet.y() + core.entered().getRules().getHeight() / 2));
      case AIM_SELF, UNRECOGNIZED -> {}
    }
    act(Action.newBuilder().setAttack(attack), targetId, nowMs);
  }

  private void act(Action.Builder action, int targetId, double nowMs) {
    awaitingAnswer = true;
    core.act(
        action.build(),
        nowMs,
        answer -> {
          awaitingAnswer = false;
          answer.ifPresent(result -> learn(result.getVerdict(), targetId, nowMs));
        });
  }

  private void learn(Verdict verdict, int targetId, double nowMs) {
    switch (verdict) {
      case WRONG_TARGET, NO_TARGET -> quarry.shun(targetId, nowMs);
      case OUT_OF_RANGE, NO_LINE_OF_SIGHT -> closeInUntilMs = nowMs + CLOSE_IN_MS;
      default -> {}
    }
  }

  private void approach(Position there, double nowMs) {
    if (goal == null || goal.horizontalDistanceMm(there) > GOAL_DRIFT_MM) {
      goTo(there, nowMs);
    }
  }

  private void goTo(Position place, double nowMs) {
    if (nowMs >= replanAtMs) {
      replanAtMs = nowMs + REPLAN_MS;
      core.avatar().moveTo(place, true, _ -> goal = null);
      goal = place; // Only now, as the journey that it replaces has just ended.
    }
  }

  private void stand(int facing) {
    core.avatar().steer(Step.idle(facing));
  }
}
