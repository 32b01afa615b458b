package dev.throng.engine.remote;

/** What a leaderboard makes of a character's new score. */
public enum Merge {
  HIGHEST,
  LOWEST,
  LATEST,
  SUM;

  /** Every language, and JSON, holds a number of this size exactly. */
  public static final long MOST = 999_999_999_999_999L;

  public long of(long old, long score) {
    return switch (this) {
      case HIGHEST -> Math.max(old, score);
      case LOWEST -> Math.min(old, score);
      case LATEST -> score;
      case SUM -> Math.clamp(old + score, -MOST, MOST);
    };
  }
}
