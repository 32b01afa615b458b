package dev.throng.server.social.moderation;

import dev.throng.protocol.message.Verdict;
import dev.throng.server.link.TokenBucket;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import java.util.HashMap;
import java.util.Map;

/** How often each guest may do something: a burst, and then one in each period. */
final class Allowance {
  static final Answer SPENT =
      new Answer(Verdict.TOO_OFTEN, "You are doing that too often. Wait a moment.");

  private final Society society;
  private final int burst;
  private final int periodMs;
  private final Map<Guest, TokenBucket> buckets = new HashMap<>();

  Allowance(Society society, int burst, int periodMs) {
    this.society = society;
    this.burst = burst;
    this.periodMs = periodMs;
  }

  boolean take(Guest guest) {
    long nowMs = society.nowMs();
    return buckets
        .computeIfAbsent(guest, _ -> new TokenBucket(1, periodMs, burst, nowMs))
        .take(nowMs);
  }

  void forget(Guest guest) {
    buckets.remove(guest);
  }
}
