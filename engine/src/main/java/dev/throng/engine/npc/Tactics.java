package dev.throng.engine.npc;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Impact;
import dev.throng.engine.rules.Resource;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.message.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks which ability an NPC uses, on whom, and how near to its target it wants to be. */
final class Tactics {
  /** Nobody is healed who has more than this share of their health. */
  private static final double HURT = 0.6;

  private static final double DRAINED = 0.5;
  private static final int MOST_PATIENTS = 8;

  private final Stage stage;
  private final Combat combat;
  private final Roster roster;

  Tactics(Stage stage, Combat combat, Roster roster) {
    this.stage = stage;
    this.combat = combat;
    this.roster = roster;
  }

  /** Uses the first ability that is ready, has someone within reach, and would do any good. */
  void act(Npc npc, Fight fight, Actor target) {
    for (Move move : npc.nature.moves()) {
      if (!combat.isReady(npc.actor, move.id())) {
        continue;
      }
      Actor subject = move.hostile() ? victim(npc, move, target) : patient(npc, move);
      if (subject != null && combat.use(npc.actor, move.id(), subject) == Verdict.ACCEPTED) {
        Ability ability = move.ability();
        fight.mobileUntilTick =
            ability.mobile() ? stage.now() + Units.ticks(ability.castTime()) + 1 : 0;
        if (move.hostile()) {
          fight.reach(stage.now());
        }
        return;
      }
    }
  }

  /**
   * The reach of the first attack that is ready or soon will be. So an archer holds its ground
   * between shots, and closes in when it has no arrows.
   */
  int standoffMm(Npc npc, Actor target) {
    int shortestMm = Integer.MAX_VALUE;
    for (Move move : npc.nature.moves()) {
      if (move.hostile()) {
        boolean coming = move.staple() ? canPay(npc, move) : combat.isReady(npc.actor, move.id());
        if (coming && wouldTell(move, target)) {
          return move.reachMm();
        }
        shortestMm = Math.min(shortestMm, move.reachMm());
      }
    }
    return shortestMm;
  }

  double healthShare(Actor actor) {
    return share(actor, Resource.HEALTH);
  }

  private @Nullable Actor victim(Npc npc, Move move, Actor target) {
    return wouldTell(move, target) && isWithinReach(npc, move, target) ? target : null;
  }

  /** An attack that only gives effects, or only interrupts, is kept for when it does. */
  private boolean wouldTell(Move move, Actor target) {
    Impact impact = move.ability().onHit();
    if (impact.damage() != null || (impact.apply().isEmpty() && !impact.interrupt())) {
      return true;
    }
    return lacksAny(target, impact) || (impact.interrupt() && combat.isCasting(target));
  }

  /** Whoever is worst hurt, of those who need it. */
  private @Nullable Actor patient(Npc npc, Move move) {
    Ability ability = move.ability();
    if (move.reachMm() == 0 || !isRemedy(ability.onHit())) {
      List<Impact> own =
          Stream.of(ability.onHit(), ability.onUse()).filter(Tactics::isRemedy).toList();
      return own.isEmpty() || own.stream().anyMatch(impact -> needs(npc.actor, move, impact))
          ? npc.actor
          : null;
    }
    Predicate<Actor> needy =
        other ->
            other.isAlive()
                && (other.equals(npc.actor)
                    ? ability.aim() != Ability.Aim.DIRECTION
                    : isFightingFriend(npc, other))
                && needs(other, move, ability.onHit())
                && isWithinReach(npc, move, other);
    return Stream.of(roster.wakers, roster.players)
        .flatMap(grid -> grid.near(npc.position(), move.reachMm(), MOST_PATIENTS, needy).stream())
        .min(Comparator.comparingDouble(this::healthShare))
        .orElse(null);
  }

  private boolean isFightingFriend(Npc npc, Actor other) {
    return !other.hidden()
        && (other.isPlayer() ? combat.isInCombat(other) : roster.of(other).fight != null)
        && combat.areFriends(npc.actor, other);
  }

  private static boolean isRemedy(Impact impact) {
    return impact.heal() != null
        || !impact.restore().isEmpty()
        || !impact.apply().isEmpty()
        || !impact.remove().isEmpty();
  }

  private boolean needs(Actor actor, Move move, Impact impact) {
    if (impact.remove().stream().anyMatch(effect -> combat.stacks(actor, effect) > 0)) {
      return true;
    } else if (move.heals()) {
      return healthShare(actor) <= HURT && (impact.heal() != null || lacksAny(actor, impact));
    }
    return lacksAny(actor, impact)
        || impact.restore().keySet().stream().anyMatch(pool -> share(actor, pool) <= DRAINED);
  }

  /** Whether any of an impact's effects would add a stack. */
  private boolean lacksAny(Actor actor, Impact impact) {
    return impact.apply().stream()
        .map(stage.rules().effects()::get)
        .anyMatch(
            effect -> effect != null && combat.stacks(actor, effect.id()) < effect.maxStacks());
  }

  private boolean isWithinReach(Npc npc, Move move, Actor other) {
    return other.equals(npc.actor)
        || (combat.gapMm(npc.position(), other.position()) <= move.reachMm()
            && combat.isInSight(npc.position(), other.position()));
  }

  private boolean canPay(Npc npc, Move move) {
    return move.ability().cost().entrySet().stream()
        .allMatch(cost -> combat.points(npc.actor, cost.getKey()) >= cost.getValue());
  }

  private double share(Actor actor, String resource) {
    int most = combat.most(actor, resource);
    return most == 0 ? 1 : (double) combat.points(actor, resource) / most;
  }
}
