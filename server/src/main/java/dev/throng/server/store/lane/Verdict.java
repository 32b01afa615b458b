package dev.throng.server.store.lane;

import dev.throng.server.zone.CharacterStore.Stay;
import java.util.List;

/**
 * What becomes of a job, if its batch is committed.
 *
 * @param lost those of its characters that must not play on
 */
record Verdict(Job job, Fate fate, List<Stay> lost) {
  enum Fate {
    WRITTEN,
    FENCED,
    UNFIT,
    /** It rests on a commit or a save that was not written. */
    STALE,
    /** It rests on a commit that was confirmed and is gone, as after a restore from a backup. */
    FORGOTTEN,
    /** A unique item is not where the commit takes it from, or exists already. */
    MISPLACED,
    /** A letter or a guild's bank has changed, or the right to it, or a recipient is gone. */
    OVERTAKEN,
    REJECTED,
    /** It has been held up for too long. */
    OVERDUE,
    /** It waits for a row. */
    LOCKED,
    /** It waits for an earlier job that does. */
    BEHIND;

    boolean waits() {
      return this == LOCKED || this == BEHIND;
    }
  }

  Verdict(Job job, Fate fate) {
    this(job, fate, List.of());
  }
}
