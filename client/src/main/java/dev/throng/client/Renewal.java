package dev.throng.client;

import dev.throng.protocol.message.Disconnect.Reason;

/**
 * <b>Unstable.</b> What came of asking for another ticket. A reason is the one that the game ends
 * for if nothing else helps, and {@code TIMED_OUT} where the server gave none.
 */
public sealed interface Renewal {
  /** The ticket is for where the character is now. */
  record Granted(Ticket ticket) implements Renewal {}

  /** Asking again may succeed. */
  record Postponed(Reason reason, String message, int retryAfterMs) implements Renewal {}

  /** Asking again is of no use. */
  record Denied(Reason reason, String message) implements Renewal {}
}
