package dev.throng.engine.combat;

import static dev.throng.engine.combat.Agenda.NEVER;
import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Stage;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Verdict;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Kills, and brings players back. A player stays dead until it stands at the spawn point. */
final class Deaths {
  /** A little longer than a trip waits for its ground. */
  private static final int TRIP_TICKS = 6 * TICKS_PER_SECOND;

  /** A little more than an arrival is moved aside if the spawn point is blocked. */
  private static final int ASIDE_MM = 7_000;

  private final Stage stage;
  private final Agenda agenda;
  private final Fighters fighters;
  private final Casts casts;
  private final Effects effects;

  Deaths(Stage stage, Agenda agenda, Fighters fighters, Casts casts, Effects effects) {
    this.stage = stage;
    this.agenda = agenda;
    this.fighters = fighters;
    this.casts = casts;
    this.effects = effects;
  }

  /** Follows the loss of someone's last point of health. */
  void die(Fighter victim, @Nullable Fighter killer, @Nullable String cause) {
    stage.tallies().count("deaths");
    stage.post(new Happening.Died(victim.actor, Fighter.actorOf(killer)));
    casts.interrupt(victim);
    effects.end(victim, effect -> !effect.rule.survivesDeath());
    victim.calmTick = NEVER;
    if (victim.actor.isPlayer()) {
      victim.respawnTick = stage.now() + Units.ticks(stage.rules().combat().respawnDelay());
    }
    fighters.showState(victim);
    fighters.changed(victim);
    stage.show(Messages.cue(Cue.Kind.DIED, cause), Fighter.actorOf(killer), victim.actor);
    plan(victim);
  }

  Verdict respawn(Fighter player) {
    if (player.isAlive() || !player.actor.isPlayer()) {
      return Verdict.UNAVAILABLE;
    }
    if (stage.now() < player.respawnTick) {
      return Verdict.NOT_READY;
    }
    if (player.homecoming == null) {
      GameMap map = stage.game().map();
      Spawn spawn = Objects.requireNonNullElse(map.population().respawn(), map.spawns().getFirst());
      stage.travel(player.actor, spawn);
      player.homecoming =
          new Fighter.Homecoming(spawn, player.actor.placements(), stage.now() + TRIP_TICKS);
      plan(player);
    }
    return Verdict.ACCEPTED;
  }

  void advance(Fighter fighter) {
    Fighter.Homecoming trip = fighter.homecoming;
    if (trip != null && hasArrived(fighter.actor, trip)) {
      revive(fighter);
    } else if (trip != null && stage.now() >= trip.giveUpTick()) {
      stage.tallies().count("respawns.failed");
      fighter.homecoming = null;
    } else if (stage.rules().combat().autoRespawn()) {
      respawn(fighter);
    }
    plan(fighter);
  }

  /** Has a dead player woken when there is something to do for it. */
  void plan(Fighter fighter) {
    if (fighter.homecoming != null) {
      agenda.wakeBy(fighter, stage.now() + 1);
    } else if (!fighter.isAlive()
        && fighter.actor.isPlayer()
        && stage.rules().combat().autoRespawn()) {
      agenda.wakeBy(fighter, fighter.respawnTick);
    }
  }

  /** A rescue or a teleport may have put it down somewhere else first. */
  private static boolean hasArrived(Actor player, Fighter.Homecoming trip) {
    Spawn spawn = trip.spawn();
    return player.placements() != trip.placements()
        && player.position().horizontalDistanceMm(spawn.centre()) <= spawn.radiusMm() + ASIDE_MM;
  }

  private void revive(Fighter player) {
    player.homecoming = null;
    player.respawnTick = 0;
    fighters.resetPools(player);
    fighters.showState(player);
    stage.post(new Happening.Respawned(player.actor));
  }
}
