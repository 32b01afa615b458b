package dev.throng.cli.bench;

import static dev.throng.cli.bench.report.Figures.round;
import static dev.throng.cli.bench.report.Figures.under;

import com.google.gson.JsonObject;
import dev.throng.cli.bench.overload.Spell;
import dev.throng.cli.bench.report.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;

/**
 * The figures of one overload, and whether the server bore it.
 *
 * @param steps the surge, by the server's step of overload
 * @param dropped how often one who was in lost its link
 */
record OverloadResult(
    Plan plan,
    Spell before,
    SortedMap<Integer, Spell> steps,
    Spell after,
    int mostPlayers,
    int dropped,
    double recoverySeconds,
    boolean pinned)
    implements Report {
  private static final double FULL_SHARE = 0.95;
  private static final double LEAST_NEAR_HZ = 4;
  private static final int DOOR_SHUT = 6;
  private static final int MAX_RECOVERY_SECONDS = 60;

  /** Less time at a step is too little to judge its rates by. */
  private static final int TELLING_SECONDS = 2;

  @Override
  public List<String> failures() {
    List<String> why = new ArrayList<>();
    if (dropped > 0) {
      why.add("players who had entered lost their links " + dropped + " times");
    }
    if (!isFull(before)) {
      why.add("half the players were already too many");
    }
    if (!steps.containsKey(DOOR_SHUT) || mostPlayers >= plan.players()) {
      why.add("nobody had to wait outside, so this was not twice the server's capacity");
    }
    steps.forEach(
        (step, spell) -> {
          boolean tells = spell.seconds() >= TELLING_SECONDS;
          if (tells && step > 0 && !(spell.rates.farHz() < spell.rates.nearHz())) {
            why.add("at step " + step + ", far movers had not been given up first");
          }
          if (tells && !(spell.rates.nearHz() >= LEAST_NEAR_HZ)) {
            why.add(
                "at step "
                    + step
                    + ", near movers came at "
                    + round(spell.rates.nearHz(), 1)
                    + " Hz");
          }
        });
    under(why, "the recovery", recoverySeconds, MAX_RECOVERY_SECONDS, "s");
    if (!isFull(after)) {
      why.add("the rates did not come back");
    }
    return why;
  }

  @Override
  public List<String> notes() {
    return steps.values().stream().anyMatch(spell -> spell.botsCores() > 0.9)
        ? List.of("the bots filled their core, so some of the lost updates may be theirs")
        : List.of();
  }

  @Override
  public String toJson() {
    var line = new JsonObject();
    line.addProperty("server", "throng");
    line.addProperty("workload", plan.workload().toString());
    line.addProperty("players", plan.players());
    line.addProperty("most_players", mostPlayers);
    line.addProperty("dropped", dropped);
    line.addProperty("recovery_s", round(recoverySeconds, 1));
    line.add("before", before.toJson());
    var surge = new JsonObject();
    steps.forEach((step, spell) -> surge.add(step.toString(), spell.toJson()));
    line.add("steps", surge);
    line.add("after", after.toJson());
    plan.addTo(line);
    line.addProperty("pinned", pinned);
    addVerdictTo(line);
    return line.toString();
  }

  private boolean isFull(Spell spell) {
    return Math.min(spell.rates.nearHz(), spell.rates.farHz()) >= FULL_SHARE * plan.rate();
  }
}
