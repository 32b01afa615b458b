package dev.throng.server.social;

import dev.throng.protocol.message.Person;
import dev.throng.server.zone.ZoneId;

/**
 * A character that is in the world, on some node.
 *
 * @param epoch rises with each entry and each move, so that the newer of two nodes' words is known
 * @param zone where it is, or was last
 * @param hidden whether it is staff whom players must take to be offline
 */
public record Sighting(
    long characterId,
    long accountId,
    long epoch,
    String name,
    String kind,
    int level,
    ZoneId zone,
    State state,
    boolean hidden) {
  /** The census never gives out one that is {@code GONE}. */
  public enum State {
    PRESENT,
    /** It is expected on some node in a moment. */
    TRAVELLING,
    GONE
  }

  /** Of one who is not hidden. */
  public Sighting(
      long characterId,
      long accountId,
      long epoch,
      String name,
      String kind,
      int level,
      ZoneId zone,
      State state) {
    this(characterId, accountId, epoch, name, kind, level, zone, state, false);
  }

  public String realm() {
    return zone.realm();
  }

  /** For a reader who may know where it is. */
  public Person toPerson() {
    return Person.newBuilder()
        .setName(name)
        .setKind(kind)
        .setLevel(level)
        .setPresence(state == State.PRESENT ? Person.Presence.ONLINE : Person.Presence.TRAVELLING)
        .setMap(zone.map())
        .setLayer(zone.layer())
        .build();
  }

  Sighting in(State next) {
    return new Sighting(characterId, accountId, epoch, name, kind, level, zone, next, hidden);
  }

  Sighting at(int nextLevel) {
    return new Sighting(characterId, accountId, epoch, name, kind, nextLevel, zone, state, hidden);
  }

  Sighting hiding(boolean nextHidden) {
    return new Sighting(characterId, accountId, epoch, name, kind, level, zone, state, nextHidden);
  }
}
