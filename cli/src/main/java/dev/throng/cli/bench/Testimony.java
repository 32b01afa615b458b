package dev.throng.cli.bench;

import dev.throng.cli.bench.quest.Lookout;
import org.HdrHistogram.Histogram;

/** What a witness saw while it measured, or the sum of what several did. Times are microseconds. */
final class Testimony {
  final Histogram gaps = new Histogram(3);
  final Histogram nearGaps = new Histogram(3);
  final Histogram farGaps = new Histogram(3);
  final Histogram latencies = new Histogram(3);

  /** How long before each state was decoded its mover had been in it, near or far. */
  final Histogram ages = new Histogram(3);

  final Lookout.Count npcs = new Lookout.Count();

  /** Distinct updates of players in range. */
  long updates;

  /** The same, counting one at most for each player and tenth of a second. */
  long tenthsUpdated;

  /** For each player in range, the tenths of a second that it was. */
  double tenthsInRange;

  long checked;
  long wrong;
  long censuses;
  long held;
  long inRange;
  long missing;

  void add(Testimony other) {
    gaps.add(other.gaps);
    nearGaps.add(other.nearGaps);
    farGaps.add(other.farGaps);
    latencies.add(other.latencies);
    ages.add(other.ages);
    npcs.add(other.npcs);
    updates += other.updates;
    tenthsUpdated += other.tenthsUpdated;
    tenthsInRange += other.tenthsInRange;
    checked += other.checked;
    wrong += other.wrong;
    censuses += other.censuses;
    held += other.held;
    inRange += other.inRange;
    missing += other.missing;
  }
}
