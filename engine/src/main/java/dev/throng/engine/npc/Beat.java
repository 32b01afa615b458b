package dev.throng.engine.npc;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

/**
 * Shares work that is done five times a second among the ticks, by entity id. It counts the ticks
 * that are run, so a server that skips some passes nobody over.
 */
final class Beat {
  static final int TICKS = TICKS_PER_SECOND / 5;

  private long ticksRun;

  void advance() {
    ticksRun++;
  }

  /** How many times everyone has had a turn. */
  long number() {
    return ticksRun / TICKS;
  }

  /** The lowest id whose turn this tick is. */
  int firstId() {
    return (int) (ticksRun % TICKS);
  }
}
