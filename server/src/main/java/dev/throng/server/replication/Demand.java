package dev.throng.server.replication;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * Whose status is watched. Each snapshot renews its viewer's claims and the zone's thread reads
 * them, so a claim needs no undoing, however its session ends, and one that is lost is made again.
 */
final class Demand {
  private static final int LEASE_TICKS = 2 * TICKS_PER_SECOND;

  private volatile AtomicIntegerArray untilTicks = new AtomicIntegerArray(0);

  /** Call it on the zone's thread. */
  void makeRoom(int idLimit) {
    AtomicIntegerArray old = untilTicks;
    if (old.length() < idLimit) {
      var grown = new AtomicIntegerArray(2 * idLimit);
      for (int id = 0; id < old.length(); id++) {
        grown.setPlain(id, old.getOpaque(id));
      }
      untilTicks = grown;
    }
  }

  void renew(int entityId, long tick) {
    AtomicIntegerArray claims = untilTicks;
    if (entityId < claims.length()) {
      claims.setOpaque(entityId, (int) tick + LEASE_TICKS);
    }
  }

  boolean covers(int entityId, long tick) {
    return untilTicks.getOpaque(entityId) - (int) tick > 0;
  }
}
