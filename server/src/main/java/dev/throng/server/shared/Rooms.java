package dev.throng.server.shared;

import java.time.Duration;
import java.util.Collection;

/**
 * Sets of accounts, whose members lapse unless they are kept, and which may be lost sooner. Each
 * call is atomic and touches one room. Calls may block for a round trip.
 */
public interface Rooms {
  /** Adds a member unless the room is full, or renews one that is there; says if it is in. */
  boolean admit(String room, long member, int capacity, Duration lifetime);

  /** Adds or renews members, however full the room. */
  void keep(String room, Collection<Long> members, Duration lifetime);

  void leave(String room, long member);

  int count(String room);
}
