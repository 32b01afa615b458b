package dev.throng.api;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that has happened. Each type says what its subject is. */
public sealed interface Event {
  /** The zone has started, and its saved variables are back. It has no subject. */
  record Started() implements Event {}

  /** These scripts have just replaced others. It has no subject. */
  record Reloaded() implements Event {}

  /**
   * A player has come in. The subject is their class.
   *
   * @param player who came
   */
  record Joined(Entity player) implements Event {}

  /**
   * A player is about to go, and will then be saved. The subject is their class.
   *
   * @param player who goes
   */
  record Leaving(Entity player) implements Event {}

  /**
   * A player who meets a map's conditions is about to set out for another zone. The handler may
   * charge for that, or call {@code refuse_travel}; if it fails, the player stays. The subject is
   * the map.
   *
   * @param player who would go
   * @param map where to, unless that is another layer or back from an instance
   * @param portal the one that it walked into, if it did
   */
  record Departing(Entity player, @Nullable String map, @Nullable String portal) implements Event {}

  /**
   * A player who was to go to another zone stays, and has been told why. The subject is the map.
   *
   * @param player who stays
   * @param map where it was to go, unless that was another layer or back from an instance
   * @param portal the one that it walked into, if it did
   * @param reason {@code not_allowed}, {@code full}, {@code no_such_place} or {@code unavailable}
   */
  record TravelFailed(Entity player, @Nullable String map, @Nullable String portal, String reason)
      implements Event {}

  /**
   * A player's guild or rank is not what the zone knew. That is also so a moment after a member has
   * come in, since a zone learns of guilds only then. The subject is their class.
   *
   * @param player whose {@code guild} has changed
   */
  record GuildChanged(Entity player) implements Event {}

  /**
   * An NPC has appeared. The subject is its kind.
   *
   * @param npc who appeared
   * @param summoner who called it, if a script did
   */
  record Spawned(Entity npc, @Nullable Entity summoner) implements Event {}

  /**
   * An NPC has gone into another state. The subject is its kind.
   *
   * @param npc who changed
   * @param previous the state that it left
   * @param state the state that it is in
   */
  record StateChanged(Entity npc, String previous, String state) implements Event {}

  /**
   * An ability has gone off. The subject is the ability.
   *
   * @param user who used it
   * @param ability its id
   * @param target whom it was aimed at
   * @param point where it was aimed
   */
  record Used(Entity user, String ability, @Nullable Entity target, Point point) implements Event {}

  /**
   * An ability has reached someone. The subject is the ability.
   *
   * @param user who used it, if still here
   * @param ability its id
   * @param target whom it reached
   */
  record Hit(@Nullable Entity user, String ability, Entity target) implements Event {}

  /**
   * Someone has been hurt. The subject is their class or kind.
   *
   * @param target who was hurt
   * @param source by whom
   * @param amount the health that they lost
   * @param cause the ability or effect
   */
  record Damaged(Entity target, @Nullable Entity source, int amount, @Nullable String cause)
      implements Event {}

  /**
   * Someone has died. The subject is their class or kind.
   *
   * @param victim who died
   * @param killer who dealt the last blow
   */
  record Died(Entity victim, @Nullable Entity killer) implements Event {}

  /**
   * A player has helped to kill an NPC, and earned its reward. The subject is the NPC's kind.
   *
   * @param npc who died
   * @param player who helped
   */
  record Defeated(Entity npc, Entity player) implements Event {}

  /**
   * A player has come back to life. The subject is their class.
   *
   * @param player who came back
   */
  record Respawned(Entity player) implements Event {}

  /**
   * A player has joined or left a party, or its party has other members or another leader. The
   * subject is their class.
   *
   * @param player each member in this zone, in turn
   */
  record PartyChanged(Entity player) implements Event {}

  /**
   * A player has gained a level. The subject is their class.
   *
   * @param player who gained it
   * @param level the new level
   */
  record LevelledUp(Entity player, int level) implements Event {}

  /**
   * Someone has been given an effect that they lacked. The subject is the effect.
   *
   * @param target who bears it
   * @param effect its id
   * @param source who gave it
   */
  record EffectStarted(Entity target, String effect, @Nullable Entity source) implements Event {}

  /**
   * An effect has run out or been removed. The subject is the effect.
   *
   * @param target who bore it
   * @param effect its id
   */
  record EffectEnded(Entity target, String effect) implements Event {}

  /**
   * A player has walked into a trigger. The subject is the trigger.
   *
   * @param player who walked in
   * @param trigger its name
   */
  record Entered(Entity player, String trigger) implements Event {}

  /**
   * A player has left a trigger. The subject is the trigger.
   *
   * @param player who left
   * @param trigger its name
   */
  record Exited(Entity player, String trigger) implements Event {}

  /**
   * A player has used a door, a chest or a node. The subject is the object's kind.
   *
   * @param player who used it
   * @param object its name
   * @param kind its kind
   */
  record Interacted(Entity player, String object, String kind) implements Event {}

  /**
   * A player has spoken to an NPC. The subject is the NPC's kind.
   *
   * @param player who spoke
   * @param npc to whom
   */
  record Talked(Entity player, Entity npc) implements Event {}

  /**
   * A player has picked an answer that has a signal. The subject is the signal.
   *
   * @param player who answered
   * @param npc to whom
   * @param signal the choice's signal
   */
  record Chose(Entity player, Entity npc, String signal) implements Event {}

  /**
   * A player has started a quest, or come to its next stage. The subject is the quest. One who
   * abandons the quest and starts it again comes to each stage again.
   *
   * @param player who is on it
   * @param quest its id
   * @param stage the stage's id
   */
  record StageReached(Entity player, String quest, String stage) implements Event {}

  /**
   * A player has completed a quest. The subject is the quest.
   *
   * @param player who completed it
   * @param quest its id
   */
  record QuestCompleted(Entity player, String quest) implements Event {}

  /**
   * The database has it that a player has gained goods. The subject is the item or currency.
   *
   * @param player who gained them
   * @param goods their id
   * @param amount how many
   * @param reason as in the ledger, such as {@code loot}, {@code buy} or {@code script}
   */
  record Gained(Entity player, String goods, long amount, String reason) implements Event {}

  /**
   * The database has it that a player has parted with goods. The subject is the item or currency.
   *
   * @param player who had them
   * @param goods their id
   * @param amount how many
   * @param reason as in the ledger, such as {@code use}, {@code sell} or {@code trade}
   */
  record Lost(Entity player, String goods, long amount, String reason) implements Event {}

  /**
   * A player has used an item, which is gone unless it keeps. What the handler does is in the same
   * commit as that. The subject is the item.
   *
   * @param player who used it
   * @param item its kind
   * @param id its own, if it is unique
   * @param data what scripts had written on it
   * @param target whom it was aimed at
   */
  record ItemUsed(
      Entity player,
      String item,
      @Nullable Long id,
      Map<String, Object> data,
      @Nullable Entity target)
      implements Event {}

  /**
   * The database has it that a player has put something on. The subject is the item.
   *
   * @param player who wears it
   * @param item its kind
   * @param slot the gear slot
   * @param id its own, if it is unique
   */
  record Equipped(Entity player, String item, String slot, @Nullable Long id) implements Event {}

  /**
   * The database has it that a player no longer wears something. The subject is the item.
   *
   * @param player who wore it
   * @param item its kind
   * @param slot the gear slot
   * @param id its own, if it is unique
   */
  record Unequipped(Entity player, String item, String slot, @Nullable Long id) implements Event {}

  /**
   * The database has how a player's try at enhancing an item went. The subject is the item.
   *
   * @param player who tried
   * @param item its kind
   * @param id its own
   * @param outcome {@code raised}, {@code kept}, {@code lowered} or {@code destroyed}
   * @param enhancement the step that it is at, or was at when it was destroyed
   */
  record Enhanced(Entity player, String item, long id, String outcome, int enhancement)
      implements Event {}

  /**
   * The database has what a handler did that called {@code after_commit}. The subject is the name.
   *
   * @param player for whom it was called
   * @param name what it was given
   */
  record Committed(Entity player, String name) implements Event {}

  /**
   * A write that this zone asked for has been done, or has failed. The subject is the variable.
   *
   * @param name the variable's
   * @param applied false if it failed, or if the variable did not hold what was expected
   * @param value what the variable held just afterwards, unless it failed
   * @param failure why it did, if it did
   * @param context as it was given
   */
  record RealmWritten(
      String name,
      boolean applied,
      @Nullable Object value,
      @Nullable Failure failure,
      @Nullable Object context)
      implements Event {}

  /**
   * This zone's copy of one of the realm's variables has changed. Writes that come close together
   * may be told as one. The subject is the variable.
   *
   * @param name the variable's
   * @param value what it holds
   * @param previous what the copy held before
   */
  record RealmChanged(String name, @Nullable Object value, @Nullable Object previous)
      implements Event {}

  /**
   * A zone of the realm has called {@code broadcast}. The subject is the name.
   *
   * @param name as it was given
   * @param data as it was given
   * @param map the sender's
   */
  record Broadcast(String name, @Nullable Object data, String map) implements Event {}

  /**
   * One of the rules' schedules has come round. The subject is the schedule.
   *
   * @param name its id
   * @param time the wall time for which it was due
   */
  record Scheduled(String name, double time) implements Event {}

  /**
   * The answer to {@code read_leaderboard} has come. The subject is the leaderboard.
   *
   * @param leaderboard its id
   * @param top its first places, in order; of those who tie, the earlier comes first
   * @param player who was asked about, if still here
   * @param own that player's place, if they have one
   * @param failure why it could not be read, if it could not
   * @param context as it was given
   */
  record LeaderboardRead(
      String leaderboard,
      List<Standing> top,
      @Nullable Entity player,
      @Nullable Standing own,
      @Nullable Failure failure,
      @Nullable Object context)
      implements Event {}

  /**
   * An HTTP request has been answered, or has failed. The subject is the name.
   *
   * @param name what {@code fetch} was given
   * @param status the answer's, such as 200 or 404; 0 if it failed
   * @param body the answer's, as text
   * @param json the same as a value, without its nulls, if the answer is of that type
   * @param failure why there is no answer, if there is none
   * @param context as it was given
   */
  record Fetched(
      String name,
      int status,
      String body,
      @Nullable Object json,
      @Nullable Failure failure,
      @Nullable Object context)
      implements Event {}

  /**
   * A timer has run out. The subject is the timer's name.
   *
   * @param name what it was started as
   * @param entity whose it is, unless it is the zone's
   */
  record Timer(String name, @Nullable Entity entity) implements Event {}

  /**
   * A player has run one of the rules' slash commands. The subject is the command.
   *
   * @param player who ran it
   * @param name its id
   * @param arguments the rest of the line, which has passed the mute and the word filter
   * @param words the same, split at its spaces
   */
  record Command(Entity player, String name, String arguments, List<String> words)
      implements Event {}

  /**
   * A player has written something that others are to read. The handler may call {@code
   * refuse_text} or {@code rewrite_text}; if it fails, the text is refused. The subject is the use.
   *
   * @param player who wrote it
   * @param use {@code chat}, {@code whisper}, {@code command}, {@code mail_subject}, {@code
   *     mail_body}, {@code message}, {@code guild_name}, {@code rank_name}, {@code guild_motd} or
   *     {@code guild_note}
   * @param text as the word filter and any earlier handler have left it
   * @param channel that of a line of chat, or the name of a message
   */
  record Writing(Entity player, String use, String text, @Nullable String channel)
      implements Event {}

  /**
   * Someone is about to make a character. The handler may call {@code refuse_text}; if it fails,
   * the name is refused. It needs {@code text.scriptedNames} in the rules. The subject is the use.
   *
   * @param use {@code character_name} or {@code family_name}
   * @param name as it would be stored
   */
  record Naming(String use, String name) implements Event {}

  /**
   * A player has sent one of the game's own messages. The subject is the message's name.
   *
   * @param player who sent it
   * @param name its name in the rules
   * @param fields its values, which fit their declarations
   */
  record Message(Entity player, String name, Map<String, Object> fields) implements Event {}
}
