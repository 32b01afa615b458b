package dev.throng.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One running copy of a map. */
public interface Zone {
  /** The name of its map. */
  String map();

  /** Seconds since it started. */
  double time();

  /** Seconds since 1970 began in UTC, good to about a second. */
  double wallTime();

  /** A number from 0 up to but not including 1, which a replay draws again. */
  double random();

  /** A whole number from {@code least} to {@code most}, both included. */
  long randomInteger(long least, long most);

  /** Every player, in order of id. */
  List<Entity> players();

  /** Every NPC of a kind, living or dead, in order of id. */
  List<Entity> npcs(String kind);

  /** The entity with this id, if it is still here. */
  @Nullable Entity entity(long id);

  /** The entity that clients now call by this number, unless it is hidden from them. */
  @Nullable Entity entityByClientId(long clientId);

  /** Every player and NPC within a distance of a point, living or dead, in order of id. */
  List<Entity> entitiesWithin(Point centre, double radius);

  /** Whether no part of the map lies between two points. */
  boolean hasLineOfSight(Point from, Point to);

  /** The nearest place to stand within a few metres of a point, if that ground is loaded. */
  @Nullable Point groundNear(Point point);

  /** The middle of one of the map's spawn points. */
  Point spawnPoint(String name);

  /**
   * Puts an NPC on the ground near a point. It does not come back when it dies.
   *
   * @param summoner whose enemies it takes over; it goes when they die, give up or leave
   */
  void spawn(String npc, Point at, @Nullable Entity summoner);

  /** Whether one of the map's objects is open. */
  boolean isOpen(String object);

  /** Opens or shuts one of the map's objects. */
  void setOpen(String object, boolean open);

  /** One of the zone's variables, which are saved. */
  @Nullable Object variable(String name);

  /** Sets a variable to a flag, a number, text, or a list or table of those; null removes it. */
  void setVariable(String name, @Nullable Object value);

  /** Has a {@code timer} event of this name happen once, later. It replaces one that is waiting. */
  void startTimer(String name, double seconds);

  /** Stops a timer, if it is waiting. */
  void cancelTimer(String name);

  /** Shows a line to every player. */
  void announce(String text);

  /** Writes a line to the server's log. */
  void log(String text);
}
