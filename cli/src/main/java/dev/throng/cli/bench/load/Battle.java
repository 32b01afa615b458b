package dev.throng.cli.bench.load;

import static dev.throng.cli.bench.report.Figures.atLeast;
import static dev.throng.cli.bench.report.Figures.percentileMs;

import com.google.gson.JsonObject;
import dev.throng.cli.bench.report.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.HdrHistogram.Histogram;

/** The fighting that the players of a siege were told of. Lock it to count or to copy. */
public final class Battle {
  private static final int MAX_ACTION_MS = 250;

  /** From using an ability until its answer, in microseconds. */
  public final Histogram latencies = new Histogram(3);

  public long strikes;
  public long sweeps;
  public long refused;
  public long hits;
  public long deaths;
  public long respawns;

  /** Blows that NPCs landed on players, and those that players struck back. */
  public long mauls;

  public long ripostes;

  /** Actions whose session ended before their answer. */
  public long abandoned;

  /** Those that the witnesses saw as bystanders. */
  public long cues;

  /** Gives what has been counted, and starts again. */
  public synchronized Battle take() {
    var taken = new Battle();
    taken.latencies.add(latencies);
    taken.strikes = strikes;
    taken.sweeps = sweeps;
    taken.refused = refused;
    taken.hits = hits;
    taken.deaths = deaths;
    taken.respawns = respawns;
    taken.mauls = mauls;
    taken.ripostes = ripostes;
    taken.abandoned = abandoned;
    taken.cues = cues;
    latencies.reset();
    strikes = sweeps = refused = hits = deaths = respawns = mauls = ripostes = abandoned = cues = 0;
    return taken;
  }

  /** Whether players have hit each other, and have both taken blows from NPCs and dealt them. */
  public synchronized boolean isRaided() {
    return strikes > 0 && hits > 0 && mauls > 0 && ripostes > 0;
  }

  /** Why this was not the fight that the workload asks for; empty if it was. */
  public List<String> failures(Siege siege, double seconds) {
    double lives = siege.players() * seconds / (Siege.LIFE_SECONDS + Siege.DEAD_SECONDS);
    double livingSeconds = lives * Siege.LIFE_SECONDS;
    List<String> why = new ArrayList<>();
    atLeast(why, "strikes", strikes, livingSeconds * 1_000 / Siege.STRIKE_EVERY_MS, 0.9);
    atLeast(why, "area abilities", sweeps, livingSeconds * 1_000 / Siege.SWEEP_EVERY_MS, 0.9);
    atLeast(why, "hits", hits, livingSeconds * siege.hitsPerSecond(), 0.8);
    atLeast(why, "deaths", deaths, lives, 0.7);
    atLeast(why, "respawns", respawns, lives, 0.7);
    if (deaths > 1.5 * lives + 3 * Math.sqrt(lives) + 1) {
      why.add(
          String.format(
              Locale.ROOT, "there were %d deaths, where about %.0f were due", deaths, lives));
    }
    if (cues == 0) {
      why.add("the witnesses saw none of the others' blows");
    }
    Figures.under(why, "an action's p99 latency", percentileMs(latencies, 99), MAX_ACTION_MS, "ms");
    return why;
  }

  public void addTo(JsonObject line, double seconds, int witnesses) {
    line.addProperty("strikes_s", Figures.round(strikes / seconds, 1));
    line.addProperty("areas_s", Figures.round(sweeps / seconds, 1));
    line.addProperty("refused_s", Figures.round(refused / seconds, 1));
    line.addProperty("hits_s", Figures.round(hits / seconds, 1));
    line.addProperty("deaths_s", Figures.round(deaths / seconds, 1));
    line.addProperty("respawns_s", Figures.round(respawns / seconds, 1));
    line.addProperty("cues_per_client_s", Figures.round(cues / seconds / witnesses, 1));
    line.addProperty("action_latency_p50_ms", Figures.round(percentileMs(latencies, 50), 1));
    line.addProperty("action_latency_p99_ms", Figures.round(percentileMs(latencies, 99), 1));
  }
}
