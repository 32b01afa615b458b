package dev.throng.client.social;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A character, on whichever node it is or none.
 *
 * @param kind the id of its class
 * @param map where it is, or is leaving; empty if it is offline or the player may not know
 * @param layer from 1; 0 in an instance
 * @param lastSeen null unless it is offline and has played
 */
public record Person(
    String name,
    String kind,
    int level,
    Presence presence,
    String map,
    int layer,
    @Nullable Instant lastSeen) {

  /** One who is {@code TRAVELLING} is between two zones, and will hear what is said to it. */
  public enum Presence {
    OFFLINE,
    ONLINE,
    TRAVELLING
  }

  static Person of(dev.throng.protocol.message.Person it) {
    return new Person(
        it.getName(),
        it.getKind(),
        it.getLevel(),
        switch (it.getPresence()) {
          case OFFLINE, UNRECOGNIZED -> Presence.OFFLINE;
          case ONLINE -> Presence.ONLINE;
          case TRAVELLING -> Presence.TRAVELLING;
        },
        it.getMap(),
        it.getLayer(),
        Times.orNone(it.getLastSeenMs()));
  }
}
