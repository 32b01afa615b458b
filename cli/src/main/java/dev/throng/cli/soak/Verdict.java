package dev.throng.cli.soak;

import dev.throng.cli.audit.AuditCommand;
import dev.throng.cli.soak.crowd.Score;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.ExitCode;

/** What a run of either kind came to. */
public interface Verdict {
  /** Whether anything was lost, duplicated or in the world twice. */
  boolean hasFaults();

  /** Why it proves too little, or is spoiled all the same. */
  List<String> problems();

  default int exitStatus() {
    if (hasFaults()) {
      return AuditCommand.FAULTS_FOUND;
    }
    return problems().isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  /** More may be added to the list. */
  static List<String> problemsWithGoods(Score.Totals totals) {
    var problems = new ArrayList<>(totals.troubles());
    List<String> untried = totals.untried();
    if (!untried.isEmpty()) {
      problems.add("these were never acknowledged: " + String.join(", ", untried));
    }
    if (totals.unanswered() == 0) {
      problems.add("no operation was ever cut off");
    }
    return problems;
  }
}
