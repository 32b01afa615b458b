package dev.throng.server.zone;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import java.util.HashSet;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Puts what one zone's scripts say, and how they fail, in the log, though not at any rate. The two
 * have allowances of their own, so that chatter cannot hide an error. The log's layout keeps a
 * script's text on one line.
 */
final class ScriptLog {
  static final int WINDOW_SECONDS = 5;
  static final int MOST_LINES = 100;
  static final int MOST_FAILURES = 20;

  private static final Logger LOG = LoggerFactory.getLogger(ScriptLog.class);

  private final String zone;
  private final ZoneMeters meters;
  private final Set<String> failures = new HashSet<>();
  private int lines;
  private int linesLeftOut;
  private int failuresLeftOut;
  private long windowEndTick;

  ScriptLog(String zone, ZoneMeters meters) {
    this.zone = zone;
    this.meters = meters;
  }

  /** Comes before the tick's lines. */
  void advance(long tick) {
    if (tick < windowEndTick) {
      return;
    }
    if (linesLeftOut + failuresLeftOut > 0) {
      LOG.warn(
          "In {}, {} lines and {} failures of scripts were repeated or too many to log",
          zone,
          linesLeftOut,
          failuresLeftOut);
    }
    windowEndTick = tick + WINDOW_SECONDS * TICKS_PER_SECOND;
    failures.clear();
    lines = 0;
    linesLeftOut = 0;
    failuresLeftOut = 0;
  }

  void said(String text) {
    if (lines++ < MOST_LINES) {
      LOG.info("In {}, a script says: {}", zone, text);
    } else {
      linesLeftOut++;
      meters.scriptLineLeftOut();
    }
  }

  void failed(String message) {
    if (failures.size() < MOST_FAILURES && failures.add(message)) {
      LOG.warn("In {}, a script failed: {}", zone, message);
    } else {
      failuresLeftOut++;
      meters.scriptLineLeftOut();
    }
  }
}
