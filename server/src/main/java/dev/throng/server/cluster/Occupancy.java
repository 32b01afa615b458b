package dev.throng.server.cluster;

import dev.throng.engine.map.Copies;
import dev.throng.server.settings.RealmSettings;
import dev.throng.server.shared.Rooms;
import dev.throng.server.zone.ZoneId;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Who counts against each realm's capacity and each zone's cap. A place is taken when a ticket is
 * issued, and lapses unless a node keeps it. Calls block, and throw if the store is out of reach.
 */
public final class Occupancy {
  /** Long enough to keep a player's place through a failover. */
  static final Duration LIFETIME = Duration.ofSeconds(30);

  private final Rooms rooms;
  private final Map<String, Integer> capacities = new HashMap<>();

  public Occupancy(Rooms rooms, List<RealmSettings> realms) {
    this.rooms = rooms;
    realms.forEach(realm -> capacities.put(realm.id(), realm.capacity()));
  }

  /** True if the account has a place in the realm, or has now been given one. */
  public boolean admit(String realm, long accountId) {
    return rooms.admit(roomOf(realm), accountId, capacities.getOrDefault(realm, 0), LIFETIME);
  }

  /**
   * The same, but one who gets no place joins the realm's queue.
   *
   * @param bearable how many its nodes can carry just now
   * @param uncounted how many are in the realm and may not be known here
   */
  public Rooms.Turn admitOrQueue(
      String realm, long accountId, int bearable, int uncounted, Rooms.QueueRules rules) {
    int capacity = Math.min(capacities.getOrDefault(realm, 0), bearable) - uncounted;
    return rooms.admitOrQueue(roomOf(realm), accountId, capacity, LIFETIME, rules);
  }

  public int count(String realm) {
    return rooms.count(roomOf(realm));
  }

  public int waiting(String realm) {
    return rooms.waiting(roomOf(realm));
  }

  boolean admit(ZoneId zone, Copies copies, long accountId) {
    return !copies.isCapped()
        || rooms.admit(roomOf(zone), accountId, copies.maxPlayers(), LIFETIME);
  }

  int count(ZoneId zone) {
    return rooms.count(roomOf(zone));
  }

  void keep(String realm, List<Long> accounts) {
    rooms.keep(roomOf(realm), accounts, LIFETIME);
  }

  void keep(ZoneId zone, List<Long> accounts) {
    rooms.keep(roomOf(zone), accounts, LIFETIME);
  }

  void leave(String realm, long accountId) {
    rooms.leave(roomOf(realm), accountId);
  }

  void leave(ZoneId zone, long accountId) {
    rooms.leave(roomOf(zone), accountId);
  }

  private static String roomOf(String realm) {
    return "realm1:" + realm;
  }

  private static String roomOf(ZoneId zone) {
    return "zone1:" + zone;
  }
}
