package dev.throng.engine.loot;

import dev.throng.engine.rules.EconomyRules;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.movement.Position;
import java.util.List;

/**
 * A promise of some goods. Its times follow the present rules, so the oldest always expires first.
 *
 * @param owner a character, so that it outlasts a relog; or {@link #NOBODY}
 * @param sharers the other characters who need not wait for it
 * @param personal whether only its owner ever sees it
 * @param source the kind of NPC that left it, or {@code script}
 */
record Drop(
    int id,
    Position at,
    String goods,
    long count,
    long owner,
    List<Long> sharers,
    boolean personal,
    String source,
    long fellAtTick,
    long fellAtMs) {
  static final long NOBODY = 0;

  /** What the ledger knows it by. Ids start again when a zone does, and the time does not. */
  String key() {
    return source + '/' + fellAtMs + '/' + Integer.toUnsignedString(id);
  }

  /** From when a character may take it; 0 if it always could. */
  long freeAtTick(long characterId, EconomyRules.Drops rules) {
    return owner == NOBODY || owner == characterId || sharers.contains(characterId)
        ? 0
        : fellAtTick + Units.ticks(rules.reserved());
  }

  long expiresAtTick(EconomyRules.Drops rules) {
    return fellAtTick + Units.ticks(rules.expires());
  }

  Drop renamed(String other) {
    return new Drop(id, at, other, count, owner, sharers, personal, source, fellAtTick, fellAtMs);
  }
}
