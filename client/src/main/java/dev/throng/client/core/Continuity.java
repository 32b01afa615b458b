package dev.throng.client.core;

/**
 * <b>Unstable.</b> How unbroken a game has been. A move and a resume keep the session; a travel and
 * a re-entry begin a new one.
 *
 * @param moves zones that changed node with no interruption
 * @param resumes interruptions after which the session went on
 * @param travels times that a server sent the character on to a zone
 * @param reentries interruptions after which the session was gone
 * @param longestGapMs between two snapshots, whatever the cause
 */
public record Continuity(int moves, int resumes, int travels, int reentries, double longestGapMs) {
  /** That of a game to which nothing has happened. */
  public static final Continuity UNBROKEN = new Continuity(0, 0, 0, 0, 0);

  static final Continuity MOVE = new Continuity(1, 0, 0, 0, 0);
  static final Continuity RESUME = new Continuity(0, 1, 0, 0, 0);
  static final Continuity TRAVEL = new Continuity(0, 0, 1, 0, 0);
  static final Continuity REENTRY = new Continuity(0, 0, 0, 1, 0);

  /** That of two games together. */
  public Continuity plus(Continuity other) {
    return new Continuity(
        moves + other.moves,
        resumes + other.resumes,
        travels + other.travels,
        reentries + other.reentries,
        Math.max(longestGapMs, other.longestGapMs));
  }

  Continuity withLongestGapMs(double gapMs) {
    return new Continuity(moves, resumes, travels, reentries, gapMs);
  }
}
