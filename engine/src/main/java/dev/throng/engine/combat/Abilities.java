package dev.throng.engine.combat;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Resource;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.message.Attack;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Gait;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Judges and runs abilities. The global cooldown starts with a cast; the cost and the ability's own
 * cooldown come only when it ends well.
 */
final class Abilities {
  /** A cooldown this long is stored at once, so that no crash gives the ability back. */
  private static final int COMMITTED_TICKS = 60 * TICKS_PER_SECOND;

  private final Stage stage;
  private final Fighters fighters;
  private final Sides sides;
  private final Casts casts;
  private final Effects effects;
  private final Aiming aiming;
  private final Deliveries deliveries;
  private final Impacts impacts;

  Abilities(
      Stage stage,
      Fighters fighters,
      Sides sides,
      Casts casts,
      Effects effects,
      Aiming aiming,
      Deliveries deliveries,
      Impacts impacts) {
    this.stage = stage;
    this.fighters = fighters;
    this.sides = sides;
    this.casts = casts;
    this.effects = effects;
    this.aiming = aiming;
    this.deliveries = deliveries;
    this.impacts = impacts;
  }

  Verdict attack(Fighter player, Attack attack) {
    Ability ability = ownAbility(player, attack);
    if (ability == null) {
      return Verdict.UNKNOWN;
    }
    // Actions are judged before casts end, and one may follow on in the very tick.
    advance(player);
    return start(player, ability, aiming.read(player, ability, attack));
  }

  Verdict use(Fighter user, String id, @Nullable Actor target) {
    Ability ability = stage.rules().abilities().get(id);
    return ability == null
        ? Verdict.UNKNOWN
        : start(user, ability, aiming.at(user, ability, target));
  }

  boolean isReady(Fighter user, String id) {
    Ability ability = stage.rules().abilities().get(id);
    return ability != null && checkReady(user, ability) == Verdict.ACCEPTED;
  }

  /** When cooldowns and the present cast will let an attack start. */
  long readyTick(Fighter player, Attack attack) {
    Ability ability = ownAbility(player, attack);
    Fighter.Cast cast = player.cast;
    if (ability == null || cast == null) {
      return ability == null ? 0 : cooledTick(player, ability);
    }
    int stillToCool = cast.intent().ability().equals(ability.id()) ? cooldownTicks(ability) : 0;
    return Math.max(cast.endTick() + stillToCool, cooledTick(player, ability));
  }

  boolean mustStopFor(Fighter player, Attack attack) {
    Ability ability = ownAbility(player, attack);
    return ability != null && mustStopFor(player, ability);
  }

  /** Tells a player of each of its abilities that is not ready, and of those of items. */
  void tellCooldowns(Fighter player) {
    var ids = new LinkedHashSet<>(player.profile.abilities());
    ids.addAll(player.readyTicks.keySet());
    for (String id : ids) {
      Ability ability = stage.rules().abilities().get(id);
      if (ability != null && stage.now() < cooledTick(player, ability)) {
        tellCooldown(player, ability);
      }
    }
  }

  /** Ends a cast that has run its time, if all that let it start still holds. */
  void advance(Fighter user) {
    Fighter.Cast cast = user.cast;
    if (cast == null || !casts.isRipe(user)) {
      return;
    }
    Ability ability = Objects.requireNonNull(casts.abilityOf(user));
    if (checkMeans(user, ability) == Verdict.ACCEPTED
        && aiming.check(user, ability, cast.intent()) == Verdict.ACCEPTED) {
      casts.finish(user);
      release(user, ability, cast.intent());
    } else {
      casts.interrupt(user);
    }
  }

  private Verdict start(Fighter user, Ability ability, Intent intent) {
    Verdict verdict = checkReady(user, ability);
    if (verdict == Verdict.ACCEPTED) {
      boolean moving = intent.fromClient() && mustStopFor(user, ability);
      verdict = moving ? Verdict.MOVING : aiming.check(user, ability, intent);
    }
    if (verdict != Verdict.ACCEPTED) {
      return verdict;
    }
    if (!ability.offGlobalCooldown()) {
      user.globalReadyTick = stage.now() + Units.ticks(stage.rules().combat().globalCooldown());
    }
    int castTicks = Units.ticks(ability.castTime());
    if (castTicks == 0) {
      release(user, ability, intent);
    } else {
      casts.begin(user, intent, castTicks);
      tellCooldown(user, ability);
      // A cue is sent to its target, who is to have no warning of an ambush.
      boolean warns = ability.aim() == Ability.Aim.TARGET && !user.actor.hidden();
      stage.show(
          Messages.aimed(Cue.Kind.CAST_STARTED, ability, intent.point(), castTicks),
          user.actor,
          warns ? stage.find(intent.target()) : null);
    }
    return Verdict.ACCEPTED;
  }

  private Verdict checkReady(Fighter user, Ability ability) {
    if (!user.isAlive()) {
      return Verdict.DEAD;
    } else if (user.stunned) {
      return Verdict.STUNNED;
    } else if (user.evading
        || user.actor.isLeaving()
        || user.actor.isDeparting()
        || user.actor.level() < ability.level()) {
      return Verdict.UNAVAILABLE;
    } else if (user.cast != null) {
      return Verdict.CASTING;
    } else if (stage.now() < cooledTick(user, ability)) {
      return Verdict.NOT_READY;
    }
    return checkMeans(user, ability);
  }

  private static Verdict checkMeans(Fighter user, Ability ability) {
    if (user.rooted && dashes(ability)) {
      return Verdict.ROOTED;
    }
    for (Map.Entry<String, Integer> cost : ability.cost().entrySet()) {
      // Nobody pays with their life.
      int kept = cost.getKey().equals(Resource.HEALTH) ? 1 : 0;
      if (user.points(cost.getKey()) - kept < cost.getValue()) {
        return Verdict.CANNOT_PAY;
      }
    }
    return Verdict.ACCEPTED;
  }

  private void release(Fighter user, Ability ability, Intent intent) {
    pay(user, ability);
    Actor actor = user.actor;
    // Its power is taken first, so an effect that ends on an attack still counts for that one.
    var release =
        new Release(
            ability.id(),
            user.side,
            user.power,
            aiming.chestOver(actor.position()),
            actor.body().facing(),
            intent.lagTicks());
    if (sides.isAttack(ability)) {
      effects.end(user, effect -> effect.rule.endsOnAttack());
      if (ability.projectile() != null) {
        engageAtLaunch(user, ability, intent);
      }
    }
    deliveries.send(user, ability, intent, release);
    impacts.recoil(release, ability, user);
  }

  /** Or either could leave the world while it flies. */
  private void engageAtLaunch(Fighter user, Ability ability, Intent intent) {
    fighters.engage(user);
    Fighter followed = ability.aim() == Ability.Aim.TARGET ? fighters.find(intent.target()) : null;
    if (followed != null && followed.actor.isPlayer()) {
      fighters.engage(followed);
    }
  }

  private void pay(Fighter user, Ability ability) {
    for (Map.Entry<String, Integer> cost : ability.cost().entrySet()) {
      Pool pool = user.pools.get(cost.getKey());
      if (pool != null && pool.add(-(long) cost.getValue()) != 0) {
        fighters.changed(user);
      }
    }
    user.readyTicks.put(ability.id(), stage.now() + cooldownTicks(ability));
    user.actor.touch();
    if (user.actor.isPlayer() && cooldownTicks(ability) >= COMMITTED_TICKS) {
      stage.commit(user.actor, List.of());
    }
    tellCooldown(user, ability);
  }

  private void tellCooldown(Fighter user, Ability ability) {
    if (user.actor.isPlayer()) {
      stage.tell(user.actor, Messages.cooldown(user, ability.id()));
    }
  }

  private @Nullable Ability ownAbility(Fighter player, Attack attack) {
    String id = attack.getAbility();
    return player.profile.abilities().contains(id) ? stage.rules().abilities().get(id) : null;
  }

  /** However the rules are written, nothing is used twice in a tick. */
  private static int cooldownTicks(Ability ability) {
    return Math.max(ability.castTime().isZero() ? 1 : 0, Units.ticks(ability.cooldown()));
  }

  private static long cooledTick(Fighter user, Ability ability) {
    long own = user.readyTicks.getOrDefault(ability.id(), 0L);
    return ability.offGlobalCooldown() ? own : Math.max(own, user.globalReadyTick);
  }

  private static boolean mustStopFor(Fighter user, Ability ability) {
    return ability.castTime().isPositive()
        && !ability.mobile()
        && user.actor.body().gait() != Gait.IDLE;
  }

  private static boolean dashes(Ability ability) {
    boolean hitsUser = ability.aim() == Ability.Aim.SELF && ability.area() == null;
    return ability.onUse().dash() != 0 || (hitsUser && ability.onHit().dash() != 0);
  }
}
