package dev.throng.engine.npc;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.npc.spatial.Geometry;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** How NPCs come to be in a fight: by what they see, what is done to them, and who calls them. */
final class Senses {
  private static final int MOST_NOTICED = 32;
  private static final int RAYS_A_LOOK = 4;
  private static final int MOST_CALLED = 16;

  /** Of the health that is given, shared among all who are fighting the one who gets it. */
  private static final double HEALING_THREAT = 0.5;

  private final Stage stage;
  private final Combat combat;
  private final Roster roster;

  private final Threats threats;
  private final Transitions transitions;
  private final Deaths deaths;

  Senses(
      Stage stage,
      Combat combat,
      Roster roster,
      Threats threats,
      Transitions transitions,
      Deaths deaths) {
    this.stage = stage;
    this.combat = combat;
    this.roster = roster;

    this.threats = threats;
    this.transitions = transitions;
    this.deaths = deaths;
  }

  /** Has one that is at peace look for a fight, and says whether it found one. */
  boolean lookOut(Npc npc) {
    if (stage.now() < npc.blindUntilTick) {
      return false;
    }
    Actor summoner = stage.find(npc.summoner);
    if (summoner != null) {
      takeOverEnemies(npc, summoner);
    }
    if (npc.fight == null && npc.nature.aggressive()) {
      spot(npc).ifPresent(enemy -> transitions.engage(npc, enemy, 0));
    }
    return npc.fight != null;
  }

  /** A player's enemies are the NPCs that are fighting it. */
  void takeOverEnemies(Npc summon, Actor summoner) {
    List<Actor> enemies =
        summoner.isPlayer()
            ? threats.huntersOf(summoner).stream().map(hunter -> hunter.actor).toList()
            : threats.enemies(roster.of(summoner));
    enemies.stream()
        .limit(Threats.MOST_FOES)
        .forEach(enemy -> transitions.engage(summon, enemy, 0));
  }

  void attacked(Npc npc, Actor source, double threat, boolean taunt) {
    if (npc.isIn(States.RETURN) || npc.isIn(States.DEAD) || source.equals(npc.actor)) {
      return;
    }
    boolean engaged = transitions.engage(npc, source, threat);
    // A blow that kills is heard of before the death, and may be the whole fight.
    Fight fight = npc.actor.isAlive() ? npc.fight : transitions.fightOf(npc);
    if (fight == null) {
      return;
    }
    fight.lastContactTick = stage.now();
    // What affects everyone can kill a friend, who never strikes back.
    if (!combat.areFriends(npc.actor, source)) {
      deaths.credit(fight, source);
    }
    if (engaged && taunt) {
      threats.taunt(npc, fight, source);
    }
    if (!fight.hasCalledForHelp) {
      fight.hasCalledForHelp = true;
      callForHelp(npc, source);
    }
  }

  void healed(Actor target, Actor healer, int amount) {
    List<Npc> hunters = amount > 0 ? threats.huntersOf(target) : List.of();
    for (Npc npc : hunters) {
      if (transitions.engage(npc, healer, HEALING_THREAT * amount / hunters.size())) {
        deaths.credit(transitions.fightOf(npc), healer);
      }
    }
  }

  /** The nearest enemy in plain view. */
  private Optional<Actor> spot(Npc npc) {
    Position here = npc.position();
    int sightMm = npc.nature.sightMm();
    Predicate<Actor> noticed =
        other ->
            other.isAlive()
                && !other.hidden()
                && combat.areEnemies(npc.actor, other)
                && combat.mayAttack(npc.actor, other)
                && Geometry.distanceMm(here, other.position()) <= sightMm;
    var enemies = new ArrayList<>(roster.players.near(here, sightMm, MOST_NOTICED, noticed));
    enemies.addAll(roster.wakers.near(here, sightMm, MOST_NOTICED, noticed));
    enemies.sort(Comparator.comparingDouble(enemy -> Geometry.distanceMm(here, enemy.position())));
    if (enemies.size() > RAYS_A_LOOK) {
      // The last ray goes to any of the rest, or a few behind a wall would hide them all.
      int last = RAYS_A_LOOK - 1;
      Collections.swap(enemies, last, last + (int) stage.dice().below(enemies.size() - last));
    }
    for (Actor enemy : enemies.subList(0, Math.min(RAYS_A_LOOK, enemies.size()))) {
      if (combat.isInSight(here, enemy.position())) {
        return Optional.of(enemy);
      }
    }
    return Optional.empty();
  }

  /** Those who come call nobody unless they are attacked themselves, so calls make no chain. */
  private void callForHelp(Npc npc, Actor enemy) {
    int helpMm = npc.nature.helpMm();
    if (helpMm == 0 || enemy.hidden()) {
      return;
    }
    Position here = npc.position();
    Predicate<Actor> hears =
        other ->
            roster.of(other).nature.armed()
                && States.isCalm(roster.of(other).state)
                && other.isAlive()
                && combat.areFriends(npc.actor, other)
                && Geometry.distanceMm(here, other.position()) <= helpMm
                && combat.isInSight(here, other.position());
    for (Actor friend : roster.wakers.near(here, helpMm, MOST_CALLED, hears)) {
      transitions.engage(roster.of(friend), enemy, 0);
    }
  }
}
