package dev.throng.server.replication;

import dev.throng.protocol.wire.MovePacket;
import dev.throng.protocol.wire.Serial;

/**
 * Measures one client's link from its acknowledgements, and decides what share of the budget it can
 * carry: less after each second that shows loss, a growing delay or a backlog, and otherwise more.
 */
final class LinkQuality {
  private static final int REVIEW_MS = 1_000;
  private static final float LEAST_SHARE = 0.125f;
  private static final float CUT = 0.7f;
  private static final float RAISE = 0.1f;

  /** Wireless links lose a few datagrams whatever the load, and sending less would not help. */
  private static final float BEARABLE_LOSS = 0.1f;

  private static final int BEARABLE_QUEUEING_MS = 150;

  /** How fast a lasting delay comes to count as distance instead of as a queue. */
  private static final int BASE_DRIFT_MS = 10;

  private static final int HISTORY_TICKS = 128;
  private static final int UNKNOWN = Integer.MAX_VALUE / 2;

  /** By tick: u32 time of sending in ms | u16 parts sent so far | u16 tick. */
  private final long[] sent = new long[HISTORY_TICKS];

  private int partsSent;
  private int roundTripMs = 200;
  private int baseRoundTripMs = UNKNOWN;
  private float loss;
  private float share = 1;

  // The newest acknowledgement, as counts that wrap.
  private boolean acknowledged;
  private int ackedTick;
  private int ackedSent;
  private int ackedReceived;

  // Since the last review.
  private long reviewAtMs;
  private int leastRoundTripMs = UNKNOWN;
  private int expected;
  private int received;
  private boolean backedUp;

  int prefetch(int tick) {
    return (int) sent[tick & (HISTORY_TICKS - 1)] + expected;
  }

  void sent(long tick, int parts, long nowMs) {
    partsSent = Serial.plus(partsSent, parts);
    sent[(int) (tick % HISTORY_TICKS)] = nowMs << 32 | (long) partsSent << 16 | (tick & 0xFFFF);
  }

  void acknowledge(MovePacket move, long nowMs) {
    long record = sent[move.newestTick % HISTORY_TICKS];
    if (record == 0
        || (record & 0xFFFF) != move.newestTick
        || (acknowledged && Serial.distance(ackedTick, move.newestTick) < 0)) {
      return;
    }
    if (move.heldMs != MovePacket.HELD_UNKNOWN) {
      int sampleMs = Math.max(0, (int) nowMs - (int) (record >> 32) - move.heldMs);
      roundTripMs += (sampleMs - roundTripMs) / 4;
      leastRoundTripMs = Math.min(leastRoundTripMs, sampleMs);
    }
    int sentByThen = (int) (record >> 16 & 0xFFFF);
    if (acknowledged) {
      expected += Serial.distance(ackedSent, sentByThen);
      received += Serial.distance(ackedReceived, move.partsReceived);
    }
    acknowledged = true;
    ackedTick = move.newestTick;
    ackedSent = sentByThen;
    ackedReceived = move.partsReceived;
  }

  /** Notes that a snapshot was skipped because the last has not left yet. */
  void backedUp() {
    backedUp = true;
  }

  /** Starts afresh on a new connection, whose route may be another. */
  void reconnected() {
    acknowledged = false;
    baseRoundTripMs = UNKNOWN;
  }

  void review(long nowMs) {
    if (nowMs < reviewAtMs) {
      return;
    }
    if (expected > 0) {
      // Parts in flight make single samples too high or too low by turns, which averages out.
      loss += (Math.clamp(1 - (float) received / expected, -1, 1) - loss) / 4;
    }
    // The least of a second's samples ignores jitter and stalls, but not a standing queue.
    boolean measured = leastRoundTripMs != UNKNOWN;
    boolean queueing = measured && leastRoundTripMs - baseRoundTripMs > BEARABLE_QUEUEING_MS;
    if (backedUp || queueing || loss > BEARABLE_LOSS) {
      share = Math.max(LEAST_SHARE, share * CUT);
    } else {
      share = Math.min(1, share + RAISE);
    }
    if (measured) {
      baseRoundTripMs = Math.min(leastRoundTripMs, baseRoundTripMs + BASE_DRIFT_MS);
    }
    reviewAtMs = nowMs + REVIEW_MS;
    leastRoundTripMs = UNKNOWN;
    expected = 0;
    received = 0;
    backedUp = false;
  }

  /** From an eighth to one. */
  float share() {
    return share;
  }

  /** How long to wait for an acknowledgement, which a client holds until its next {@code Move}. */
  int resendAfterMs() {
    return roundTripMs * 3 / 2 + 250;
  }
}
