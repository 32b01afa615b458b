package dev.throng.cli.bench;

import static dev.throng.cli.bench.report.Figures.record;

import dev.throng.cli.bench.load.Trail;
import dev.throng.cli.bench.load.Truth;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Position;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Compares what one player decodes with the {@link Truth}. A census says who is in range and who is
 * among the nearest; each update is then checked, counted and timed. Its client's lock guards it.
 */
final class Witness {
  static final int NEAREST = 50;

  /** So many players are surely among the nearest 50 movers, with two NPCs for each. */
  private static final int NEAREST_AMONG_NPCS = 15;

  static final int CENSUS_MS = 100;

  /** How long someone may be in range before the witness must hold them. */
  private static final int GRACE_MS = 500;

  private static final int TICKS_PER_TENTH = 3;
  private static final byte OUT = 0;
  private static final byte IN_RANGE = 1;
  private static final byte NEAR = 2;

  private static final double NEVER = Double.POSITIVE_INFINITY;

  /** One decoded state. */
  record Update(int id, long tick, Position position, int facing, Gait gait, boolean precise) {}

  private static final class Subject {
    double inRangeSinceMs = NEVER;
    double nearSinceMs = NEVER;
    double updatedMs = Double.NEGATIVE_INFINITY;
    double preciseMs = Double.NEGATIVE_INFINITY;
    @Nullable Update last;
    @Nullable Update lastPrecise;
    int decodedStep = Trail.NO_STEP;
  }

  private final int self;
  private final Truth truth;
  private final Subject[] subjects;
  private final long[] distances;
  private final long[] least = new long[NEAREST];

  /** As of the last census, kept apart so that a subject is touched only when it changes. */
  private final byte[] places;

  private Testimony testimony = new Testimony();
  private int nearest = NEAREST;
  private int inRange;
  private double countedUntilMs;

  Witness(int self, Truth truth) {
    this.self = self;
    this.truth = truth;
    subjects = new Subject[truth.players()];
    Arrays.setAll(subjects, _ -> new Subject());
    distances = new long[subjects.length];
    places = new byte[subjects.length];
  }

  void expectNpcs() {
    nearest = NEAREST_AMONG_NPCS;
  }

  /** Forgets the warm-up. Gaps that are open stay so. */
  void begin(double nowMs) {
    testimony = new Testimony();
    countedUntilMs = nowMs;
  }

  Testimony finish(double nowMs) {
    countTimeInRange(nowMs);
    for (int player = 0; player < subjects.length; player++) {
      place(player, OUT, nowMs);
    }
    Testimony finished = testimony;
    begin(nowMs);
    return finished;
  }

  void decoded(Update update, double nowMs) {
    int player = truth.playerWithId(update.id);
    if (player != Truth.NOBODY && update.gait != Gait.DEAD && truth.isOut(player, nowMs)) {
      return;
    }
    testimony.checked++;
    int step =
        player == Truth.NOBODY
            ? Trail.NO_STEP
            : truth.trail(player).find(update.position, update.facing, update.gait, update.precise);
    if (step == Trail.NO_STEP) {
      testimony.wrong++;
      return;
    }
    if (update.gait == Gait.DEAD) {
      return; // It lies where it should, and has no steps to time.
    }
    Subject subject = subjects[player];
    record(testimony.ages, truth.trail(player).ageMs(step, nowMs));
    if (update.precise) {
      decodedPrecisely(subject, update, truth.trail(player), step, nowMs);
    }
    Update last = subject.last;
    subject.last = update;
    if (last == null || isNews(last, update)) {
      if (subject.inRangeSinceMs != NEVER) {
        testimony.updates++;
        if (last == null || last.tick / TICKS_PER_TENTH != update.tick / TICKS_PER_TENTH) {
          testimony.tenthsUpdated++;
        }
        closeGap(subject, nowMs);
      }
      subject.updatedMs = nowMs;
    }
  }

  /** Works out who is in range and who is nearest, and checks that the view holds them. */
  void census(IntPredicate holdsEntity, int held, double nowMs) {
    countTimeInRange(nowMs);
    long range = (long) Workload.VIEW_MM * Workload.VIEW_MM;
    inRange = 0;
    Arrays.fill(least, range);
    for (int player = 0; player < subjects.length; player++) {
      distances[player] =
          player == self || truth.isOut(player, nowMs)
              ? Long.MAX_VALUE
              : truth.distanceSquared(self, player);
      inRange += distances[player] <= range ? 1 : 0;
      keepIfAmongLeast(distances[player]);
    }
    long near = inRange > nearest ? least[nearest - 1] : range;
    for (int player = 0; player < subjects.length; player++) {
      long distance = distances[player];
      place(player, distance <= near ? NEAR : distance <= range ? IN_RANGE : OUT, nowMs);
    }
    testimony.censuses++;
    testimony.held += held;
    testimony.inRange += inRange;
    testimony.missing += countLacking(holdsEntity, nowMs);
  }

  /** How many have been in range for a while and yet fail the test, which takes an entity's id. */
  int countLacking(IntPredicate test, double nowMs) {
    int lacking = 0;
    for (int player = 0; player < subjects.length; player++) {
      if (places[player] != OUT
          && !test.test(truth.entityId(player))
          && nowMs - subjects[player].inRangeSinceMs > GRACE_MS) {
        lacking++;
      }
    }
    return lacking;
  }

  private void keepIfAmongLeast(long distance) {
    int at = NEAREST - 1;
    if (distance < least[at]) {
      for (; at > 0 && least[at - 1] > distance; at--) {
        least[at] = least[at - 1];
      }
      least[at] = distance;
    }
  }

  private void place(int player, byte place, double nowMs) {
    if (places[player] == place) {
      return;
    }
    places[player] = place;
    Subject subject = subjects[player];
    if (place == NEAR) {
      subject.nearSinceMs = nowMs;
    } else {
      leaveNearest(subject, nowMs);
    }
    if (place == OUT) {
      leaveRange(subject, nowMs);
    } else {
      subject.inRangeSinceMs = Math.min(subject.inRangeSinceMs, nowMs);
    }
  }

  /** The same tick again, or a later one in which nothing moved, is no update. */
  private static boolean isNews(Update last, Update update) {
    return update.tick > last.tick
        && (!update.position.equals(last.position) || update.facing != last.facing);
  }

  /** A far entry is not good enough for one of the nearest, so it ends no wait of theirs. */
  private void decodedPrecisely(
      Subject subject, Update update, Trail trail, int step, double nowMs) {
    boolean near = subject.nearSinceMs != NEVER;
    if (near) {
      timeSteps(subject, trail, step, nowMs);
    }
    if (subject.lastPrecise == null || isNews(subject.lastPrecise, update)) {
      if (near) {
        record(testimony.nearGaps, nearGapMs(subject, nowMs));
      }
      subject.preciseMs = nowMs;
    }
    subject.lastPrecise = update;
  }

  private static double nearGapMs(Subject subject, double nowMs) {
    return nowMs - Math.max(subject.preciseMs, subject.nearSinceMs);
  }

  /** A step that no snapshot showed reaches the witness with the next one that does. */
  private void timeSteps(Subject subject, Trail trail, int step, double nowMs) {
    int first = subject.decodedStep == Trail.NO_STEP ? step : subject.decodedStep + 1;
    for (int each = Math.max(first, trail.oldest()); each <= step; each++) {
      record(testimony.latencies, trail.ageMs(each, nowMs));
    }
    subject.decodedStep = Math.max(subject.decodedStep, step);
  }

  private void closeGap(Subject subject, double nowMs) {
    double gapMs = nowMs - Math.max(subject.updatedMs, subject.inRangeSinceMs);
    record(testimony.gaps, gapMs);
    if (subject.nearSinceMs > subject.updatedMs) {
      record(testimony.farGaps, gapMs);
    }
  }

  // A gap that is still open counts once it is overdue. Counting short ones would flatter.

  private void leaveNearest(Subject subject, double nowMs) {
    double openMs = nearGapMs(subject, nowMs);
    if (openMs > CENSUS_MS) {
      record(testimony.nearGaps, openMs);
    }
    subject.nearSinceMs = NEVER;
    subject.decodedStep = Trail.NO_STEP;
  }

  private void leaveRange(Subject subject, double nowMs) {
    if (nowMs - Math.max(subject.updatedMs, subject.inRangeSinceMs) > CENSUS_MS) {
      closeGap(subject, nowMs);
    }
    subject.inRangeSinceMs = NEVER;
  }

  private void countTimeInRange(double nowMs) {
    testimony.tenthsInRange += inRange * (nowMs - countedUntilMs) / 100;
    countedUntilMs = nowMs;
  }
}
