package dev.throng.api;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A player's character or an NPC. Once it has left, all but {@link #id} and {@link #exists} fail;
 * it never comes to mean anyone else. Two that mean the same one are equal.
 */
public interface Entity {
  /**
   * A number that nothing else has, to keep in a variable. It lasts for one stay: a player who
   * comes back has another, and after a restart no saved one means anybody.
   */
  long id();

  /** What clients call it, for the game's own messages. Someone else may have this number later. */
  int clientId();

  /** Whether it is still in the zone. */
  boolean exists();

  /** What it is called. */
  String name();

  /** Whether a player controls it. */
  boolean isPlayer();

  /** The id of its class, or of its kind of NPC. */
  String kind();

  /** The id of its faction, if it has one. */
  @Nullable String faction();

  /** A player's guild, if it is in one. Until the first {@code guild_changed} it is in none. */
  @Nullable Guild guild();

  /** Its level, from 1. */
  int level();

  /** Where its feet are. */
  Point position();

  /** Where it looks: 0 is along +Z and 90 along +X. */
  double facing();

  /** The distance between its feet and another's. */
  double distanceTo(Entity other);

  /** Whether a player is in a trigger, which it never is if that is on another map. */
  boolean isInside(String trigger);

  /** Whether it has any health. */
  boolean isAlive();

  /** Whether it has lately hurt anyone or been hurt. */
  boolean isInCombat();

  /** Whether factions and the map's rules let it attack another. */
  boolean mayAttack(Entity other);

  /** Its points of health. */
  int health();

  /** The most health that it can have. */
  int maxHealth();

  /** Its points of a resource. */
  int resource(String resource);

  /** The value of an attribute, with its effects. */
  double attribute(String attribute);

  /** How many stacks of an effect it has; 0 for none. */
  int stacks(String effect);

  /** Hurts it, through the damage formula. */
  void damage(double amount, @Nullable Entity source);

  /** Gives it health, if it is alive. */
  void heal(double amount, @Nullable Entity source);

  /** Adds points to a resource other than health, or takes some away. */
  void restore(String resource, double amount);

  /** Gives it a stack of an effect. */
  void applyEffect(String effect, @Nullable Entity source);

  /** Ends an effect, if it has it. */
  void removeEffect(String effect);

  /** Whether it could start an ability now, given a target within reach. */
  boolean isReady(String ability);

  /** Has it use any of the game's abilities, if costs, cooldowns, range and sight allow. */
  void use(String ability, @Nullable Entity target);

  /** Pushes it up to 30 metres away from a point; less than 0 pulls it. */
  void knockBack(Point from, double distance);

  /**
   * Stands it on the ground near a point of the map, once that ground has loaded. It fails if the
   * ground is loaded and nobody can stand there.
   */
  void teleport(Point to);

  /**
   * Sends a player to a spawn point of a map that is not instanced, or to its first. The player is
   * held still, and goes once the database has what this handler did to goods. If it cannot go, a
   * {@code travel_failed} event follows. To the zone's own map it is only a teleport.
   */
  void travel(String map, @Nullable String spawn);

  /**
   * Sends a player into an instance of a map, as {@link #travel} does. All who are sent with one
   * key meet in one instance, while that lasts; without a key it is the party's, or the player's
   * own. A new instance gets the parameters, which are values as in variables, of 2 kB together.
   */
  void enterInstance(
      String map,
      @Nullable String key,
      @Nullable Map<String, Object> parameters,
      @Nullable String spawn);

  /** Sends a player back to where it came from, as {@link #travel} does. It is for instances. */
  void leaveInstance();

  /** From a handler of its {@code departing} event, keeps a player here and tells it why. */
  void refuseTravel(String reason);

  /** A player's party, if it is in one. After a login it is known from {@code party_changed} on. */
  @Nullable Party party();

  /** Gives a player experience. */
  void giveExperience(long amount);

  /** A copy of one of its variables, which only scripts see. A player's are saved. */
  @Nullable Object variable(String name);

  /**
   * Sets a variable to a copy of a flag, a number, text, or a list or table of those, nested up to
   * 8 deep; null removes it. It may have 200 variables, of 16 kB together, where each value counts
   * as 8 bytes and each character as one.
   */
  void setVariable(String name, @Nullable Object value);

  /** A copy of one of the variables that a player's account has in every realm and character. */
  @Nullable Object accountVariable(String name);

  /**
   * Sets a variable of a player's account. The account may have as many as the player, and they are
   * saved and committed with the player's own.
   */
  void setAccountVariable(String name, @Nullable Object value);

  /** Has a player's score, of up to 15 digits, put on one of the realm's leaderboards. */
  void submitScore(String leaderboard, long score);

  /** One of the properties that the game declares. */
  Object property(String name);

  /**
   * Sets a property to a value of its type: a flag, a number of up to 15 digits, or text of up to
   * 200 characters.
   */
  void setProperty(String name, Object value);

  /**
   * Has a {@code timer} event of this name happen to it once, between one tick and a year from now.
   * It replaces one that is waiting. It may have 32. They outlast a reload, but are not saved: a
   * player who logs out loses them, and a restart ends them all. To wait longer, keep a wall time
   * in a variable, and start the timer again at {@code joined}.
   */
  void startTimer(String name, double seconds);

  /** Stops one of its timers, if it is waiting. */
  void cancelTimer(String name);

  /**
   * Has it say a line, which the nearest 50 players within 30 metres hear unless it is hidden.
   * Beyond 50 in a tick, lines are dropped.
   */
  void say(String text);

  /** Shows a line to a player. */
  void tell(String text);

  /** Sends a player one of the game's own messages, whose fields must fit their declarations. */
  void send(String message, Map<String, Object> fields);

  /** Whether a player is in one of the rules' chat channels. */
  boolean isInChannel(String channel);

  /**
   * Puts a player in one of the rules' chat channels, even one that is not optional. That is saved,
   * and counts whenever they meet what it requires.
   */
  void joinChannel(String channel);

  /** Takes a player out of one of the rules' chat channels. That is saved. */
  void leaveChannel(String channel);

  /** The id of the stage of a quest that a player is at, if they are on it. */
  @Nullable String questStage(String quest);

  /** Whether a player has ever completed a quest. */
  boolean hasCompleted(String quest);

  /** Whether a quest is available to a player, so that {@link #startQuest} would start it. */
  boolean canStartQuest(String quest);

  /** Starts a quest for a player. If it is not available to them, nothing happens. */
  void startQuest(String quest);

  /** Counts one toward a stage of a quest, if a player is there and it does not collect goods. */
  void advanceQuest(String quest, String stage);

  /** How many a player has to spend: of an item in the bag, or of a currency. */
  long count(String goods);

  /** What a player has in the bag and then what is worn, or only the stacks of one item. */
  List<Stack> items(@Nullable String item);

  /** Gives a player new goods, unless they do not all fit. */
  boolean grant(String goods, long count);

  /** Destroys goods that a player has to spend, unless there are too few. */
  boolean take(String goods, long count);

  /** Takes all of a price and grants all of some goods, or does neither. Each is counts by id. */
  boolean exchange(Map<String, Long> price, Map<String, Long> goods);

  /** Moves goods from one player to another. What is bound, or not tradable, stays. */
  boolean transfer(Entity to, String goods, long count);

  /** Grants one unique item and gives it, or null if that is refused. */
  @Nullable Stack grantItem(String item);

  /** Destroys the unique item with this id, if a player carries or wears it. */
  boolean takeItem(long id);

  /** Moves the unique item with this id to another player's bag, unless it is bound. */
  boolean transferItem(Entity to, long id);

  /**
   * Writes a flag, a number of up to 15 digits or text on the unique item with this id, if a player
   * carries or wears it; null removes it. Whoever is shown the item sees it. An item may have 16
   * values, of 500 bytes together, where each counts as 8 bytes and each character as one.
   */
  boolean setItemData(long id, String name, @Nullable Object value);

  /**
   * Sends a player a letter from the game, with new goods by id. Neither a full bag nor a slow
   * database refuses it, so it is the way to give what is owed. The goods are split over up to 100
   * letters, each of which fits an empty bag. It is an error if the player has 1,000 letters. A
   * subject has up to 80 characters, and a body 1,000.
   */
  void mail(String subject, String body, Map<String, Long> goods);

  /**
   * Has a {@code committed} event of this name happen to a player once the database has what this
   * handler did to goods and to players' variables. It does not if the player leaves before that.
   */
  void afterCommit(String name);

  /** Whom an NPC most wants to attack. */
  @Nullable Entity target();

  /** Everyone whom an NPC is fighting, from the greatest threat down. */
  List<Entity> enemies();

  /** Makes an NPC want to attack someone more, or less. */
  void addThreat(Entity enemy, double amount);

  /** Where an NPC returns to. */
  Point home();

  /** The state that an NPC is in. */
  String state();

  /**
   * Puts a living NPC in a built-in state other than {@code dead}, or in one that a script adds.
   */
  void setState(String state);

  /** Sends an NPC toward a point. A built-in state soon has other plans. */
  void moveTo(Point goal, boolean run);

  /** Has an NPC stand still. */
  void stop();

  /** From a state's handler, has the NPC do this once what the built-in state does. */
  void actAsUsual();

  /** Takes an NPC out of the world, with no death and no reward. */
  void despawn();
}
