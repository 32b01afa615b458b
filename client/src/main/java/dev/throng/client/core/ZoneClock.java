package dev.throng.client.core;

/** Estimates the zone's clock from the recent pong that came back soonest. */
final class ZoneClock {
  private static final int SAMPLES = 8;

  private final double[] roundTripsMs = new double[SAMPLES];
  private final double[] offsetsMs = new double[SAMPLES];
  private long samples;
  private double offsetMs;
  private double roundTripMs;

  /** Starts again from a time whose delay is unknown. */
  void reset(double zoneTimeMs, double nowMs) {
    samples = 0;
    offsetMs = zoneTimeMs + roundTripMs / 2 - nowMs;
  }

  void pong(double sentMs, double zoneTimeMs, double nowMs) {
    double tripMs = nowMs - sentMs;
    if (!(tripMs >= 0) || !Double.isFinite(zoneTimeMs)) {
      return;
    }
    int slot = (int) (samples++ % SAMPLES);
    roundTripsMs[slot] = tripMs;
    offsetsMs[slot] = zoneTimeMs + tripMs / 2 - nowMs;
    int best = slot;
    for (int i = 0; i < Math.min(samples, SAMPLES); i++) {
      if (roundTripsMs[i] < roundTripsMs[best]) {
        best = i;
      }
    }
    roundTripMs = roundTripsMs[best];
    offsetMs = offsetsMs[best];
  }

  double zoneTimeMs(double nowMs) {
    return nowMs + offsetMs;
  }

  /** Whether there have been enough samples that one slow trip does not matter. */
  boolean settled() {
    return samples >= 3;
  }

  double roundTripMs() {
    return roundTripMs;
  }
}
