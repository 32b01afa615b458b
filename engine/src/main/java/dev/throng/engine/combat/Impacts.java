package dev.throng.engine.combat;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Stage;
import dev.throng.engine.physics.Vector;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Amount;
import dev.throng.engine.rules.Impact;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.movement.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Does to someone what an ability or an effect says. */
final class Impacts {
  /** Dashes and knockbacks go at 15 m/s. */
  private static final int PUSH_MM_PER_TICK = 500;

  /** After a stall, an effect makes up this many pulses at most. */
  private static final int MOST_PULSES = 32;

  private final Stage stage;
  private final Fighters fighters;
  private final Sides sides;
  private final Casts casts;
  private final Effects effects;
  private final Vitals vitals;

  Impacts(
      Stage stage, Fighters fighters, Sides sides, Casts casts, Effects effects, Vitals vitals) {
    this.stage = stage;
    this.fighters = fighters;
    this.sides = sides;
    this.casts = casts;
    this.effects = effects;
    this.vitals = vitals;
  }

  /** An ability reaches someone. */
  void hit(Release release, Ability ability, Fighter target) {
    Fighter user = fighters.find(release.side().serial());
    if (target.evading) {
      stage.show(Messages.cue(Cue.Kind.EVADED, ability.id()), Fighter.actorOf(user), target.actor);
      return;
    }
    if (sides.isAttack(ability)) {
      vitals.provoke(target, user, ability.onHit().taunt());
    }
    stage.post(new Happening.Hit(Fighter.actorOf(user), ability.id(), target.actor));
    var cause = new Vitals.Cause(user, release.power(), ability.id());
    land(ability.onHit(), 1, cause, user == null ? release.origin() : null, target);
  }

  /** An ability does its own user what it does. */
  void recoil(Release release, Ability ability, Fighter user) {
    land(ability.onUse(), 1, new Vitals.Cause(user, release.power(), ability.id()), null, user);
  }

  /** Runs the {@code onTick} of each effect that is due, which may start and end others. */
  void pulse(Fighter bearer) {
    for (Bearing effect : List.copyOf(bearer.effects)) {
      long lastTick = Math.min(stage.now(), effect.endTick);
      if (effect.pulseTick <= lastTick) {
        long due = 1 + (lastTick - effect.pulseTick) / effect.periodTicks();
        effect.pulseTick += due * effect.periodTicks();
        for (int i = 0; i < Math.min(due, MOST_PULSES) && bearer.effects.contains(effect); i++) {
          pulse(bearer, effect);
        }
      }
    }
  }

  /** Less than 0 pulls. */
  void knockBack(Fighter subject, Position from, double distanceMm) {
    if (subject.canBeHarmed()) {
      push(subject, away(subject, from, backward(subject), distanceMm));
    }
  }

  private void pulse(Fighter bearer, Bearing effect) {
    Fighter source = fighters.find(effect.source);
    Impact impact = effect.rule.onTick();
    if (effect.rule.harmful() || sides.harms(impact)) {
      vitals.provoke(bearer, source, impact.taunt());
    }
    land(impact, effect.stacks, new Vitals.Cause(source, effect.power, effect.id), null, bearer);
  }

  /**
   * Effects come after damage, so that a blow does not end the sleep that it brings.
   *
   * @param lastSeen where a source that has gone was, if that is known
   */
  private void land(
      Impact impact, int times, Vitals.Cause cause, @Nullable Position lastSeen, Fighter subject) {
    if (!subject.canBeHelped()) {
      return;
    }
    impact.remove().forEach(effect -> effects.remove(subject, effect));
    Power power = cause.power();
    Amount damage = impact.damage();
    if (damage != null) {
      vitals.hurt(subject, times * power.workOut(damage), impact.school(), cause);
    }
    if (!subject.isAlive()) {
      return;
    }
    Amount heal = impact.heal();
    if (heal != null) {
      vitals.heal(subject, vitals.vary(times * power.workOut(heal)), cause);
    }
    impact
        .restore()
        .forEach((id, each) -> vitals.restore(subject, id, times * power.workOut(each)));
    if (impact.interrupt()) {
      casts.interrupt(subject);
    }
    impact.apply().forEach(effect -> effects.apply(subject, effect, cause.source(), power));
    if (impact.knockback() != 0) {
      knockBack(subject, cause.actor(), lastSeen, Units.millimetres(impact.knockback()));
    } else if (impact.dash() != 0 && !subject.rooted && !subject.stunned) {
      Vector ahead = Geometry.ahead(subject.actor.body().facing());
      push(subject, ahead.times(Units.millimetres(impact.dash())));
    }
  }

  /** Of two on one spot, the subject goes the way that the source faces. */
  private void knockBack(
      Fighter subject, @Nullable Actor source, @Nullable Position lastSeen, int distanceMm) {
    if (source == null || source.equals(subject.actor)) {
      knockBack(subject, lastSeen == null ? subject.actor.position() : lastSeen, distanceMm);
    } else if (subject.canBeHarmed()) {
      push(subject, away(subject, source.position(), source.body().facing(), distanceMm));
    }
  }

  /** A pull ends in front of where it comes from, and does not carry anyone past. */
  private Vector away(Fighter subject, Position from, int facingIfOnTheSpot, double distanceMm) {
    Position at = subject.actor.position();
    int touchingMm = 2 * stage.game().movement().physique().radiusMm();
    double roomMm = Math.max(0, from.horizontalDistanceMm(at) - touchingMm);
    return Geometry.heading(from, at, facingIfOnTheSpot).times(Math.max(distanceMm, -roomMm));
  }

  private void push(Fighter subject, Vector by) {
    int ticks = Math.ceilDiv((int) Math.round(by.length()), PUSH_MM_PER_TICK);
    if (ticks > 0) {
      casts.interruptIfPushed(subject, by.length());
      stage.push(subject.actor, (int) Math.round(by.x()), (int) Math.round(by.z()), ticks);
    }
  }

  private static int backward(Fighter subject) {
    return subject.actor.body().facing() + 128;
  }
}
