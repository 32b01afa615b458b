package dev.throng.engine.npc;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.protocol.movement.Position;

/** Every change of state, with all that goes with it. */
final class Transitions {
  /** No NPC evades for longer. */
  private static final int RETURN_TICKS = 15 * TICKS_PER_SECOND;

  private static final int FLEE_TICKS = 4 * TICKS_PER_SECOND;

  /** Once home it picks no fight for this long; and for longer if it could not get at its enemy. */
  private static final int BLIND_TICKS = TICKS_PER_SECOND;

  private static final int THWARTED_BLIND_TICKS = 20 * TICKS_PER_SECOND;

  private final Stage stage;
  private final Combat combat;
  private final Roster roster;
  private final Threats threats;
  private final Planner planner;
  private final Births births;

  Transitions(
      Stage stage, Combat combat, Roster roster, Threats threats, Planner planner, Births births) {
    this.stage = stage;
    this.combat = combat;
    this.roster = roster;
    this.threats = threats;
    this.planner = planner;
    this.births = births;
  }

  void enter(Npc npc, String state) {
    String previous = npc.state;
    if (previous.equals(state)) {
      return;
    }
    npc.state = state;
    if (previous.equals(States.RETURN)) {
      stopEvading(npc);
    }
    switch (state) {
      case States.IDLE, States.PATROL, States.DEAD -> {
        threats.forget(npc);
        npc.anchor = null;
        npc.stateBeforeFight = States.IDLE;
      }
      case States.RETURN -> startEvading(npc);
      case States.FLEE -> npc.stateEndsAtTick = stage.now() + FLEE_TICKS;
      default -> {}
    }
    if (npc.fight != null && !States.needsEnemy(previous)) {
      npc.fight.lastContactTick = stage.now(); // A script may have kept it from fighting.
    }
    if (!keepsRoute(npc, previous)) {
      planner.stop(npc);
    }
    stage.post(new Happening.StateChanged(npc.actor, previous, state));
  }

  /** The same, but that one in a state that a script adds stays there. */
  void drift(Npc npc, String state) {
    if (States.isBuiltIn(npc.state)) {
      enter(npc, state);
    }
  }

  /** Gives someone threat, which may start a fight. It says whether the NPC can fight them. */
  boolean engage(Npc npc, Actor enemy, double threat) {
    if (!npc.isActive()
        || npc.isIn(States.RETURN)
        || !enemy.isAlive()
        || enemy.isLeaving()
        || enemy.equals(npc.actor)
        || !combat.mayAttack(npc.actor, enemy)) {
      return false;
    }
    threats.add(npc, fightOf(npc), enemy, threat);
    roster.wake(npc);
    if (States.isCalm(npc.state)) {
      enter(npc, States.CHASE);
    }
    return true;
  }

  /** It starts one if there is none. */
  Fight fightOf(Npc npc) {
    if (npc.fight == null) {
      npc.fight = new Fight(stage.now());
      npc.pausedUntilTick = 0;
      npc.anchor = npc.actor.body().gait().airborne() ? npc.post : npc.position();
      npc.stateBeforeFight = States.needsEnemy(npc.state) ? States.IDLE : npc.state;
    }
    return npc.fight;
  }

  void giveUp(Npc npc) {
    enter(npc, States.RETURN);
  }

  /** Ends the return of one that is home. */
  void recover(Npc npc) {
    enter(npc, npc.stateBeforeFight);
  }

  /** Ends the return of one that cannot walk home. */
  void teleportHome(Npc npc) {
    teleport(npc, npc.home());
    recover(npc);
  }

  void teleport(Npc npc, Position to) {
    stage.tallies().count("npcs.teleports");
    planner.stop(npc);
    // Something may have been put there since. Ground that is not loaded has to be trusted.
    Position floor = stage.hasGround(to) ? stage.groundNear(to).orElse(to) : to;
    stage.place(npc.actor, floor, npc.postFacing);
  }

  private void startEvading(Npc npc) {
    stage.tallies().count("npcs.resets");
    if (npc.fight != null && npc.fight.thwarted) {
      npc.blindUntilTick = stage.now() + THWARTED_BLIND_TICKS;
    }
    npc.stateEndsAtTick = stage.now() + RETURN_TICKS;
    threats.forget(npc);
    births.dismissSummonsOf(npc.actor);
    combat.setEvading(npc.actor, true);
  }

  private void stopEvading(Npc npc) {
    npc.anchor = null;
    npc.stateBeforeFight = States.IDLE;
    npc.blindUntilTick = Math.max(npc.blindUntilTick, stage.now() + BLIND_TICKS);
    combat.setEvading(npc.actor, false);
  }

  private static boolean keepsRoute(Npc npc, String previous) {
    return States.isBuiltIn(npc.state)
        ? isPursuit(previous) && isPursuit(npc.state)
        : npc.route.ordered;
  }

  private static boolean isPursuit(String state) {
    return state.equals(States.CHASE) || state.equals(States.ATTACK);
  }
}
