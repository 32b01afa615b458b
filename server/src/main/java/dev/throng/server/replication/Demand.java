package dev.throng.server.replication;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.protocol.snapshot.EntryFormat;
import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * Whose status is watched. The network thread renews each claim with every snapshot and the zone's
 * reads them, so a claim needs no undoing, however its session ends.
 */
final class Demand {
  private static final int LEASE_TICKS = 2 * TICKS_PER_SECOND;

  private final AtomicIntegerArray untilTicks = new AtomicIntegerArray(EntryFormat.ID_LIMIT);

  void renew(int entityId, long tick) {
    untilTicks.setOpaque(entityId, (int) tick + LEASE_TICKS);
  }

  boolean covers(int entityId, long tick) {
    return untilTicks.getOpaque(entityId) - (int) tick > 0;
  }
}
