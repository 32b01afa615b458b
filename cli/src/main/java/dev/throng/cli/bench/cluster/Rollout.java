package dev.throng.cli.bench.cluster;

import static dev.throng.cli.bench.report.Figures.percentileMs;
import static dev.throng.cli.bench.report.Figures.round;
import static dev.throng.cli.bench.report.Figures.under;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.throng.cli.bench.cluster.Trooper.Spell;
import dev.throng.cli.bench.load.Battle;
import dev.throng.cli.bench.load.Siege;
import dev.throng.client.core.Continuity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * One deploy, as its bots saw it.
 *
 * @param usual each bot's spell before it began
 * @param before the fight in each zone; and so {@code during} and {@code after}
 */
record Rollout(
    DeployPlan plan,
    List<Spell> usual,
    List<Replacement> replacements,
    End end,
    List<Fight> before,
    List<Fight> during,
    List<Fight> after,
    Books books) {
  private static final int MAX_PAUSE_MS = 1_000;

  /** Of the strikes that are due. The dead strike nobody, and some find nobody in front. */
  private static final double LEAST_STRIKES = 0.5;

  /**
   * One node's going.
   *
   * @param frozenMs how long each of its zones stood still, by its own log
   * @param aboard the spells of its bots, from the signal until a while after its exit
   * @param others all other spells, from the start of its successor until then
   */
  record Replacement(
      String node,
      int exitStatus,
      double stopMs,
      List<Long> frozenMs,
      List<Spell> aboard,
      List<Spell> others) {}

  /**
   * How it stood when the run was over.
   *
   * @param spells since the last replacement
   * @param resuming bots that were still trying to get back
   * @param overdue actions that still had no answer
   */
  record End(List<Spell> spells, int playing, int resuming, long overdue) {}

  record Fight(Battle battle, double seconds) {}

  record Books(long bounties, long faults) {}

  /** Why it missed the target, or proves too little; empty if neither. */
  List<String> failures() {
    List<String> why = new ArrayList<>();
    none(why, disconnects(), "disconnects");
    none(why, course().travels(), "bots that were saved and sent to enter again");
    none(why, unanswered(), "actions that had no answer");
    under(why, "the pause's p99", gapMs(aboard(), 99), MAX_PAUSE_MS, "ms");
    if (moved() < plan.players()) {
      why.add("only " + moved() + " of " + plan.players() + " bots were moved live");
    }
    if (end.playing < plan.players()) {
      why.add("only " + end.playing + " of " + plan.players() + " were playing at the end");
    }
    for (Replacement it : replacements) {
      if (it.aboard.size() != plan.playersInAZone()) {
        why.add(
            "%s had %s players, not %s"
                .formatted(it.node, it.aboard.size(), plan.playersInAZone()));
      }
      if (it.exitStatus != 0) {
        why.add(it.node + " exited with " + it.exitStatus);
      }
    }
    checkFights(why, "before", before);
    checkFights(why, "after", after);
    none(why, books.faults, "faults in the audit");
    if (books.bounties == 0) {
      why.add("no kill was paid for, so the audit shows little");
    }
    return why;
  }

  /** The longest gap of a bot whose node was not being stopped. */
  double otherGapMs() {
    return gapMs(others(), 100);
  }

  void addTo(JsonObject line) {
    var frozenMs = new JsonArray();
    var stopMs = new JsonArray();
    for (Replacement it : replacements) {
      it.frozenMs.forEach(frozenMs::add);
      stopMs.add(round(it.stopMs, 0));
    }
    line.addProperty("disconnects", disconnects());
    line.addProperty("pause_p50_ms", round(gapMs(aboard(), 50), 0));
    line.addProperty("pause_p99_ms", round(gapMs(aboard(), 99), 0));
    line.addProperty("pause_max_ms", round(gapMs(aboard(), 100), 0));
    line.addProperty("usual_gap_p50_ms", round(gapMs(usual.stream(), 50), 0));
    line.addProperty("usual_gap_p99_ms", round(gapMs(usual.stream(), 99), 0));
    line.addProperty("other_gap_max_ms", round(otherGapMs(), 0));
    line.add("frozen_ms", frozenMs);
    line.add("stop_ms", stopMs);
    line.addProperty("moved", moved());
    line.addProperty("fallbacks", course().travels());
    line.addProperty("corrections", spells().mapToInt(Spell::corrections).sum());
    line.addProperty("unanswered", unanswered());
    line.addProperty("action_latency_max_ms", round(slowestActionMs(), 0));
    line.add("before", ratesOf(before));
    line.add("during", ratesOf(during));
    line.add("after", ratesOf(after));
    line.addProperty("bounties", books.bounties);
    line.addProperty("audit_faults", books.faults);
  }

  /** An interruption ends in a resume, a re-entry or a drop, or has yet to end. */
  private int disconnects() {
    int drops = spells().mapToInt(Spell::drops).sum();
    return course().resumes() + course().reentries() + drops + end.resuming;
  }

  private long moved() {
    return aboard().filter(spell -> spell.course().moves() > 0).count();
  }

  private long unanswered() {
    return total(during, it -> it.abandoned) + total(after, it -> it.abandoned) + end.overdue;
  }

  private double slowestActionMs() {
    return during.stream()
        .mapToDouble(it -> percentileMs(it.battle.latencies, 100))
        .max()
        .orElse(0);
  }

  private Continuity course() {
    return spells().map(Spell::course).reduce(Continuity.UNBROKEN, Continuity::plus);
  }

  private Stream<Spell> spells() {
    return Stream.concat(aboard(), others());
  }

  private Stream<Spell> aboard() {
    return replacements.stream().flatMap(it -> it.aboard.stream());
  }

  private Stream<Spell> others() {
    return Stream.concat(
        replacements.stream().flatMap(it -> it.others.stream()), end.spells.stream());
  }

  private void checkFights(List<String> why, String when, List<Fight> fights) {
    for (int zone = 0; zone < fights.size(); zone++) {
      Fight fight = fights.get(zone);
      double due = plan.playersInAZone() * fight.seconds * 1_000 / Siege.STRIKE_EVERY_MS;
      if (!fight.battle.isRaided() || fight.battle.strikes < LEAST_STRIKES * due) {
        why.add(
            "there was too little fighting in %s %s the deploy"
                .formatted(DeployPlan.map(zone), when));
      }
    }
  }

  private static JsonObject ratesOf(List<Fight> fights) {
    double seconds = fights.getFirst().seconds;
    var rates = new JsonObject();
    rates.addProperty("seconds", round(seconds, 1));
    rates.addProperty("strikes_s", round(total(fights, it -> it.strikes) / seconds, 1));
    rates.addProperty("deaths_s", round(total(fights, it -> it.deaths) / seconds, 1));
    rates.addProperty("blows_by_npcs_s", round(total(fights, it -> it.mauls) / seconds, 1));
    rates.addProperty("blows_at_npcs_s", round(total(fights, it -> it.ripostes) / seconds, 1));
    return rates;
  }

  private static long total(List<Fight> fights, ToLongFunction<Battle> count) {
    return fights.stream().map(Fight::battle).mapToLong(count).sum();
  }

  /** A percentile of the spells' longest gaps, by nearest rank. */
  private static double gapMs(Stream<Spell> spells, int percentile) {
    double[] gaps = spells.mapToDouble(spell -> spell.course().longestGapMs()).sorted().toArray();
    return gaps.length == 0 ? Double.NaN : gaps[Math.ceilDiv(gaps.length * percentile, 100) - 1];
  }

  private static void none(List<String> why, long count, String what) {
    if (count > 0) {
      why.add(what + ": " + count);
    }
  }
}
