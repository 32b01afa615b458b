package dev.throng.engine.combat;

import static dev.throng.engine.combat.Agenda.NEVER;
import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Happening;
import dev.throng.engine.Stage;
import dev.throng.engine.rules.Effect;
import java.util.Collections;
import java.util.Comparator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gives effects, and ends them. */
final class Effects {
  /** On one bearer. One more pushes out that which would end first. */
  static final int MOST = 64;

  /** The time left to an effect is stored, so it is news for the store this often. */
  private static final int STALE_TICKS = 8 * TICKS_PER_SECOND;

  private final Stage stage;
  private final Agenda agenda;
  private final Fighters fighters;
  private final Casts casts;

  Effects(Stage stage, Agenda agenda, Fighters fighters, Casts casts) {
    this.stage = stage;
    this.agenda = agenda;
    this.fighters = fighters;
    this.casts = casts;
  }

  void apply(Fighter bearer, String id, @Nullable Fighter source, Power power) {
    Effect rule = stage.rules().effects().get(id);
    if (rule == null || !takes(bearer, rule)) {
      return;
    }
    Bearing effect = bearer.effect(id);
    if (effect == null) {
      makeRoom(bearer);
      effect = new Bearing(rule);
      bearer.effects.add(effect);
      stage.post(new Happening.EffectStarted(bearer.actor, id, Fighter.actorOf(source)));
      restyle(bearer, rule);
    }
    int stacksBefore = effect.stacks++;
    effect.source = source == null ? 0 : source.actor.serial();
    effect.power = power;
    effect.endTick = NEVER;
    effect.fit(stage.now());
    effect.shield = effect.fullShield();
    if (effect.stacks != stacksBefore) {
      recount(bearer, rule);
    }
    if (rule.stun()) {
      casts.interrupt(bearer);
    }
    fighters.changed(bearer);
    plan(bearer);
  }

  void remove(Fighter bearer, String id) {
    end(bearer, effect -> effect.id.equals(id));
  }

  void end(Fighter bearer, Predicate<Bearing> which) {
    for (int i = 0; i < bearer.effects.size(); i++) {
      Bearing effect = bearer.effects.get(i);
      if (which.test(effect)) {
        bearer.effects.remove(i--);
        stage.post(new Happening.EffectEnded(bearer.actor, effect.id));
        restyle(bearer, effect.rule);
        recount(bearer, effect.rule);
        fighters.changed(bearer);
      }
    }
  }

  /** Spends shields on damage, the oldest first, and gives how much they took. */
  int absorb(Fighter bearer, int damage) {
    int left = damage;
    for (Bearing effect : bearer.effects) {
      int taken = Math.min(left, effect.shield);
      effect.shield -= taken;
      left -= taken;
    }
    end(bearer, effect -> effect.rule.shield() != null && effect.shield == 0);
    return damage - left;
  }

  /** Ends those whose time is up. */
  void advance(Fighter bearer) {
    end(bearer, effect -> stage.now() >= effect.endTick);
    plan(bearer);
  }

  /** Has someone woken for the next pulse or end of an effect. */
  void plan(Fighter bearer) {
    for (Bearing effect : bearer.effects) {
      agenda.wakeBy(bearer, Math.min(effect.pulseTick, effect.endTick));
      if (effect.endTick != NEVER && bearer.actor.isPlayer()) {
        bearer.actor.touch();
        agenda.wakeBy(bearer, stage.now() + STALE_TICKS);
      }
    }
  }

  private static boolean takes(Fighter bearer, Effect rule) {
    return !bearer.evading
        && (bearer.isAlive() || rule.survivesDeath())
        && !(rule.harmful() && bearer.isInvulnerable());
  }

  private void makeRoom(Fighter bearer) {
    if (bearer.effects.size() >= MOST) {
      stage.tallies().count("effects.displaced");
      remove(bearer, Collections.min(bearer.effects, Comparator.comparingLong(e -> e.endTick)).id);
    }
  }

  private void restyle(Fighter bearer, Effect rule) {
    fighters.showState(bearer);
    if (rule.look() != null) {
      bearer.actor.redescribe();
    }
  }

  private void recount(Fighter bearer, Effect rule) {
    if (!rule.attributes().isEmpty()) {
      fighters.refit(bearer);
    }
  }
}
