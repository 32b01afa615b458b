package dev.throng.client.auth;

import dev.throng.client.Renewal;
import dev.throng.protocol.message.Disconnect.Reason;
import java.io.IOException;

/** What a failed request for a ticket means to a game that waits for it. */
final class Renewals {
  private Renewals() {}

  static Renewal after(IOException failure) {
    String message = String.valueOf(failure.getMessage());
    if (!(failure instanceof ApiException refusal)) {
      return new Renewal.Postponed(Reason.TIMED_OUT, message, 0);
    }
    int retryAfterMs = Math.clamp(refusal.retryAfterMs(), 0, Integer.MAX_VALUE);
    return switch (refusal.code()) {
      case "BAD_TOKEN", "NOT_LOGGED_IN" -> new Renewal.Denied(Reason.LOGGED_OUT, message);
      case "UPDATE_REQUIRED" -> new Renewal.Denied(Reason.UPDATE_REQUIRED, message);
      case "BANNED" -> new Renewal.Denied(Reason.BANNED, message);
      case "UNKNOWN_CHARACTER" -> new Renewal.Denied(Reason.CHARACTER_DELETED, message);
      case "QUEUED", "QUEUE_FULL" ->
          new Renewal.Postponed(Reason.REALM_FULL, message, retryAfterMs);
      case "THROTTLED", "BUSY" -> new Renewal.Postponed(Reason.TIMED_OUT, message, retryAfterMs);
      // A zone may be back at any moment, and a proxy that has no node says all sorts of things.
      default -> new Renewal.Postponed(Reason.TIMED_OUT, message, 0);
    };
  }
}
