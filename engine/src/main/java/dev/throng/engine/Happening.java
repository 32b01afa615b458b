package dev.throng.engine;

import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.map.Destination;
import dev.throng.protocol.message.Enhanced;
import dev.throng.protocol.message.TravelRefused;
import dev.throng.protocol.movement.Position;
import org.jspecify.annotations.Nullable;

/**
 * What one {@link Part} tells them all. Each is heard in the tick in which it was posted, after the
 * work that posted it, and whoever it names is still in the world.
 */
public sealed interface Happening {
  record Joined(Actor player) implements Happening {}

  /** A player or an NPC goes at the end of this tick. */
  record Leaving(Actor actor) implements Happening {}

  /** Someone has been put somewhere, and did not walk there. */
  record Placed(Actor actor) implements Happening {}

  record Crossed(Actor player, String trigger, boolean inward) implements Happening {}

  /** A player has walked from a place into a portal to another zone. */
  record AtPortal(Actor player, String portal, Destination to, Position from)
      implements Happening {}

  /**
   * A player is about to set out for another zone, unless a part that hears this forbids it.
   *
   * @param map null for another layer, and for the way back from an instance
   */
  record Departing(Actor player, @Nullable String map, @Nullable String portal)
      implements Happening {}

  /** A journey has come to nothing. */
  record Stayed(Actor player, @Nullable String map, @Nullable String portal, TravelRefused why)
      implements Happening {}

  /** An object has been placed, opened, shut or removed. */
  record ObjectChanged(String object) implements Happening {}

  record Spawned(Actor npc, @Nullable Actor summoner) implements Happening {}

  record StateChanged(Actor npc, String previous, String state) implements Happening {}

  record Used(Actor user, String ability, @Nullable Actor target, Position point)
      implements Happening {}

  record Hit(@Nullable Actor user, String ability, Actor target) implements Happening {}

  /** Someone has been treated as an enemy, whether or not it hurt. */
  record Provoked(Actor target, Actor source, boolean taunt) implements Happening {}

  record Damaged(Actor target, @Nullable Actor source, int amount, @Nullable String cause)
      implements Happening {}

  record Healed(Actor target, @Nullable Actor source, int amount) implements Happening {}

  record Died(Actor victim, @Nullable Actor killer) implements Happening {}

  /** A player has earned the reward for an NPC's death. */
  record Defeated(Actor npc, Actor player) implements Happening {}

  /** A player's party has other members or another leader, or it has joined or left one. */
  record PartyChanged(Actor player) implements Happening {}

  record Respawned(Actor player) implements Happening {}

  record LevelledUp(Actor player, int level) implements Happening {}

  record GuildChanged(Actor player) implements Happening {}

  record EffectStarted(Actor target, String effect, @Nullable Actor source) implements Happening {}

  record EffectEnded(Actor target, String effect) implements Happening {}

  record Interacted(Actor player, String object, String kind) implements Happening {}

  record Talked(Actor player, Actor npc) implements Happening {}

  record Chose(Actor player, Actor npc, String signal) implements Happening {}

  record StageReached(Actor player, String quest, String stage) implements Happening {}

  record QuestCompleted(Actor player, String quest) implements Happening {}

  /** A player has used an item. It acts at once, and what follows from it shares its commit. */
  record ItemUsed(Actor player, Stack stack, @Nullable Actor target) implements Happening {}

  /** An operation on a player's goods is in the database, or has been undone. */
  record Settled(Actor player, long operation, boolean committed) implements Happening {}

  /** What the database holds for a player has changed, if only in where it lies. */
  record GoodsCommitted(Actor player, Holding before, Holding after) implements Happening {}

  /** The database has how a player's try at enhancing an item went. */
  record Tempered(Actor player, Enhanced news) implements Happening {}

  /** The database has it that a player has gained some goods or, below 0, lost some. */
  record Acquired(Actor player, String item, long count, String reason) implements Happening {}
}
