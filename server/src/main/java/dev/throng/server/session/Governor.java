package dev.throng.server.session;

import dev.throng.server.replication.Ration;
import dev.throng.server.zone.Presence;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides what a node gives up while its snapshots leave late: first the rate of far movers, then
 * that of near ones, and last the newcomers. It takes them back in the opposite order.
 */
final class Governor {
  private static final Logger LOG = LoggerFactory.getLogger(Governor.class);

  /** What is sent at each step. At the last, nobody new is let in either. */
  private static final List<Ration> STEPS =
      List.of(
          Ration.FULL,
          new Ration(2, 0),
          new Ration(4, 0),
          new Ration(4, 1),
          new Ration(4, 2),
          new Ration(4, 3),
          new Ration(4, 3));

  private static final int LAST_STEP = STEPS.size() - 1;
  private static final int REVIEW_MS = 500;

  /** It is overloaded if so many snapshots leave two ticks or more after they were due. */
  private static final double OVERDUE_SHARE = 0.5;

  /** It is calm if no more than these leave even one tick late. */
  private static final double CALM_SHARE = 0.25;

  /** A stall, as for a collection, can spoil two reviews and is no overload. */
  private static final int REVIEWS_TO_BEGIN = 3;

  /** How long it must be calm before a step back, which doubles whenever that proves too soon. */
  private static final int LEAST_PATIENCE_MS = 1_000;

  private static final int MOST_PATIENCE_MS = 8_000;
  private static final int TOO_SOON_MS = 2_000;

  /** A node that is only a little late, perhaps for its ticks' sake, must not stay as it is. */
  private static final int LONGEST_STAY_MS = 10_000;

  /** Once the door has been shut, it lets in one for so many players at a time. */
  private static final int PLAYERS_PER_NEWCOMER = 25;

  private final int shedFrom;
  private int served;
  private int late;
  private int overdue;
  private long reviewAtMs;
  private long calmSinceMs;
  private long steppedAtMs;
  private long easedAtMs = Long.MIN_VALUE / 2;
  private int patienceMs = LEAST_PATIENCE_MS;
  private int badReviews;
  private boolean hasShut;
  private volatile int step;
  private volatile int room = Presence.ANY_NUMBER;

  Governor(int shedFrom) {
    this.shedFrom = shedFrom;
  }

  /** Counts a snapshot that leaves so many ticks after it was due. */
  void note(long lateTicks) {
    served++;
    late += lateTicks > 0 ? 1 : 0;
    overdue += lateTicks > 1 ? 1 : 0;
  }

  /** Call it several times a second. */
  void review(long nowMs, int players) {
    if (nowMs < reviewAtMs) {
      return;
    }
    reviewAtMs = nowMs + REVIEW_MS;
    boolean few = players < shedFrom;
    boolean calm = few || late <= CALM_SHARE * served;
    badReviews = !few && overdue > OVERDUE_SHARE * served ? badReviews + 1 : 0;
    served = 0;
    late = 0;
    overdue = 0;
    if (badReviews >= (step == 0 ? REVIEWS_TO_BEGIN : 1)) {
      tighten(nowMs, players);
    }
    if (!calm) {
      calmSinceMs = nowMs;
    }
    if (step > 0 && (nowMs - calmSinceMs >= patienceMs || nowMs - steppedAtMs >= LONGEST_STAY_MS)) {
      ease(nowMs);
    }
    hasShut = step == LAST_STEP || (hasShut && step > 0);
    int trickle = step == LAST_STEP ? 0 : Math.ceilDiv(players + 1, PLAYERS_PER_NEWCOMER);
    room = hasShut ? trickle : Presence.ANY_NUMBER;
  }

  Ration ration() {
    return STEPS.get(step);
  }

  /** From 0, at which nothing is given up. Any thread may ask. */
  int step() {
    return step;
  }

  /** How many more players the node would take just now. Any thread may ask. */
  int room() {
    return room;
  }

  private void tighten(long nowMs, int players) {
    if (nowMs - easedAtMs <= TOO_SOON_MS) {
      patienceMs = Math.min(2 * patienceMs, MOST_PATIENCE_MS);
      easedAtMs = Long.MIN_VALUE / 2;
    }
    if (step == 0) {
      LOG.warn("Snapshots are late with {} players, so the node now sends less", players);
    }
    steppedAtMs = nowMs;
    step = Math.min(step + 1, LAST_STEP);
  }

  private void ease(long nowMs) {
    // The step before this one has held, so there is room to spare.
    if (easedAtMs >= calmSinceMs) {
      patienceMs = LEAST_PATIENCE_MS;
    }
    easedAtMs = nowMs;
    steppedAtMs = nowMs;
    calmSinceMs = nowMs;
    step = Math.max(step - 1, 0);
    if (step == 0) {
      LOG.info("The node keeps time again, and sends all that is due");
    }
  }
}
