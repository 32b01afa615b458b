package dev.throng.engine.npc;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.party.Parties;
import dev.throng.engine.rules.NpcKind;
import dev.throng.engine.schema.Units;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;

/** Pays those who helped to kill an NPC, and clears its corpse away. */
final class Deaths {
  private static final int MOST_HELPERS = 5_000;

  private record Corpse(long untilTick, long serial) implements Comparable<Corpse> {
    @Override
    public int compareTo(Corpse other) {
      return untilTick != other.untilTick
          ? Long.compare(untilTick, other.untilTick)
          : Long.compare(serial, other.serial);
    }
  }

  private final transient Stage stage;
  private final transient Combat combat;
  private final transient Parties parties;
  private final transient Roster roster;
  private final transient Transitions transitions;
  private final PriorityQueue<Corpse> corpses = new PriorityQueue<>();

  Deaths(Stage stage, Combat combat, Parties parties, Roster roster, Transitions transitions) {
    this.stage = stage;
    this.combat = combat;
    this.parties = parties;
    this.roster = roster;
    this.transitions = transitions;
  }

  /** Notes a part in the fight. What a player's summon does counts for the player. */
  void credit(Fight fight, Actor helper) {
    Actor earner = helper.isPlayer() ? helper : stage.find(roster.of(helper).summoner);
    if (earner == null || !earner.isPlayer()) {
      return;
    }
    if (fight.helpers.size() < MOST_HELPERS) {
      fight.helpers.add(earner.serial());
    } else if (!fight.helpers.contains(earner.serial())) {
      stage.tallies().count("npcs.helpers.overflows");
    }
  }

  void died(Npc npc) {
    Fight fight = npc.fight;
    NpcKind kind = npc.nature.kind();
    stage.tallies().count("npcs.deaths");
    transitions.enter(npc, States.DEAD);
    corpses.add(new Corpse(stage.now() + Units.ticks(kind.corpseTime()), npc.actor.serial()));
    // Or whoever could kill it before it gave up would farm it from a ledge.
    if (fight == null || (fight.thwarted && !fight.hasReached)) {
      return;
    }
    List<Actor> helpers = fight.helpers.stream().map(stage::find).filter(Objects::nonNull).toList();
    parties
        .earners(npc.actor, helpers, kind.experience())
        .forEach(
            (player, experience) -> {
              stage.post(new Happening.Defeated(npc.actor, player));
              combat.giveExperience(player, experience);
            });
  }

  void clearCorpses() {
    while (!corpses.isEmpty() && corpses.element().untilTick() <= stage.now()) {
      Optional.ofNullable(stage.find(corpses.remove().serial())).ifPresent(stage::remove);
    }
  }
}
