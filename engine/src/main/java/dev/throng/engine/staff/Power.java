package dev.throng.engine.staff;

import dev.throng.engine.Question;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.map.Destination;
import dev.throng.engine.remote.Bulletin;
import dev.throng.protocol.message.Verdict;

/**
 * An order about one player. If it is answered with {@link Ruling#LATER}, a {@link Concluded}
 * follows unless the zone fails.
 */
public sealed interface Power extends Question<Ruling> {
  /** As an operator does: it lasts through travel, until the player logs out. */
  record Hide(boolean hidden) implements Power {}

  /**
   * Asks whether a player is hidden by its own {@link Hide}, which ends first unless it is still
   * {@code allowed}. One whom an operator has hidden is left so.
   */
  record Cloaked(boolean allowed) implements Question<Boolean> {}

  /** Mints goods. The entry is that of the staff log, which the ledger then names. */
  record Give(long entry, String goods, long count) implements Power {}

  record Send(long entry, Destination to) implements Power {}

  /** What has come of one. The message says why it has failed. */
  record Concluded(long entry, Verdict verdict, String message) implements Bulletin {}
}
