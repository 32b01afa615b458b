package dev.throng.server.simulation;

/**
 * What a network does to packets, each way.
 *
 * @param jitterMs the most that is added to the delay, which is what reorders datagrams
 */
record Weather(double loss, double duplication, int delayMs, int jitterMs) {
  static final Weather CLEAN = new Weather(0, 0, 20, 0);
  static final Weather JITTERY = new Weather(0, 0, 40, 30);
  static final Weather STORM = new Weather(0.25, 0.1, 300, 150);
}
