package dev.throng.engine.combat;

import static dev.throng.engine.combat.Agenda.NEVER;
import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Stage;
import dev.throng.engine.rules.CombatRules;
import dev.throng.engine.rules.Resource;
import dev.throng.protocol.message.Cue;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Takes points and gives them: damage, healing and regeneration. */
final class Vitals {
  /** Less would multiply damage without limit. */
  private static final double LEAST_ARMOUR = -90;

  /**
   * Where something comes from.
   *
   * @param source null if it is nobody, or somebody who has gone
   * @param id that of the ability or effect, if there is one
   */
  record Cause(@Nullable Fighter source, Power power, @Nullable String id) {
    /** The doing of a script. */
    static Cause of(@Nullable Fighter source) {
      return new Cause(source, source == null ? Power.NONE : source.power, null);
    }

    @Nullable Actor actor() {
      return Fighter.actorOf(source);
    }
  }

  private final Stage stage;
  private final Fighters fighters;
  private final Casts casts;
  private final Effects effects;
  private final Deaths deaths;
  private ToDoubleFunction<Combat.Strike> formula = Combat.Strike::usual;

  Vitals(Stage stage, Fighters fighters, Casts casts, Effects effects, Deaths deaths) {
    this.stage = stage;
    this.fighters = fighters;
    this.casts = casts;
    this.effects = effects;
    this.deaths = deaths;
  }

  void useFormula(ToDoubleFunction<Combat.Strike> replacement) {
    formula = replacement;
  }

  /** Starts a fight between two, whether or not anyone is hurt. The dead start none. */
  void provoke(Fighter target, @Nullable Fighter source, boolean taunt) {
    if (source != null && source.canBeHelped() && !source.equals(target) && target.canBeHarmed()) {
      fighters.engage(target);
      fighters.engage(source);
      stage.post(new Happening.Provoked(target.actor, source.actor, taunt));
    }
  }

  void hurt(Fighter target, double amount, String school, Cause cause) {
    if (!target.canBeHarmed()) {
      return;
    }
    Combat.Strike strike = roll(target, Math.max(0, Power.bounded(amount)), school, cause);
    double decided = formula.applyAsDouble(strike);
    int damage = Power.points(Double.isNaN(decided) ? strike.usual() : decided);
    int absorbed = effects.absorb(target, damage);
    int lost = -target.health().add(absorbed - damage);
    fighters.engage(target);
    if (cause.source() != null) {
      fighters.engage(cause.source());
    }
    if (lost > 0) {
      stage.post(new Happening.Damaged(target.actor, cause.actor(), lost, cause.id()));
      casts.interruptIfFragile(target);
      effects.end(target, effect -> effect.rule.endsOnDamage());
    }
    fighters.changed(target);
    stage.show(
        Messages.cue(Cue.Kind.DAMAGED, cause.id())
            .setAmount(damage - absorbed)
            .setAbsorbed(absorbed)
            .setCritical(strike.critical())
            .setSchool(school),
        cause.actor(),
        target.actor);
    if (!target.isAlive()) {
      deaths.die(target, cause.source(), cause.id());
    }
  }

  void heal(Fighter target, double amount, Cause cause) {
    int gained = target.canBeHelped() ? target.health().add(Power.points(amount)) : 0;
    if (gained > 0) {
      fighters.changed(target);
      stage.post(new Happening.Healed(target.actor, cause.actor(), gained));
      stage.show(
          Messages.cue(Cue.Kind.HEALED, cause.id()).setAmount(gained), cause.actor(), target.actor);
    }
  }

  /** Health is not for this, as nothing may get round the formula and death. */
  void restore(Fighter target, String resource, double amount) {
    Resource rule = stage.rules().resources().get(resource);
    if (rule != null
        && !resource.equals(Resource.HEALTH)
        && target.canBeHelped()
        && Fighters.poolOf(target, rule).add(Math.round(Power.bounded(amount))) != 0) {
      fighters.changed(target);
    }
  }

  /** An amount, more or less. */
  double vary(double amount) {
    double spread = stage.rules().combat().spread() / 100;
    return spread == 0 ? amount : amount * (1 + spread * (2 * stage.dice().fraction() - 1));
  }

  void regenerate(Fighter fighter) {
    if (stage.now() >= fighter.regenTick) {
      long seconds = 1 + (stage.now() - fighter.regenTick) / TICKS_PER_SECOND;
      fighter.regenTick = NEVER;
      if (fighter.isAlive()) {
        regenerate(fighter, seconds);
      }
    }
    fighters.planRegeneration(fighter);
  }

  private void regenerate(Fighter fighter, long seconds) {
    int healthBefore = fighter.health().points;
    boolean changed = false;
    for (Resource rule : stage.rules().resources().values()) {
      changed |= Fighters.poolOf(fighter, rule).regenerate(fighter.isInCombat(), seconds);
    }
    if (fighter.isInvulnerable() || fighter.evading) {
      fighter.health().points = Math.max(fighter.health().points, healthBefore);
    }
    if (!fighter.isAlive()) {
      deaths.die(fighter, null, null);
    } else if (changed) {
      fighters.changed(fighter);
    }
  }

  private Combat.Strike roll(Fighter target, double amount, String school, Cause cause) {
    CombatRules rules = stage.rules().combat();
    double chancePercent = cause.power().attribute(rules.critical());
    boolean critical = chancePercent > 0 && stage.dice().fraction() * 100 < chancePercent;
    double armour = Math.max(LEAST_ARMOUR, target.power.attribute(rules.armour()));
    double usual =
        vary(amount) * (critical ? rules.criticalMultiplier() : 1) * 100 / (100 + armour);
    return new Combat.Strike(
        cause.actor(), target.actor, cause.id(), school, amount, critical, usual);
  }
}
