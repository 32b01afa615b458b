package dev.throng.server.social;

import dev.throng.protocol.message.Person;
import dev.throng.server.zone.ZoneId;

/**
 * A character that is in the world, on some node.
 *
 * @param epoch rises with each entry and each move, so that the newer of two nodes' words is known
 * @param zone where it is, or was last
 */
public record Sighting(
    long characterId,
    long accountId,
    long epoch,
    String name,
    String kind,
    int level,
    ZoneId zone,
    State state) {
  /** The census never gives out one that is {@code GONE}. */
  public enum State {
    PRESENT,
    /** It is expected on some node in a moment. */
    TRAVELLING,
    GONE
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
    return new Sighting(characterId, accountId, epoch, name, kind, level, zone, next);
  }

  Sighting at(int nextLevel) {
    return new Sighting(characterId, accountId, epoch, name, kind, nextLevel, zone, state);
  }
}
