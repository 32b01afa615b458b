package dev.throng.cli.bench;

import static dev.throng.cli.bench.report.Figures.percentileMs;
import static dev.throng.cli.bench.report.Figures.round;
import static dev.throng.cli.bench.report.Figures.under;

import com.google.gson.JsonObject;
import dev.throng.cli.bench.Takings.Operation;
import dev.throng.cli.bench.report.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** The figures of one {@code economy} run, and whether it holds. */
record EconomyResult(Plan plan, Load load, Books books, OptionalDouble pgbenchPerSecond)
    implements Report {
  /**
   * What happened while measuring.
   *
   * @param idle how many players started no operation
   * @param dropped for each player that lost its link, why
   */
  record Load(
      Takings takings,
      Result.Cost cost,
      double databaseCores,
      Scrape server,
      int playing,
      long idle,
      List<String> dropped) {}

  /** The operations of the whole run: as the players were told of them, and in the database. */
  record Books(Map<Operation, Long> acknowledged, Map<Operation, Long> stored, boolean durable) {}

  private static final int LEAST_RATIO = 2;
  private static final int MAX_LATENCY_MS = 100;
  private static final int MIX_TOLERANCE_PERCENT = 1;

  @Override
  public List<String> failures() {
    List<String> why = new ArrayList<>();
    if (!load.dropped.isEmpty()) {
      why.add(load.dropped.size() + " players were dropped; one: " + load.dropped.getFirst());
    }
    if (load.idle > 0) {
      why.add(load.idle + " players started no operation");
    }
    if (!books.durable) {
      why.add("PostgreSQL was not fully durable");
    }
    if (!books.acknowledged.equals(books.stored)) {
      why.add("players were told of " + books.acknowledged + ", and stored are " + books.stored);
    }
    for (Operation operation : Operation.values()) {
      if (!(Math.abs(percent(operation) - operation.percent) <= MIX_TOLERANCE_PERCENT)) {
        why.add(
            "%s%% of the operations were %s, not %s%%"
                .formatted(round(percent(operation), 1), operation, operation.percent));
      }
    }
    under(why, "an operation's p99 latency", latencyMs(99), MAX_LATENCY_MS, "ms");
    if (pgbenchPerSecond.isEmpty()) {
      why.add(Pgbench.MISSING);
    } else if (!(ratio() >= LEAST_RATIO)) {
      why.add("the rate was " + round(ratio(), 2) + " times pgbench's, not " + LEAST_RATIO);
    }
    return why;
  }

  @Override
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (load.cost.botsCores() + load.databaseCores > 0.9) {
      notes.add("the bots and PostgreSQL filled their core, so the server may be able to do more");
    }
    if (load.takings.refused() > 0) {
      notes.add("these actions were refused: " + load.takings.refusals);
    }
    if (!load.server.drops().isEmpty()) {
      notes.add("the server counted these drops: " + load.server.drops());
    }
    return notes;
  }

  @Override
  public String toJson() {
    var mix = new JsonObject();
    for (Operation operation : Operation.values()) {
      mix.addProperty(operation.toString(), round(percent(operation), 1));
    }
    var line = new JsonObject();
    line.addProperty("server", "throng");
    line.addProperty("workload", plan.workload().toString());
    line.addProperty("players", load.playing);
    line.addProperty("operations_s", round(perSecond(), 0));
    line.addProperty(
        "pgbench_tps",
        pgbenchPerSecond.isPresent() ? round(pgbenchPerSecond.getAsDouble(), 0) : null);
    line.addProperty("ratio", pgbenchPerSecond.isPresent() ? round(ratio(), 2) : null);
    line.addProperty("ack_p50_ms", round(latencyMs(50), 1));
    line.addProperty("ack_p99_ms", round(latencyMs(99), 1));
    line.addProperty("ack_max_ms", round(latencyMs(100), 1));
    line.add("mix_percent", mix);
    line.addProperty("refused", load.takings.refused());
    line.addProperty("acknowledged", total(books.acknowledged));
    line.addProperty("stored", total(books.stored));
    line.addProperty("durable", books.durable);
    line.addProperty("cpu_cores", round(load.cost.serverCores(), 3));
    line.addProperty("bots_cpu_cores", round(load.cost.botsCores(), 3));
    line.addProperty("database_cpu_cores", round(load.databaseCores, 3));
    line.addProperty("rss_mb", round(load.cost.rssMb(), 0));
    line.addProperty("tick_p99_ms", round(load.server.tickP99Ms(), 1));
    plan.addTo(line);
    line.addProperty("pinned", load.cost.pinned());
    addVerdictTo(line);
    return line.toString();
  }

  private double perSecond() {
    return load.takings.count() / load.cost.seconds();
  }

  private double ratio() {
    return perSecond() / pgbenchPerSecond.orElseThrow();
  }

  private double percent(Operation operation) {
    return 100.0 * load.takings.count(operation) / load.takings.count();
  }

  private double latencyMs(double percentile) {
    return percentileMs(load.takings.latencies, percentile);
  }

  private static long total(Map<Operation, Long> counts) {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }
}
