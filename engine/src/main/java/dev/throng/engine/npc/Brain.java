package dev.throng.engine.npc;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.npc.spatial.Geometry;

/** Thinks once for an NPC: first by the rules that hold in every state, and then by its state. */
final class Brain {
  private static final Npcs.Mind UNSCRIPTED =
      new Npcs.Mind() {
        @Override
        public boolean has(String kind, String state) {
          return false;
        }

        @Override
        public boolean think(Actor npc, String state) {
          return false;
        }
      };

  private final Stage stage;
  private final Threats threats;
  private final Transitions transitions;
  private final Senses senses;
  private final Roaming roaming;
  private final Fighting fighting;
  private Npcs.Mind mind = UNSCRIPTED;

  Brain(
      Stage stage,
      Threats threats,
      Transitions transitions,
      Senses senses,
      Roaming roaming,
      Fighting fighting) {
    this.stage = stage;
    this.threats = threats;
    this.transitions = transitions;
    this.senses = senses;
    this.roaming = roaming;
    this.fighting = fighting;
  }

  void use(Npcs.Mind other) {
    mind = other;
  }

  boolean knows(String kind, String state) {
    return States.isBuiltIn(state) || mind.has(kind, state);
  }

  void think(Npc npc) {
    if (npc.actor.isAlive()) {
      supervise(npc);
    } else if (!npc.isIn(States.DEAD)) {
      return; // It died earlier in this tick, and that has yet to be heard.
    }
    // The mind may give any command meanwhile, so nothing that was read before it still holds.
    if (!mind.has(npc.actor.kind(), npc.state) || !mind.think(npc.actor, npc.state)) {
      actAsUsual(npc);
    }
  }

  /**
   * In a state that a script adds, the usual thing is to fight or pass the time, and stay in it.
   */
  void actAsUsual(Npc npc) {
    if (!npc.isActive()) {
      return;
    }
    if (npc.isIn(States.RETURN)) {
      roaming.goHome(npc);
      return;
    }
    if (npc.fight == null && !States.needsEnemy(npc.state)) {
      if (!senses.lookOut(npc)) {
        roaming.passTime(npc);
      }
      return;
    }
    Fight fight = npc.fight;
    Actor target = threats.target(npc);
    if (fight == null || target == null) {
      return; // The next thought picks another, or gives up.
    }
    if (npc.isIn(States.FLEE)) {
      fighting.flee(npc, fight, target);
    } else {
      fighting.fight(npc, fight, target);
    }
  }

  /** What no script can replace. */
  private void supervise(Npc npc) {
    Fight fight = npc.fight;
    if (fight != null) {
      threats.review(npc, fight);
      if (fight.target == 0 || Geometry.flatMm(npc.position(), npc.home()) > npc.nature.leashMm()) {
        transitions.giveUp(npc);
      }
    } else if (States.needsEnemy(npc.state)) {
      transitions.giveUp(npc);
    } else if (npc.isIn(States.RETURN) && stage.now() >= npc.stateEndsAtTick) {
      transitions.teleportHome(npc);
    }
    if (!knows(npc.actor.kind(), npc.state)) { // A reload has taken the state away.
      transitions.enter(npc, npc.fight == null ? States.IDLE : States.CHASE);
    }
  }
}
