package dev.throng.engine.combat;

import dev.throng.engine.Stage;
import dev.throng.engine.rules.Ability;
import dev.throng.protocol.message.Cue;
import org.jspecify.annotations.Nullable;

/** Starts and breaks off abilities that take time. */
final class Casts {
  /** Someone who is no further than this from where a cast began has not moved. */
  private static final int SHUFFLE_MM = 250;

  private final Stage stage;
  private final Agenda agenda;

  Casts(Stage stage, Agenda agenda) {
    this.stage = stage;
    this.agenda = agenda;
  }

  void begin(Fighter user, Intent intent, int ticks) {
    user.cast = new Fighter.Cast(intent, stage.now(), stage.now() + ticks, user.actor.position());
    user.actor.restate();
    agenda.wakeBy(user, stage.now() + 1);
  }

  /** The rule of what someone is casting; null if they are not, or if a reload has removed it. */
  @Nullable Ability abilityOf(Fighter user) {
    return user.cast == null ? null : stage.rules().abilities().get(user.cast.intent().ability());
  }

  /** Watches a cast, and says whether it has run its time. */
  boolean isRipe(Fighter user) {
    Fighter.Cast cast = user.cast;
    Ability ability = abilityOf(user);
    if (cast == null || ability == null || (!ability.mobile() && hasMoved(user, cast))) {
      interrupt(user);
      return false;
    }
    if (stage.now() >= cast.endTick()) {
      return true;
    }
    agenda.wakeBy(user, ability.mobile() ? cast.endTick() : stage.now() + 1);
    return false;
  }

  void finish(Fighter user) {
    user.cast = null;
    user.actor.restate();
  }

  void interruptIfFragile(Fighter user) {
    Ability ability = abilityOf(user);
    if (ability != null && ability.fragile()) {
      interrupt(user);
    }
  }

  /** It does not wait for the move, which a client can put off. */
  void interruptIfPushed(Fighter user, double distanceMm) {
    Ability ability = abilityOf(user);
    if (ability != null && !ability.mobile() && distanceMm > SHUFFLE_MM) {
      interrupt(user);
    }
  }

  void interrupt(Fighter user) {
    Fighter.Cast cast = user.cast;
    if (cast != null) {
      finish(user);
      stage.show(Messages.cue(Cue.Kind.INTERRUPTED, cast.intent().ability()), user.actor, null);
    }
  }

  private static boolean hasMoved(Fighter user, Fighter.Cast cast) {
    return Geometry.distanceMm(cast.place(), user.actor.position()) > SHUFFLE_MM;
  }
}
