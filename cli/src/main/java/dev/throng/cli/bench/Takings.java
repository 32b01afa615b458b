package dev.throng.cli.bench;

import dev.throng.cli.bench.report.Figures;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;

/** What the shoppers have been told over some time. It is not safe for two threads at once. */
final class Takings {
  /** The kinds of operation, each with its share of the workload. */
  enum Operation {
    MOVE(40),
    BUY(30),
    LOOT(20),
    TRADE(10);

    final int percent;

    Operation(int percent) {
      this.percent = percent;
    }

    /** It is also the ledger's reason. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Of committed operations, from the action that commits until its result. */
  final Histogram latencies = new Histogram(3);

  /** By code. */
  final Map<String, Long> refusals = new TreeMap<>();

  private final Map<Operation, Long> committed = new EnumMap<>(Operation.class);

  void committed(Operation operation, double latencyMs) {
    committed.merge(operation, 1L, Long::sum);
    Figures.record(latencies, latencyMs);
  }

  void refused(String code) {
    refusals.merge(code, 1L, Long::sum);
  }

  long count(Operation operation) {
    return committed.getOrDefault(operation, 0L);
  }

  long count() {
    return latencies.getTotalCount();
  }

  long refused() {
    return refusals.values().stream().mapToLong(Long::longValue).sum();
  }
}
