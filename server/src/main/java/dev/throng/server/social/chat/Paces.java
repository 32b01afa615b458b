package dev.throng.server.social.chat;

import java.util.HashMap;
import java.util.Map;

/**
 * Limits how fast all of an audience together may talk, since each line costs every hearer. Each
 * line books some time, and an audience that is booked too far ahead must wait.
 */
final class Paces {
  /** So a burst may have this long's worth of lines. */
  private static final int AHEAD_MS = 2_000;

  /** A larger line counts as several. */
  private static final int USUAL_BYTES = 500;

  private final Map<String, Long> bookedUntilMs = new HashMap<>();

  static int costMs(Line line, double perSecond) {
    return (int) (Math.ceilDiv(line.frame().length, USUAL_BYTES) * 1_000 / perSecond);
  }

  /** How long until it may have another line; 0 if it may now. */
  long waitMs(String audience, long nowMs) {
    return Math.max(0, bookedUntilMs.getOrDefault(audience, nowMs) - nowMs - AHEAD_MS);
  }

  void book(String audience, int costMs, long nowMs) {
    if (costMs > 0) {
      bookedUntilMs.put(
          audience, Math.max(nowMs, bookedUntilMs.getOrDefault(audience, nowMs)) + costMs);
    }
  }

  void expire(long nowMs) {
    bookedUntilMs.values().removeIf(untilMs -> untilMs <= nowMs);
  }
}
