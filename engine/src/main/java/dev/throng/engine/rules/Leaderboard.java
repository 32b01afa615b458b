package dev.throng.engine.rules;

import dev.throng.engine.remote.Merge;
import dev.throng.engine.schema.Key;

/**
 * A ranking of a realm's characters.
 *
 * @param published whether anyone may read it over HTTP
 */
public record Leaderboard(@Key String id, Keep keep, First first, boolean published) {
  public static final Leaderboard DEFAULT = new Leaderboard("", Keep.BEST, First.HIGHEST, false);

  /** The most places that can be read at once. */
  public static final int LONGEST_TOP = 100;

  /** Which of a character's scores counts. */
  public enum Keep {
    BEST,
    LATEST,
    SUM
  }

  /** Which score ranks first. */
  public enum First {
    HIGHEST,
    LOWEST
  }

  public boolean lowestFirst() {
    return first == First.LOWEST;
  }

  public Merge merge() {
    return switch (keep) {
      case BEST -> lowestFirst() ? Merge.LOWEST : Merge.HIGHEST;
      case LATEST -> Merge.LATEST;
      case SUM -> Merge.SUM;
    };
  }
}
