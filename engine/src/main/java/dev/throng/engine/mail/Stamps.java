package dev.throng.engine.mail;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import java.util.LinkedHashMap;
import java.util.SequencedMap;

/** Limits how often each character sends. It goes by character, so a relog earns nothing. */
final class Stamps {
  private static final int BURST = 10;
  private static final int TICKS_FOR_EACH = 2 * TICKS_PER_SECOND;

  /** When each will have a whole burst again, with the latest to send last. */
  private final SequencedMap<Long, Long> fullAtTick = new LinkedHashMap<>();

  boolean take(long characterId, long now) {
    long next = Math.max(now, fullAtTick.getOrDefault(characterId, 0L)) + TICKS_FOR_EACH;
    if (next - now > BURST * TICKS_FOR_EACH) {
      return false;
    }
    fullAtTick.putLast(characterId, next);
    return true;
  }

  void forgetOld(long now) {
    while (!fullAtTick.isEmpty() && now >= fullAtTick.firstEntry().getValue()) {
      fullAtTick.pollFirstEntry();
    }
  }
}
