package dev.throng.cli.soak;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.throng.cli.soak.crowd.Event;
import dev.throng.cli.soak.crowd.Score;
import java.time.Duration;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The last line of a cluster's soak. docs/soak.md explains each field. */
@JsonPropertyOrder({"acknowledged", "lost", "duplicated", "double_logins"})
public record ClusterOutcome(
    long acknowledged,
    long lost,
    long duplicated,
    @JsonProperty("double_logins") long doubleLogins,
    long auditFaults,
    long journeys,
    long failovers,
    double longestAwaySeconds,
    long refused,
    long unanswered,
    long unansweredApplied,
    long comparisons,
    Map<String, Long> faults,
    Map<String, Long> events,
    Map<String, Long> operations,
    List<String> problems,
    long seed,
    long seconds)
    implements Verdict {

  public static ClusterOutcome of(
      long seed, Duration took, Map<Fault, Long> faults, Score.Totals totals, long auditFaults) {
    List<String> problems = Verdict.problemsWithGoods(totals);
    return new ClusterOutcome(
        totals.acknowledged(),
        totals.lost(),
        totals.duplicated(),
        totals.doubleLogins(),
        auditFaults,
        totals.events().getOrDefault(Event.JOURNEY, 0L),
        totals.events().getOrDefault(Event.FAILOVER, 0L),
        Math.ceil(totals.longestAway().toMillis() / 100.0) / 10,
        totals.refused(),
        totals.unanswered(),
        totals.applied(),
        totals.comparisons(),
        everyKind(Fault.class, faults, "there was never a fault of these kinds: ", problems),
        everyKind(Event.class, totals.events(), "these never happened: ", problems),
        totals.operations(),
        problems,
        seed,
        took.toSeconds());
  }

  @Override
  public boolean hasFaults() {
    return lost + duplicated + doubleLogins + auditFaults > 0;
  }

  static String wordFor(Enum<?> kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }

  /** The counts by word. Those that are missing add a problem. */
  private static <K extends Enum<K>> Map<String, Long> everyKind(
      Class<K> kinds, Map<K, Long> counts, String complaint, List<String> problems) {
    var all = new LinkedHashMap<String, Long>();
    EnumSet.allOf(kinds).forEach(kind -> all.put(wordFor(kind), counts.getOrDefault(kind, 0L)));
    List<String> missing =
        all.keySet().stream().filter(it -> all.getOrDefault(it, 0L) == 0).toList();
    if (!missing.isEmpty()) {
      problems.add(complaint + String.join(", ", missing));
    }
    return all;
  }
}
