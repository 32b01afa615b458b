package dev.throng.cli.bench;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The counters of the server's {@code /metrics} that a benchmark needs.
 *
 * @param ticksWithin for each bound in seconds, how many ticks took no longer
 * @param drops by reason
 * @param disconnects by reason
 * @param values by name, each summed over its labels
 */
record Scrape(
    NavigableMap<Double, Double> ticksWithin,
    Map<String, Double> drops,
    Map<String, Double> disconnects,
    Map<String, Double> values) {
  private static final Pattern BUCKET =
      Pattern.compile("(?m)^throng_tick_seconds_bucket\\{.*\\ble=\"([^\"]+)\".*} (\\S+)$");
  private static final Pattern VALUE = Pattern.compile("(?m)^(\\w+).* ([-+.\\dE]+)$");

  static Scrape parse(String text) {
    var scrape =
        new Scrape(
            new TreeMap<>(),
            byReason(text, "drops"),
            byReason(text, "disconnects"),
            new TreeMap<>());
    for (Matcher line = VALUE.matcher(text); line.find(); ) {
      scrape.values.merge(line.group(1), Double.parseDouble(line.group(2)), Double::sum);
    }
    for (Matcher line = BUCKET.matcher(text); line.find(); ) {
      double bound = Double.parseDouble(line.group(1).replace("Inf", "Infinity"));
      scrape.ticksWithin.merge(bound, Double.parseDouble(line.group(2)), Double::sum);
    }
    return scrape;
  }

  /** What has been counted since an earlier scrape. Gauges stay as they are. */
  Scrape since(Scrape earlier) {
    var change =
        new Scrape(
            new TreeMap<>(ticksWithin),
            growth(earlier.drops, drops),
            growth(earlier.disconnects, disconnects),
            new TreeMap<>(values));
    change.values.replaceAll((name, n) -> name.endsWith("_total") ? n - earlier.value(name) : n);
    change.ticksWithin.replaceAll((bound, n) -> n - earlier.ticksWithin.getOrDefault(bound, 0.0));
    return change;
  }

  /** A counter appears with its first count, so one that is missing is 0. */
  double value(String name) {
    return values.getOrDefault(name, 0.0);
  }

  double ticksSkipped() {
    return value("throng_ticks_skipped_total");
  }

  /** The processor time of one kind of thread. */
  double threadSeconds(String kind) {
    return value("throng_cpu_" + kind + "_seconds_total");
  }

  int overloadStep() {
    return (int) value("throng_overload_step");
  }

  double ticks() {
    return ticksWithin.isEmpty() ? 0 : ticksWithin.lastEntry().getValue();
  }

  /** Interpolates within a bucket as Prometheus does, and gives the last bound if beyond it. */
  double tickP99Ms() {
    double rank = 0.99 * ticks();
    double lowerBound = 0;
    double below = 0;
    for (var bucket : ticksWithin.headMap(Double.POSITIVE_INFINITY, false).entrySet()) {
      if (bucket.getValue() >= rank && bucket.getValue() > below) {
        double part = (rank - below) / (bucket.getValue() - below);
        return 1000 * (lowerBound + (bucket.getKey() - lowerBound) * part);
      }
      lowerBound = bucket.getKey();
      below = bucket.getValue();
    }
    return 1000 * lowerBound;
  }

  private static Map<String, Double> byReason(String text, String counter) {
    Pattern lines =
        Pattern.compile("(?m)^throng_" + counter + "_total\\{.*\\breason=\"([^\"]+)\".*} (\\S+)$");
    var counts = new TreeMap<String, Double>();
    for (Matcher line = lines.matcher(text); line.find(); ) {
      counts.merge(line.group(1), Double.parseDouble(line.group(2)), Double::sum);
    }
    return counts;
  }

  private static Map<String, Double> growth(Map<String, Double> before, Map<String, Double> after) {
    var change = new TreeMap<>(after);
    change.replaceAll((reason, n) -> n - before.getOrDefault(reason, 0.0));
    change.values().removeIf(n -> n == 0);
    return change;
  }
}
