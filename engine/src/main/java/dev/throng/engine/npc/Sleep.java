package dev.throng.engine.npc;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.npc.spatial.Geometry;
import java.util.List;

/** Wakes NPCs as players come near, and puts them to sleep when all have gone. */
final class Sleep {
  /** More than any NPC's sight, so that none is asleep with a player in it. */
  private static final int LEAST_WAKE_MM = 60_000;

  /** Or someone who paced to and fro would wake the same NPCs again and again. */
  private static final int MARGIN_MM = 15_000;

  /** Each player wakes those round it at one beat in so many. */
  private static final int BEATS_A_ROUSING = 3;

  private final Stage stage;
  private final Roster roster;
  private final Transitions transitions;
  private final Planner planner;

  Sleep(Stage stage, Roster roster, Transitions transitions, Planner planner) {
    this.stage = stage;
    this.roster = roster;
    this.transitions = transitions;
    this.planner = planner;
  }

  /** Follows the players whose beat this is. */
  void followPlayers(Beat beat) {
    for (int id = beat.firstId(); id < stage.idLimit(); id += Beat.TICKS) {
      Actor player = roster.get(id) == null ? stage.actor(id) : null;
      if (player != null) {
        roster.refile(player);
        if ((id / Beat.TICKS + beat.number()) % BEATS_A_ROUSING == 0) {
          rouseRound(player);
        }
      }
    }
  }

  /** Takes note of someone who has appeared, or been put somewhere. */
  void arrived(Actor actor) {
    roster.refile(actor);
    Npc npc = roster.get(actor.id());
    if (npc == null) {
      rouseRound(actor);
    } else if (!roster.isAwake(npc) && isWatched(npc, wakeMm()) && hasGround(actor)) {
      roster.wake(npc);
    }
  }

  /** Puts an NPC to sleep if it is time, at home and whole if it was in a fight, and says so. */
  boolean overcomes(Npc npc) {
    if (hasGround(npc.actor)) {
      if (stage.now() < npc.awakeUntilTick) {
        return false;
      } else if (isWatched(npc, wakeMm() + MARGIN_MM)) {
        roster.wake(npc);
        return false;
      }
    }
    if (npc.isBusy()) {
      transitions.giveUp(npc);
      transitions.teleportHome(npc);
    }
    planner.stop(npc);
    roster.sleep(npc);
    return true;
  }

  private void rouseRound(Actor player) {
    for (Actor npc :
        roster.sleepers.near(player.position(), wakeMm(), Integer.MAX_VALUE, this::hasGround)) {
      roster.wake(roster.of(npc));
    }
  }

  private boolean isWatched(Npc npc, int withinMm) {
    Actor last = stage.find(npc.watcher);
    if (last != null && Geometry.flatMm(last.position(), npc.position()) <= withinMm) {
      return true;
    }
    List<Actor> near = roster.players.near(npc.position(), withinMm, 1, _ -> true);
    npc.watcher = near.isEmpty() ? 0 : near.getFirst().serial();
    return !near.isEmpty();
  }

  private boolean hasGround(Actor npc) {
    return stage.hasGround(npc.position());
  }

  private int wakeMm() {
    return Math.max(LEAST_WAKE_MM, stage.game().viewDistanceMm());
  }
}
