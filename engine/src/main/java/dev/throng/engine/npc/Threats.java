package dev.throng.engine.npc;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.npc.spatial.Geometry;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps the threat tables, and picks each NPC's target from its own. */
final class Threats {
  static final int MOST_FOES = 64;

  /** How much more threat than its target someone needs to take its place. */
  private static final double SWITCH_MARGIN = 1.1;

  private static final double MOST_THREAT = 1e15;
  private static final int TAUNT_TICKS = 3 * TICKS_PER_SECOND;
  private static final int SHUN_TICKS = 8 * TICKS_PER_SECOND;

  /** A foe is forgotten this far beyond the leash. */
  private static final int FORGET_MM = 50_000;

  private final transient Stage stage;
  private final transient Combat combat;
  private final transient Roster roster;

  /** By serial, the ids of the NPCs on whose tables each is. */
  private final Map<Long, Set<Integer>> hunters = new LinkedHashMap<>();

  Threats(Stage stage, Combat combat, Roster roster) {
    this.stage = stage;
    this.combat = combat;
    this.roster = roster;
  }

  /** In a full table a newcomer takes the place of the least, if it has no less threat. */
  void add(Npc npc, Fight fight, Actor enemy, double amount) {
    Fight.Foe foe = fight.foe(enemy.serial());
    if (foe == null && fight.foes.size() >= MOST_FOES) {
      stage.tallies().count("npcs.threat.overflows");
      Fight.Foe least = least(fight);
      if (least.threat > amount) {
        return;
      }
      drop(npc, fight, least);
    }
    if (foe == null) {
      foe = new Fight.Foe(enemy.serial());
      fight.foes.add(foe);
      hunters.computeIfAbsent(foe.serial, _ -> new LinkedHashSet<>()).add(npc.actor.id());
    }
    foe.threat = Math.clamp(foe.threat + amount, 0, MOST_THREAT);
    if (fight.target == 0) {
      fight.turnOn(foe.serial);
    }
  }

  /** Raises someone to the greatest threat, and holds the NPC to them for a while. */
  void taunt(Npc npc, Fight fight, Actor enemy) {
    double most = fight.foes.stream().mapToDouble(foe -> foe.threat).max().orElse(0);
    Fight.Foe known = fight.foe(enemy.serial());
    add(npc, fight, enemy, most - (known == null ? 0 : known.threat));
    fight.turnOn(enemy.serial());
    fight.tauntedUntilTick = stage.now() + TAUNT_TICKS;
  }

  /** Has an NPC prefer anyone to its target for a while. */
  void shunTarget(Fight fight) {
    Fight.Foe foe = fight.foe(fight.target);
    if (foe != null) {
      foe.shunnedUntilTick = stage.now() + SHUN_TICKS;
    }
  }

  /** Drops those who can no longer be fought, and picks the target. */
  void review(Npc npc, Fight fight) {
    for (int i = fight.foes.size() - 1; i >= 0; i--) {
      Fight.Foe foe = fight.foes.get(i);
      if (!canFight(npc, stage.find(foe.serial))) {
        drop(npc, fight, foe);
      }
    }
    Fight.Foe best = fight.foe(fight.target);
    if (best != null && stage.now() < fight.tauntedUntilTick) {
      return;
    }
    for (Fight.Foe foe : fight.foes) {
      if (best == null || outranks(foe, best, best.serial == fight.target ? SWITCH_MARGIN : 1)) {
        best = foe;
      }
    }
    fight.turnOn(best == null ? 0 : best.serial);
  }

  @Nullable Actor target(Npc npc) {
    Actor target = npc.fight == null ? null : stage.find(npc.fight.target);
    return canFight(npc, target) ? target : null;
  }

  /** From the greatest threat down. */
  List<Actor> enemies(Npc npc) {
    if (npc.fight == null) {
      return List.of();
    }
    return npc.fight.foes.stream()
        .sorted(Comparator.comparingDouble(foe -> -foe.threat))
        .map(foe -> stage.find(foe.serial))
        .filter(enemy -> enemy != null && canFight(npc, enemy))
        .toList();
  }

  /** The NPCs that are fighting someone. */
  List<Npc> huntersOf(Actor actor) {
    Set<Integer> ids = hunters.get(actor.serial());
    return ids == null
        ? List.of()
        : ids.stream().map(roster::get).filter(Objects::nonNull).toList();
  }

  /** Ends an NPC's fight, if it has one. */
  void forget(Npc npc) {
    if (npc.fight != null) {
      npc.fight.foes.forEach(foe -> stopHunting(npc, foe));
      npc.fight = null;
    }
  }

  /** Takes someone off every table at once, lest they be back before the NPC next thinks. */
  void pardon(Actor actor) {
    for (Npc npc : huntersOf(actor)) {
      Fight fight = Objects.requireNonNull(npc.fight);
      drop(npc, fight, Objects.requireNonNull(fight.foe(actor.serial())));
    }
  }

  private boolean canFight(Npc npc, @Nullable Actor enemy) {
    return enemy != null
        && enemy.isAlive()
        && !enemy.hidden()
        && !enemy.isLeaving()
        && Geometry.flatMm(npc.home(), enemy.position()) <= npc.nature.leashMm() + FORGET_MM
        && combat.mayAttack(npc.actor, enemy);
  }

  private boolean outranks(Fight.Foe foe, Fight.Foe other, double margin) {
    boolean shunned = stage.now() < foe.shunnedUntilTick;
    boolean otherShunned = stage.now() < other.shunnedUntilTick;
    return shunned == otherShunned ? foe.threat > other.threat * margin : otherShunned;
  }

  private static Fight.Foe least(Fight fight) {
    return fight.foes.stream()
        .filter(foe -> foe.serial != fight.target)
        .min(Comparator.comparingDouble(foe -> foe.threat))
        .orElseThrow();
  }

  private void drop(Npc npc, Fight fight, Fight.Foe foe) {
    fight.foes.remove(foe);
    stopHunting(npc, foe);
    if (fight.target == foe.serial) {
      fight.turnOn(0);
      fight.tauntedUntilTick = 0;
    }
  }

  private void stopHunting(Npc npc, Fight.Foe foe) {
    Set<Integer> ids = Objects.requireNonNull(hunters.get(foe.serial));
    ids.remove(npc.actor.id());
    if (ids.isEmpty()) {
      hunters.remove(foe.serial);
    }
  }
}
