package dev.throng.cli.soak;

import dev.throng.cli.audit.AuditCommand;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.ExitCode;

/** The last line of a soak. docs/soak.md explains each field. */
record Outcome(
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
    long seconds) {

  static Outcome of(
      long seed,
      Duration took,
      Map<String, Integer> killed,
      Score.Totals totals,
      long auditFaults) {
    var problems = new ArrayList<>(totals.troubles());
    List<String> untried = totals.untried();
    if (!untried.isEmpty()) {
      problems.add("these were never acknowledged: " + String.join(", ", untried));
    }
    if (killed.size() < Victim.values().length) {
      problems.add("there was not a kill of each kind");
    }
    if (totals.unanswered() == 0) {
      problems.add("no operation was ever cut off");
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

  int exitStatus() {
    if (lost + duplicated + auditFaults > 0) {
      return AuditCommand.FAULTS_FOUND;
    }
    return problems.isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
  }
}
