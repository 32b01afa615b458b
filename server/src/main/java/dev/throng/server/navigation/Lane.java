package dev.throng.server.navigation;

import dev.throng.content.navigation.SearchLimits;
import java.util.LinkedHashMap;

/**
 * The searches of a zone's players, or of its NPCs. The lock of its {@link ZonePaths} guards it.
 */
final class Lane {
  final SearchLimits limits;

  /** By seeker, oldest first. */
  final LinkedHashMap<Integer, Request> waiting = new LinkedHashMap<>();

  final FairShares shares = new FairShares();

  /** How much more time it has had than the other lane, while that one waited. */
  private long aheadNanos;

  Lane(SearchLimits limits) {
    this.limits = limits;
  }

  boolean isIdle() {
    return waiting.isEmpty();
  }

  boolean goesBefore(Lane other) {
    return !isIdle() && (other.isIdle() || aheadNanos == 0);
  }

  void charge(int seeker, long nanos, Lane other) {
    shares.charge(seeker, nanos);
    long repaid = Math.min(nanos, other.aheadNanos);
    other.aheadNanos -= repaid;
    aheadNanos += other.isIdle() ? 0 : nanos - repaid;
  }

  void forgiveIfIdle() {
    if (isIdle()) {
      shares.forgive();
    }
  }
}
