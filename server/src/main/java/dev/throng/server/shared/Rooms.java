package dev.throng.server.shared;

import java.time.Duration;
import java.util.Collection;

/**
 * Sets of accounts, whose members lapse unless they are kept, and which may be lost sooner. A
 * renewal never brings a lapse nearer. Each call is atomic and touches one room. Calls may block
 * for a round trip.
 */
public interface Rooms {
  /**
   * Adds a member unless the room is full, or renews one that is there; says if it is in. Places
   * that are due to those in the room's queue count as taken.
   */
  boolean admit(String room, long member, int capacity, Duration lifetime);

  /** Like {@link #admit}, but one who is not let in joins the queue, or keeps its place there. */
  Turn admitOrQueue(String room, long member, int capacity, Duration lifetime, QueueRules rules);

  /** Adds or renews members, however full the room. */
  void keep(String room, Collection<Long> members, Duration lifetime);

  void leave(String room, long member);

  int count(String room);

  /** How many are in the room's queue. */
  int waiting(String room);

  /**
   * How a queue is kept.
   *
   * @param limit how many may wait
   * @param patience how long a place is kept for one who does not ask again
   */
  record QueueRules(int limit, Duration patience) {}

  /** What came of asking to be let in. */
  sealed interface Turn {
    record Admitted() implements Turn {}

    /** The first in the queue has position 1. */
    record Waiting(int position) implements Turn {}

    record QueueFull() implements Turn {}
  }
}
