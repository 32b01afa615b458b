package dev.throng.cli.soak;

import dev.throng.cli.soak.crowd.Score;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The last line of a soak. docs/soak.md explains each field. */
public record Outcome(
    long acknowledged,
    int kills,
    long lost,
    long duplicated,
    long auditFaults,
    long refused,
    long unanswered,
    long unansweredApplied,
    long comparisons,
    Map<String, Integer> killed,
    Map<String, Long> operations,
    List<String> problems,
    long seed,
    long seconds)
    implements Verdict {

  public static Outcome of(
      long seed,
      Duration took,
      Map<String, Integer> killed,
      Score.Totals totals,
      long auditFaults) {
    List<String> problems = Verdict.problemsWithGoods(totals);
    if (killed.size() < Victim.values().length) {
      problems.add("there was not a kill of each kind");
    }
    return new Outcome(
        totals.acknowledged(),
        killed.values().stream().mapToInt(Integer::intValue).sum(),
        totals.lost(),
        totals.duplicated(),
        auditFaults,
        totals.refused(),
        totals.unanswered(),
        totals.applied(),
        totals.comparisons(),
        killed,
        totals.operations(),
        problems,
        seed,
        took.toSeconds());
  }

  @Override
  public boolean hasFaults() {
    return lost + duplicated + auditFaults > 0;
  }
}
