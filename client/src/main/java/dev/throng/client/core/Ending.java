package dev.throng.client.core;

import dev.throng.protocol.message.Disconnect.Reason;

/**
 * Why a game is over.
 *
 * @param reason the server's, or {@code TIMED_OUT} if it could not be reached
 * @param message for people, in English
 * @param retryAfterMs how long to wait before entering again
 */
public record Ending(Reason reason, String message, int retryAfterMs) {
  /** Whether a new enter token may well succeed. */
  public boolean worthRetrying() {
    return switch (reason) {
      case BAD_TOKEN,
          BUSY,
          REALM_FULL,
          SHUTTING_DOWN,
          STILL_IN_WORLD,
          SERVER_FAULT,
          TIMED_OUT,
          TOO_MANY_CONNECTIONS,
          ZONE_LOST ->
          true;
      default -> false;
    };
  }
}
