package dev.throng.client.core;

/** Estimates the zone's clock from the recent pong that came back soonest. */
final class ZoneClock {
  private static final int SAMPLES = 8;

  private final double[] roundTripsMs = new double[SAMPLES];
  private final double[] offsetsMs = new double[SAMPLES];
  private final Offset zone = new Offset();
  private final Offset view = new Offset();
  private long samples;
  private double roundTripMs;
  private boolean gliding;

  /**
   * Starts again from a time whose delay is unknown.
   *
   * @param shown whether the game is already being drawn by this clock, which then must not jump
   */
  void reset(double zoneTimeMs, boolean shown, double nowMs) {
    samples = 0;
    gliding = shown;
    aim(zoneTimeMs + roundTripMs / 2 - nowMs, nowMs);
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
    aim(offsetsMs[best], nowMs);
  }

  double zoneTimeMs(double nowMs) {
    return nowMs + zone.at(nowMs);
  }

  /** Half a round trip earlier. */
  double viewTimeMs(double nowMs) {
    return nowMs + view.at(nowMs);
  }

  /** Whether there have been enough samples that one slow trip does not matter. */
  boolean settled() {
    return samples >= 3;
  }

  double roundTripMs() {
    return roundTripMs;
  }

  private void aim(double offsetMs, double nowMs) {
    zone.aim(offsetMs, gliding, nowMs);
    view.aim(offsetMs - roundTripMs / 2, gliding, nowMs);
  }

  /** The lead of one clock over another, which can change by running a little fast or slow. */
  private static final class Offset {
    private static final double GLIDE_RATE = 0.1;

    /** Being wrong for as long as more than this would take is worse than a jump. */
    private static final int LONGEST_GLIDE_MS = 300;

    private double goalMs;
    private double errorMs;
    private double aimedAtMs;

    void aim(double newGoalMs, boolean glide, double nowMs) {
      double error = at(nowMs) - newGoalMs;
      errorMs = glide && Math.abs(error) <= LONGEST_GLIDE_MS ? error : 0;
      goalMs = newGoalMs;
      aimedAtMs = nowMs;
    }

    double at(double nowMs) {
      double madeUpMs = Math.max(0, nowMs - aimedAtMs) * GLIDE_RATE;
      return goalMs + errorMs - Math.clamp(errorMs, -madeUpMs, madeUpMs);
    }
  }
}
