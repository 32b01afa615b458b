package dev.throng.engine.guildbank;

import dev.throng.engine.goods.BankReply;
import java.util.LinkedHashMap;
import java.util.SequencedMap;

/**
 * Lets one of a zone's players at a time build on each version of a bank, since the store would
 * refuse the rest. Only the store's check keeps goods safe; this saves it the trouble.
 */
final class Turns {
  /** The commit may have been refused, and its player may have gone. */
  private static final int HELD_TICKS = 6;

  private record Turn(long version, long untilTick) {}

  /** By guild, the oldest first. */
  private final SequencedMap<Long, Turn> taken = new LinkedHashMap<>();

  boolean isTaken(BankReply.Seen bank) {
    Turn turn = taken.get(bank.access().guild());
    return turn != null && bank.version() <= turn.version();
  }

  void take(BankReply.Seen bank, long now) {
    taken.putLast(bank.access().guild(), new Turn(bank.version(), now + HELD_TICKS));
  }

  void forgetOld(long now) {
    while (!taken.isEmpty() && now >= taken.firstEntry().getValue().untilTick()) {
      taken.pollFirstEntry();
    }
  }
}
