package dev.throng.server.navigation;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/**
 * Start-time fair queueing: whoever has had the least of the worker's time goes next. A newcomer
 * starts level with those being served, and asking again forgives nothing.
 */
final class FairShares {
  private final Map<Integer, Long> usedNanos = new HashMap<>();
  private long levelNanos;

  void admit(int seeker) {
    usedNanos.merge(seeker, levelNanos, Math::max);
  }

  /** One of some requests that have been admitted; the earliest, among equals. */
  Request next(Collection<Request> waiting) {
    Request next = waiting.iterator().next();
    long least = Long.MAX_VALUE;
    for (Request request : waiting) {
      long used = usedNanos.getOrDefault(request.seeker, levelNanos);
      if (used < least) {
        next = request;
        least = used;
      }
    }
    levelNanos = least;
    return next;
  }

  void charge(int seeker, long nanos) {
    usedNanos.merge(seeker, nanos, Long::sum);
  }

  /** For when nobody waits. Until then it holds one number for each entity id at most. */
  void forgive() {
    usedNanos.clear();
    levelNanos = 0;
  }
}
