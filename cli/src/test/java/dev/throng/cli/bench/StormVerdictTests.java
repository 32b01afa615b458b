package dev.throng.cli.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.bench.report.Figures;
import dev.throng.cli.bench.storm.Logins;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** When a storm holds. Each test spoils one figure of a run that just does. */
class StormVerdictTests {

  private List<Integer> entriesMs = List.of(100, 200, 29_900);
  private int ticksInTime = 981;
  private int skipped = 10;
  private int dropped;

  @Test
  void allInWithinThirtySecondsHolds() {
    assertThat(result().toJson())
        .contains("\"all_in_s\":29.9", "\"refusals\":{\"busy\":7}", "\"holds\":true")
        .contains("\"cpu_cores\":0.500", "\"logins_s\":1.5", "\"api_cores\":1");
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void faultIsNamed(String message, Consumer<StormVerdictTests> spoil) {
    spoil.accept(this);
    assertThat(result().failures()).singleElement().asString().contains(message);
  }

  static Stream<Arguments> faultIsNamed() {
    return Stream.of(
        fault("only 2 of 3 entered", it -> it.entriesMs = List.of(100, 200)),
        fault("the last to enter was 30.1", it -> it.entriesMs = List.of(100, 200, 30_100)),
        fault("the tick's p99", it -> it.ticksInTime = 979),
        fault("skipped 11 ticks", it -> it.skipped = 11),
        fault("lost their links 1 times", it -> it.dropped = 1));
  }

  private static Arguments fault(String message, Consumer<StormVerdictTests> spoil) {
    return Arguments.of(message, spoil);
  }

  private StormResult result() {
    var latencies = new Histogram(3);
    entriesMs.forEach(ms -> Figures.record(latencies, ms));
    Scrape before = Scrape.parse("throng_disconnects_total{reason=\"left\"} 2");
    String metrics =
        """
        throng_tick_seconds_bucket{le="0.033"} %s
        throng_tick_seconds_bucket{le="0.05"} 990
        throng_tick_seconds_bucket{le="+Inf"} 990
        throng_ticks_skipped_total %s
        throng_disconnects_total{reason="busy"} 7
        throng_disconnects_total{reason="left"} 2
        """
            .formatted(ticksInTime, skipped);
    Scrape during = Scrape.parse(metrics).since(before);
    var cost = new StormResult.Cost(30, 15, 10, 1);
    return new StormResult(
        new Plan(Workload.STORM, null, 3, 0, 2, 32_000, 10, List.of(), List.of(), false),
        new StormResult.Storm(cost, during, latencies, dropped, 150, 300),
        new StormResult.Passwords(cost, new Logins.Tally(latencies, 2)),
        true);
  }
}
