package dev.throng.engine.combat;

import static dev.throng.engine.combat.Agenda.NEVER;
import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.rules.Resource;
import dev.throng.engine.schema.Units;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds every fighter, and keeps what follows from its level, effects and pools up to date. */
final class Fighters {
  private final transient Stage stage;
  private final transient Agenda agenda;
  private final Slots<Fighter> all = new Slots<>();

  /** The serials of the players whose attributes have changed in this tick. */
  private final transient Set<Long> altered = new LinkedHashSet<>();

  private transient Combat.@Nullable Outfitter outfitter;

  Fighters(Stage stage, Agenda agenda) {
    this.stage = stage;
    this.agenda = agenda;
  }

  void useOutfitter(Combat.Outfitter theirs) {
    outfitter = theirs;
  }

  boolean isChangingGear(Fighter player) {
    return outfitter != null && outfitter.isChanging(player.actor);
  }

  /** It has no pools until it is fitted. */
  Fighter add(Actor actor) {
    var fighter = new Fighter(actor, stage.rules());
    all.put(actor, fighter);
    return fighter;
  }

  void remove(Actor actor) {
    agenda.forget(of(actor));
    all.remove(actor);
  }

  void rewire() {
    stage.actors().forEach(actor -> of(actor).rewire(actor, stage.rules()));
  }

  Fighter of(Actor actor) {
    return all.of(actor);
  }

  @Nullable Fighter ofAny(@Nullable Actor actor) {
    return actor == null ? null : of(actor);
  }

  @Nullable Fighter find(long serial) {
    return ofAny(stage.find(serial));
  }

  /** Fits someone to rules that are new to it. A pool that is full or missing starts afresh. */
  void fit(Fighter fighter) {
    fighter.power = powerOf(fighter);
    for (Resource rule : stage.rules().resources().values()) {
      Pool pool = fighter.pools.computeIfAbsent(rule.id(), _ -> new Pool());
      boolean wasFull = pool.points == pool.most;
      pool.fit(rule, fighter.profile, fighter.power);
      if (wasFull && !Pool.startsEmpty(rule)) {
        pool.points = pool.most;
      }
    }
    showState(fighter);
    showPools(fighter);
  }

  /** Follows a change of level or of attributes. A pool whose maximum grows gains no points. */
  void refit(Fighter fighter) {
    fighter.power = powerOf(fighter);
    for (Resource rule : stage.rules().resources().values()) {
      poolOf(fighter, rule).fit(rule, fighter.profile, fighter.power);
    }
    if (fighter.actor.isPlayer()) {
      altered.add(fighter.actor.serial());
    }
    changed(fighter);
  }

  /** Makes each pool full, or empty if that is how it starts. */
  void resetPools(Fighter fighter) {
    for (Resource rule : stage.rules().resources().values()) {
      Pool pool = poolOf(fighter, rule);
      pool.points = pool.startingPoints(rule);
    }
    changed(fighter);
  }

  /** Must follow a change of anything that is stored or is in a status. */
  void changed(Fighter fighter) {
    showPools(fighter);
    fighter.actor.restate();
    fighter.actor.touch();
  }

  /** Must follow a death, a respawn, and the start or the end of an effect. */
  void showState(Fighter fighter) {
    double speedPercent = 100;
    boolean stealthed = false;
    fighter.stunned = false;
    fighter.rooted = false;
    for (Bearing effect : fighter.effects) {
      speedPercent *= effect.rule.speed() / 100.0;
      stealthed |= effect.rule.stealth();
      fighter.stunned |= effect.rule.stun();
      fighter.rooted |= effect.rule.root();
    }
    boolean frozen = fighter.stunned || !fighter.isAlive() || fighter.actor.isDeparting();
    int percent = frozen || fighter.rooted ? 0 : Math.max(1, Power.points(speedPercent));
    stage.setPace(fighter.actor, percent, frozen);
    fighter.actor.setStealthed(stealthed);
  }

  /** Puts someone in combat, or keeps them there. */
  void engage(Fighter fighter) {
    if (!fighter.canBeHelped()) {
      return;
    }
    boolean wasCalm = !fighter.isInCombat();
    fighter.calmTick = stage.now() + Units.ticks(stage.rules().combat().timeout());
    agenda.wakeBy(fighter, fighter.calmTick);
    if (wasCalm) {
      changed(fighter);
    }
  }

  /** Lets someone's time in combat run out. */
  void advance(Fighter fighter) {
    if (stage.now() >= fighter.calmTick) {
      fighter.calmTick = NEVER;
      changed(fighter);
    }
    agenda.wakeBy(fighter, fighter.calmTick);
  }

  /** Books someone's next turn to regenerate, if it needs one. Ids spread turns over the second. */
  void planRegeneration(Fighter fighter) {
    if (fighter.regenTick == NEVER && fighter.isAlive() && isRegenerating(fighter)) {
      long now = stage.now();
      fighter.regenTick = now + TICKS_PER_SECOND - (now + fighter.actor.id()) % TICKS_PER_SECOND;
    }
    agenda.wakeBy(fighter, fighter.regenTick);
  }

  /** Gives, once, each player whose attributes have changed. */
  void drainAltered(Consumer<Fighter> action) {
    altered.forEach(serial -> action.accept(Objects.requireNonNull(find(serial))));
    altered.clear();
  }

  static Pool poolOf(Fighter fighter, Resource rule) {
    return Objects.requireNonNull(fighter.pools.get(rule.id()));
  }

  private void showPools(Fighter fighter) {
    Pool health = fighter.health();
    fighter.actor.showHealth(health.points, health.most);
    planRegeneration(fighter);
  }

  private boolean isRegenerating(Fighter fighter) {
    for (Resource rule : stage.rules().resources().values()) {
      if (poolOf(fighter, rule).isRegenerating(fighter.isInCombat())) {
        return true;
      }
    }
    return false;
  }

  private Power powerOf(Fighter fighter) {
    Map<String, Double> gear = outfitter == null ? Map.of() : outfitter.attributes(fighter.actor);
    return Power.of(stage.rules(), fighter.profile, fighter.actor.level(), gear, fighter.effects);
  }
}
