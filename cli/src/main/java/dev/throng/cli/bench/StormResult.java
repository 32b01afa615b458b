package dev.throng.cli.bench;

import static dev.throng.cli.bench.report.Figures.percentileMs;
import static dev.throng.cli.bench.report.Figures.round;
import static dev.throng.cli.bench.report.Figures.under;

import com.google.gson.JsonObject;
import dev.throng.cli.bench.report.Report;
import dev.throng.cli.bench.storm.Logins;
import java.util.ArrayList;
import java.util.List;
import org.HdrHistogram.Histogram;

/** The figures of one storm, and whether it holds. */
record StormResult(Plan plan, Storm storm, Passwords passwords, boolean pinned) implements Report {
  /** A stretch of time, and the processes' CPU in it, all in seconds. */
  record Cost(double seconds, double server, double bots, double database) {}

  /**
   * What happened from the signal until everyone was in.
   *
   * @param latencies from the signal, of each who got in
   * @param dropped how often one who was in lost its link, then or just after
   */
  record Storm(
      Cost cost, Scrape server, Histogram latencies, int dropped, double gapMs, double rssMb) {}

  record Passwords(Cost cost, Logins.Tally logins) {}

  private static final int MAX_SECONDS = 30;
  private static final int MAX_TICK_MS = 33;
  private static final double MOST_SKIPPED_SHARE = 0.01;

  @Override
  public List<String> failures() {
    List<String> why = new ArrayList<>();
    if (entered() < plan.players()) {
      why.add("only " + entered() + " of " + plan.players() + " entered");
    }
    under(why, "the wait of the last to enter", allInSeconds(), MAX_SECONDS, "s");
    under(why, "the tick's p99", storm.server.tickP99Ms(), MAX_TICK_MS, "ms");
    double skipped = storm.server.ticksSkipped();
    if (skipped > MOST_SKIPPED_SHARE * (storm.server.ticks() + skipped)) {
      why.add("the zone skipped " + round(skipped, 0) + " ticks, over 1% of them");
    }
    if (storm.dropped > 0) {
      why.add("players who had entered lost their links " + storm.dropped + " times");
    }
    return why;
  }

  @Override
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (storm.cost.bots + storm.cost.database > 0.9 * storm.cost.seconds) {
      notes.add("the bots and the database filled their core, so some of the wait may be theirs");
    }
    if (!storm.server.drops().isEmpty()) {
      notes.add("the server counted these drops: " + storm.server.drops());
    }
    return notes;
  }

  @Override
  public String toJson() {
    var line = new JsonObject();
    line.addProperty("server", "throng");
    line.addProperty("workload", plan.workload().toString());
    line.addProperty("map", plan.map() == null ? "flat" : String.valueOf(plan.map().getFileName()));
    addStormTo(line);
    addPasswordsTo(line);
    plan.addTo(line);
    line.addProperty("pinned", pinned);
    addVerdictTo(line);
    return line.toString();
  }

  private void addStormTo(JsonObject line) {
    line.addProperty("players", entered());
    line.addProperty("all_in_s", round(allInSeconds(), 1));
    line.addProperty("entry_p50_ms", round(percentileMs(storm.latencies, 50), 0));
    line.addProperty("entry_p99_ms", round(percentileMs(storm.latencies, 99), 0));
    var refusals = new JsonObject();
    storm.server.disconnects().forEach((why, count) -> refusals.addProperty(why, round(count, 0)));
    line.add("refusals", refusals);
    line.addProperty("dropped", storm.dropped);
    line.addProperty("snapshot_gap_max_ms", round(storm.gapMs, 0));
    line.addProperty("tick_p99_ms", round(storm.server.tickP99Ms(), 1));
    line.addProperty("ticks", round(storm.server.ticks(), 0));
    line.addProperty("ticks_skipped", round(storm.server.ticksSkipped(), 0));
    line.addProperty("cpu_cores", round(storm.cost.server / storm.cost.seconds, 3));
    line.addProperty("bots_cpu_cores", round(storm.cost.bots / storm.cost.seconds, 3));
    line.addProperty("database_cpu_cores", round(storm.cost.database / storm.cost.seconds, 3));
    line.addProperty("rss_mb", round(storm.rssMb, 0));
  }

  private void addPasswordsTo(JsonObject line) {
    Histogram latencies = passwords.logins.latencies();
    line.addProperty("logins_s", round(passwords.logins.perSecond(), 1));
    line.addProperty("login_p50_ms", round(percentileMs(latencies, 50), 0));
    line.addProperty("login_p99_ms", round(percentileMs(latencies, 99), 0));
    line.addProperty("login_cpu_cores", round(passwords.cost.server / passwords.cost.seconds, 3));
    line.addProperty("api_cores", pinned ? 1 : Runtime.getRuntime().availableProcessors());
  }

  private long entered() {
    return storm.latencies.getTotalCount();
  }

  private double allInSeconds() {
    return percentileMs(storm.latencies, 100) / 1000;
  }
}
