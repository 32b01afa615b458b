package dev.throng.api;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One running copy of a map. */
public interface Zone {
  /** The name of its map. */
  String map();

  /** Which of its map's layers it is, from 1; 0 if it is an instance. */
  int layer();

  /** A number that no other instance has or will have; 0 if it is a layer. */
  long instance();

  /** A copy of one of the values that an instance was opened with. */
  @Nullable Object parameter(String name);

  /** Seconds since it started. A restart sets it back, so save only wall times. */
  double time();

  /** Seconds since 1970 began in UTC, good to about a second. */
  double wallTime();

  /** A number from 0 up to but not including 1, which a replay draws again. */
  double random();

  /** A whole number from {@code least} to {@code most}, both included. */
  long randomInteger(long least, long most);

  /** Every player, in order of client id. */
  List<Entity> players();

  /** Every NPC of a kind, living or dead, in order of client id. */
  List<Entity> npcs(String kind);

  /** The entity with this id, if it is still here. */
  @Nullable Entity entity(long id);

  /** The entity that clients now call by this number, unless it is hidden from them. */
  @Nullable Entity entityByClientId(long clientId);

  /**
   * Every player and NPC whose feet are within a radius of a point, in order of client id, the dead
   * and the hidden too. The radius is at most 1,000.
   */
  List<Entity> entitiesWithin(Point centre, double radius);

  /**
   * Whether no part of the map lies between two points, which are at most 1,000 apart. Ground that
   * is not loaded is in the way.
   */
  boolean hasLineOfSight(Point from, Point to);

  /** The nearest place to stand within a few metres of a point, if that ground is loaded. */
  @Nullable Point groundNear(Point point);

  /** The middle of one of the map's spawn points. */
  Point spawnPoint(String name);

  /**
   * Puts an NPC on the ground near a point. It does not come back when it dies, or after a restart.
   * Ground that is not loaded is sent for, and the NPC appears once it has come; 1,000 may wait,
   * for 30 seconds each. If it cannot appear, the call does not fail, and the log says why.
   *
   * @param summoner whose enemies it takes over; it goes when they die, give up or leave
   */
  void spawn(String npc, Point at, @Nullable Entity summoner);

  /** Whether one of the map's objects is open. */
  boolean isOpen(String object);

  /** Opens or shuts one of the map's objects. */
  void setOpen(String object, boolean open);

  /** What the rules say of a kind of item. */
  ItemKind itemKind(String item);

  /** Why this handler's latest call for goods was refused; null if it was not. */
  @Nullable Refusal refusal();

  /**
   * Draws a loot table, and gives counts by id to grant, mail or drop. It makes nothing itself.
   *
   * @param player whom its conditions are about; without one, entries that have any are left out
   */
  Map<String, Long> drawLoot(String table, @Nullable Entity player);

  /**
   * Lays loot on the ground, until it is picked up or expires. If the handler has changed a
   * player's goods or saved state, or follows the use of an item or an object, a completed quest or
   * a new level, it falls after a commit, and not at all if those players have left by then.
   *
   * @param owner the only player who sees it; without one, anyone may take it
   */
  void drop(Point at, String goods, long count, @Nullable Entity owner);

  /** A copy of one of the zone's variables. They are saved within five seconds of a change. */
  @Nullable Object variable(String name);

  /**
   * Sets a variable to a copy of a flag, a number, text, or a list or table of those, nested up to
   * 8 deep; null removes it. The zone may have 1,000 variables, of 256 kB together, where each
   * value counts as 8 bytes and each character as one.
   */
  void setVariable(String name, @Nullable Object value);

  /**
   * One of the realm's variables, from a copy that is up to a second old. A write shows in it by
   * the time of its {@code realm_written} event, and not in the handler that asks for it.
   */
  @Nullable Object realmVariable(String name);

  /**
   * Has one of the realm's variables set to a value of up to 16 kB; null removes it. The realm may
   * have 1,000 variables, of 256 kB together. A {@code realm_written} event follows.
   *
   * @param context any value of up to 1 kB, which that event gives back
   */
  void setRealmVariable(String name, @Nullable Object value, @Nullable Object context);

  /**
   * Has an amount added to one of the realm's variables, which counts as 0 if it is not set. No
   * other zone's write is lost by it. A {@code realm_written} event follows.
   */
  void addToRealmVariable(String name, long amount, @Nullable Object context);

  /**
   * Has one of the realm's variables set, if it then holds what is expected; null stands for not
   * set. Of zones that race, one wins. A {@code realm_written} event says whether this one did.
   */
  void compareAndSetRealmVariable(
      String name, @Nullable Object expected, @Nullable Object value, @Nullable Object context);

  /**
   * Has a {@code broadcast} event happen in every running zone of the realm, this one too, at most
   * once in each. Beyond 100 in a second, broadcasts are dropped.
   *
   * @param data any value of up to 4 kB
   * @param map only in the zones of this map
   */
  void broadcast(String name, @Nullable Object data, @Nullable String map);

  /** The wall time at which a schedule next comes round. It counts as a search. */
  double nextTime(String schedule);

  /**
   * Asks for up to 100 of a leaderboard's first places. A {@code leaderboard_read} event follows.
   *
   * @param player whose own place is wanted too
   */
  void readLeaderboard(
      String leaderboard, int count, @Nullable Entity player, @Nullable Object context);

  /** Has a leaderboard emptied. A read that this handler has asked for sees it as it ended. */
  void resetLeaderboard(String leaderboard);

  /** Has an HTTP request made. A {@code fetched} event of this name follows. */
  void fetch(String name, HttpCall request, @Nullable Object context);

  /**
   * Has a {@code timer} event of this name happen once, between one tick and a year from now. It
   * replaces one that is waiting. The zone may have 256. They outlast a reload, but are not saved:
   * a restart ends them all. To wait longer, keep a wall time in a variable, and start the timer
   * again at {@code started}.
   */
  void startTimer(String name, double seconds);

  /** Stops a timer, if it is waiting. */
  void cancelTimer(String name);

  /** From a handler of {@code writing} or {@code naming}, refuses the text and tells why. */
  void refuseText(String reason);

  /**
   * From a handler of {@code writing}, has others read this instead. It must fit the same limits
   * and keep each U+FFFC, which stands for an item. A name cannot be rewritten.
   */
  void rewriteText(String text);

  /** Shows a line to every player. Beyond 5 in a tick, lines are dropped. */
  void announce(String text);

  /**
   * Shows a notice of up to 500 characters to every player of the realm, on whichever node. Like a
   * broadcast, it waits until the database has what the handler did.
   */
  void announceToRealm(String text);

  /**
   * Writes a line of the game's to a chat channel, and waits as {@code announce_to_realm} does.
   * Beyond 100 of the two in a second, lines are dropped.
   *
   * @param player whom it is about, so that those who have blocked them are spared it; {@code
   *     nearby}, {@code party} and {@code guild} need one, and mean theirs
   */
  void writeToChannel(String channel, String text, @Nullable Entity player);

  /**
   * Writes a line of up to 1,000 characters to the server's log, even if the call then fails.
   * Beyond 50 in a tick, lines are dropped.
   */
  void log(String text);
}
