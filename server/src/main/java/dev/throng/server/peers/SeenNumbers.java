package dev.throng.server.peers;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;

/**
 * Which of one sender's numbers have come. They rise, but with gaps, and a large message is
 * overtaken by small ones. So the latest are kept, and none below those forgotten is taken.
 */
final class SeenNumbers {
  static final int MAX_KEPT = 16_384;
  static final long KEPT_FOR_MS = 30_000;

  private final SequencedMap<Long, Long> arrivalMsByNumber = new LinkedHashMap<>();
  private long highestForgotten = -1;

  synchronized boolean isFirstSight(long number, long nowMs) {
    if (number <= highestForgotten || arrivalMsByNumber.putIfAbsent(number, nowMs) != null) {
      return false;
    }
    while (arrivalMsByNumber.size() > MAX_KEPT
        || arrivalMsByNumber.firstEntry().getValue() < nowMs - KEPT_FOR_MS) {
      Map.Entry<Long, Long> oldest = arrivalMsByNumber.pollFirstEntry();
      highestForgotten = Math.max(highestForgotten, oldest.getKey());
    }
    return true;
  }
}
