package dev.throng.cli.bench.cluster;

import com.google.gson.JsonObject;
import dev.throng.cli.bench.report.Report;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A deploy, and perhaps the same with no live move, which has no part in the verdict. */
record DeployResult(Rollout live, @Nullable Rollout baseline) implements Report {
  private static final int NOTEWORTHY_GAP_MS = 500;

  int exitStatus() {
    return failures().isEmpty() ? 0 : MISSED;
  }

  @Override
  public List<String> failures() {
    return live.failures();
  }

  @Override
  public List<String> notes() {
    return live.otherGapMs() < NOTEWORTHY_GAP_MS
        ? List.of()
        : List.of("bots that were not being moved stalled too, so the machine may be overloaded");
  }

  @Override
  public String toJson() {
    DeployPlan plan = live.plan();
    var line = new JsonObject();
    line.addProperty("server", "throng");
    line.addProperty("workload", "deploy");
    line.addProperty("players", plan.players());
    line.addProperty("npcs", plan.nodes() * plan.raid().raiders());
    line.addProperty("nodes", plan.nodes());
    line.addProperty("tls", plan.tls());
    line.addProperty("cores", Runtime.getRuntime().availableProcessors());
    live.addTo(line);
    if (baseline != null) {
      var figures = new JsonObject();
      baseline.addTo(figures);
      line.add("baseline", figures);
    }
    addVerdictTo(line);
    return line.toString();
  }
}
