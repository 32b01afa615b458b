package dev.throng.cli.bench;

import static dev.throng.cli.bench.report.Figures.percentileMs;
import static dev.throng.cli.bench.report.Figures.round;
import static dev.throng.cli.bench.report.Figures.under;
import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import com.google.gson.JsonObject;
import dev.throng.cli.bench.load.Battle;
import dev.throng.cli.bench.load.Siege;
import dev.throng.cli.bench.report.Addendum;
import dev.throng.cli.bench.report.Report;
import dev.throng.cli.bench.talk.Deliveries;
import java.util.ArrayList;
import java.util.List;

/** The figures of one run, and whether it holds. */
record Result(
    Plan plan,
    Cost cost,
    Turnout turnout,
    Scrape server,
    Testimony seen,
    Battle battle,
    Deliveries talk,
    Addendum more)
    implements Report {
  /** What the processes used while measuring. */
  record Cost(double seconds, double serverCores, double botsCores, double rssMb, boolean pinned) {}

  /**
   * How the players fared.
   *
   * @param dropped for each player that lost its link, why
   */
  record Turnout(
      int playing,
      int onUdp,
      int udpSockets,
      List<String> dropped,
      long corrections,
      long bytes,
      int witnesses,
      long witnessBytes,
      long travelledMm) {}

  private static final double MAX_CORES = 0.95;
  private static final int MAX_TICK_MS = 33;
  private static final double LEAST_SHARE = 0.95;
  private static final double MOST_SKIPPED_SHARE = 0.01;
  private static final int CROWD_BYTES_PER_SECOND = 32_000;
  private static final int MAX_NEAR_GAP_MS = 200;
  private static final int MAX_FAR_GAP_MS = 2_500;
  private static final int MAX_LATENCY_MS = 500;
  private static final int MAX_LATENCY_AT_TICK_RATE_MS = 100;

  @Override
  public List<String> failures() {
    List<String> why = new ArrayList<>();
    if (!turnout.dropped.isEmpty()) {
      why.add(turnout.dropped.size() + " players were dropped; one: " + turnout.dropped.getFirst());
    }
    if (turnout.playing < plan.players()) {
      why.add("only " + turnout.playing + " of " + plan.players() + " were playing at the end");
    }
    if (turnout.onUdp < turnout.playing) {
      why.add((turnout.playing - turnout.onUdp) + " players were not on UDP at the end");
    }
    under(why, "the server's CPU", cost.serverCores, MAX_CORES, "cores");
    under(why, "the tick's p99", server.tickP99Ms(), MAX_TICK_MS, "ms");
    if (ticksAreFew()) {
      why.add("a zone ticked " + round(ticksPerZone() / cost.seconds, 1) + " times a second");
    }
    if (server.overloadStep() > 0) {
      why.add("the server was overloaded, and sent less than is due");
    }
    if (seen.updates == 0) {
      why.add("the witnesses decoded no updates");
    }
    if (seen.wrong > 0) {
      why.add(seen.wrong + " of " + seen.checked + " decoded states match no step of their mover");
    }
    if (seen.missing > 0) {
      why.add("a witness lacked someone in range " + seen.missing + " times");
    }
    int maxLatencyMs =
        plan.rate() == TICKS_PER_SECOND ? MAX_LATENCY_AT_TICK_RATE_MS : MAX_LATENCY_MS;
    under(why, "a move's p99 latency", percentileMs(seen.latencies, 99), maxLatencyMs, "ms");
    under(why, "a state's p99 age", percentileMs(seen.ages, 99), MAX_LATENCY_MS, "ms");
    double nearGapMs = percentileMs(seen.nearGaps, 99);
    switch (plan.workload()) {
      case FIELD, CHAT, QUESTING, INSTANCES -> {
        // Only near entries are timed, so a server that sent none would have no latency.
        under(why, "the nearest 50's p99 gap", nearGapMs, MAX_LATENCY_MS, "ms");
        if (!(updateShare() >= LEAST_SHARE)) {
          why.add(round(100 * updateShare(), 1) + "% of the updates due at 10 Hz came, not 95%");
        }
      }
      case ECONOMY, STORM, OVERLOAD ->
          throw new IllegalStateException("it has a result of its own");
      case CROWD, SIEGE -> {
        double bytes = Math.max(bytesPerClientSecond(), witnessBytesPerSecond());
        if (bytes > CROWD_BYTES_PER_SECOND) {
          why.add("clients received " + round(bytes, 0) + " B/s, over " + CROWD_BYTES_PER_SECOND);
        }
        under(why, "the nearest 50's p99 gap", nearGapMs, MAX_NEAR_GAP_MS, "ms");
        under(why, "the others' p99 gap", percentileMs(seen.farGaps, 99), MAX_FAR_GAP_MS, "ms");
      }
    }
    if (plan.workload() == Workload.SIEGE) {
      why.addAll(battle.failures(new Siege(plan.players()), cost.seconds));
    } else if (plan.workload() == Workload.CHAT) {
      why.addAll(talk.failures(cost.seconds));
      if (ticksSlip()) {
        why.add("the zone skipped " + round(server.ticksSkipped(), 0) + " ticks, over 1% of them");
      }
    }
    why.addAll(more.failures());
    return why;
  }

  private boolean ticksSlip() {
    return server.ticksSkipped() > MOST_SKIPPED_SHARE * TICKS_PER_SECOND * cost.seconds;
  }

  /** A stall skips ticks, and those that never ran are in no percentile. */
  private boolean ticksAreFew() {
    return ticksPerZone() < LEAST_SHARE * TICKS_PER_SECOND * cost.seconds;
  }

  private double ticksPerZone() {
    return server.ticks() / server.value("throng_zones");
  }

  @Override
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (cost.botsCores > 0.9) {
      notes.add("the bots filled their core, so gaps and drops may be theirs and not the server's");
    }
    if (turnout.corrections > 0 && seen.wrong > 0) {
      notes.add("a stall made the server overrule some bots, whose own steps were then wrong");
    }
    if (!server.drops().isEmpty()) {
      notes.add("the server counted these drops: " + server.drops());
    }
    return notes;
  }

  @Override
  public String toJson() {
    var line = new JsonObject();
    line.addProperty("server", "throng");
    line.addProperty("workload", plan.workload().toString());
    line.addProperty("map", plan.map() == null ? "flat" : String.valueOf(plan.map().getFileName()));
    line.addProperty("players", turnout.playing);
    line.addProperty("cpu_cores", round(cost.serverCores, 3));
    for (String kind : List.of("zone", "network", "sender")) {
      line.addProperty(kind + "_cores", round(server.threadSeconds(kind) / cost.seconds, 3));
    }
    line.addProperty("rss_mb", round(cost.rssMb, 0));
    line.addProperty("bytes_per_client_s", round(bytesPerClientSecond(), 0));
    line.addProperty("visible_mean", round((double) seen.held / seen.censuses, 1));
    line.addProperty("in_range_mean", round((double) seen.inRange / seen.censuses, 1));
    line.addProperty("updates_per_client_s", round(perWitnessSecond(seen.updates), 1));
    line.addProperty("update_share", round(updateShare(), 3));
    line.addProperty("gap_p99_ms", round(percentileMs(seen.gaps, 99), 1));
    line.addProperty("near_gap_p99_ms", round(percentileMs(seen.nearGaps, 99), 1));
    line.addProperty("far_gap_p99_ms", round(percentileMs(seen.farGaps, 99), 1));
    line.addProperty("gap_max_ms", round(percentileMs(seen.gaps, 100), 1));
    line.addProperty("tick_p99_ms", round(server.tickP99Ms(), 1));
    line.addProperty("ticks_skipped", round(server.ticksSkipped(), 0));
    line.addProperty("witness_bytes_per_client_s", round(witnessBytesPerSecond(), 0));
    line.addProperty("bytes_per_update", round((double) turnout.witnessBytes / seen.updates, 2));
    line.addProperty("move_latency_p50_ms", round(percentileMs(seen.latencies, 50), 1));
    line.addProperty("move_latency_p99_ms", round(percentileMs(seen.latencies, 99), 1));
    line.addProperty("state_age_p99_ms", round(percentileMs(seen.ages, 99), 1));
    line.addProperty("states_checked", seen.checked);
    line.addProperty("states_wrong", seen.wrong);
    line.addProperty("corrections", turnout.corrections);
    line.addProperty(
        "speed_m_s", round(turnout.travelledMm / 1000.0 / cost.seconds / plan.players(), 2));
    if (plan.workload() == Workload.SIEGE) {
      battle.addTo(line, cost.seconds, turnout.witnesses);
    } else if (plan.workload() == Workload.CHAT) {
      talk.addTo(line, cost.seconds);
      line.addProperty(
          "ticks_keep_time", server.tickP99Ms() < MAX_TICK_MS && !ticksAreFew() && !ticksSlip());
    }
    more.addTo(line);
    line.addProperty("bots_cpu_cores", round(cost.botsCores, 3));
    plan.addTo(line);
    line.addProperty("udp_sockets", turnout.udpSockets);
    line.addProperty("pinned", cost.pinned);
    addVerdictTo(line);
    return line.toString();
  }

  private double updateShare() {
    return seen.tenthsUpdated / seen.tenthsInRange;
  }

  private double bytesPerClientSecond() {
    return turnout.bytes / cost.seconds / plan.players();
  }

  private double witnessBytesPerSecond() {
    return perWitnessSecond(turnout.witnessBytes);
  }

  private double perWitnessSecond(long count) {
    return count / cost.seconds / turnout.witnesses;
  }
}
