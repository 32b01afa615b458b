package dev.throng.engine.ledger;

import dev.throng.protocol.message.Verdict;

/** What comes of asking for something. */
public sealed interface Ruling {
  /** It is done, and there was nothing to commit. */
  Ruling DONE = new Done();

  /** The one who has ruled so will answer it, once the store has answered a question. */
  Ruling LATER = new Later();

  /** For a deed that touches no goods. */
  static Ruling of(Verdict verdict) {
    return verdict == Verdict.ACCEPTED ? DONE : new Refused(verdict, "");
  }

  record Done() implements Ruling {}

  record Later() implements Ruling {}

  /** It is in the working view, and its request will be answered when it has settled. */
  record Staged(long operation) implements Ruling {}

  /**
   * Nothing has changed.
   *
   * @param message why, as a sentence for the player
   */
  record Refused(Verdict verdict, String message) implements Ruling {}
}
