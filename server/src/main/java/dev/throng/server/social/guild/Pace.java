package dev.throng.server.social.guild;

import dev.throng.server.link.TokenBucket;
import java.util.HashMap;
import java.util.Map;

/**
 * How often a character may do what costs the database. Leaving and entering again earns nothing.
 */
final class Pace {
  static final int BURST = 60;

  private static final int ONE_EVERY_MS = 1_000;
  private static final int TIDY_EVERY_MS = 10_000;

  private final Map<Long, TokenBucket> buckets = new HashMap<>();
  private long tidyAtMs = Long.MIN_VALUE;

  boolean allows(long character, long nowMs) {
    return buckets
        .computeIfAbsent(character, _ -> new TokenBucket(1, ONE_EVERY_MS, BURST, nowMs))
        .take(nowMs);
  }

  void tick(long nowMs) {
    if (nowMs >= tidyAtMs) {
      tidyAtMs = nowMs + TIDY_EVERY_MS;
      buckets.values().removeIf(bucket -> bucket.isFull(nowMs));
    }
  }
}
