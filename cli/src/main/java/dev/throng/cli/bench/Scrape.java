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
 */
record Scrape(
    NavigableMap<Double, Double> ticksWithin, Map<String, Double> drops, double ticksSkipped) {
  private static final Pattern BUCKET =
      Pattern.compile("(?m)^throng_tick_seconds_bucket\\{.*\\ble=\"([^\"]+)\".*} (\\S+)$");
  private static final Pattern SKIPPED =
      Pattern.compile("(?m)^throng_ticks_skipped_total\\b.* (\\S+)$");
  private static final Pattern DROPS =
      Pattern.compile("(?m)^throng_drops_total\\{.*\\breason=\"([^\"]+)\".*} (\\S+)$");

  static Scrape parse(String text) {
    double skipped =
        SKIPPED
            .matcher(text)
            .results()
            .mapToDouble(line -> Double.parseDouble(line.group(1)))
            .sum();
    var scrape = new Scrape(new TreeMap<>(), new TreeMap<>(), skipped);
    for (Matcher line = BUCKET.matcher(text); line.find(); ) {
      double bound = Double.parseDouble(line.group(1).replace("Inf", "Infinity"));
      scrape.ticksWithin.merge(bound, Double.parseDouble(line.group(2)), Double::sum);
    }
    for (Matcher line = DROPS.matcher(text); line.find(); ) {
      scrape.drops.merge(line.group(1), Double.parseDouble(line.group(2)), Double::sum);
    }
    return scrape;
  }

  /** What has been counted since an earlier scrape. */
  Scrape since(Scrape earlier) {
    var change =
        new Scrape(
            new TreeMap<>(ticksWithin), new TreeMap<>(drops), ticksSkipped - earlier.ticksSkipped);
    change.ticksWithin.replaceAll((bound, n) -> n - earlier.ticksWithin.getOrDefault(bound, 0.0));
    change.drops.replaceAll((reason, n) -> n - earlier.drops.getOrDefault(reason, 0.0));
    change.drops.values().removeIf(n -> n == 0);
    return change;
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
}
