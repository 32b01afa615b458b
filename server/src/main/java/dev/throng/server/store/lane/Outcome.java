package dev.throng.server.store.lane;

import dev.throng.server.zone.Seats.Admission;
import java.util.List;
import java.util.Map;

/**
 * All that a transaction has done, known before its commit so that a lost reply loses none of it.
 *
 * @param claims as {@link Database.Transaction#claim} gives them
 * @param unread by character, for those to whom a letter has come
 */
record Outcome(List<Verdict> verdicts, Map<Long, Admission> claims, Map<Long, Integer> unread) {
  /** For a job that is given up without a transaction. */
  static Outcome of(Job job, Verdict.Fate fate) {
    return new Outcome(List.of(new Verdict(job, fate)), Map.of(), Map.of());
  }
}
