package dev.throng.cli.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.cli.bench.Takings.Operation;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** When an {@code economy} run holds. Each test spoils one figure of a run that just does. */
class EconomyVerdictTests {
  private final Takings takings = new Takings();
  private OptionalDouble pgbench = OptionalDouble.of(500);
  private Map<Operation, Long> stored = Map.of(Operation.BUY, 7L, Operation.LOOT, 5L);
  private List<String> dropped = List.of();
  private boolean durable = true;
  private int idle;

  EconomyVerdictTests() {
    for (Operation operation : Operation.values()) {
      add(operation, 10 * operation.percent, 99);
    }
  }

  @Test
  void twiceTheRateInTimeHolds() {
    assertThat(result().toJson())
        .contains("\"operations_s\":1000,\"pgbench_tps\":500,\"ratio\":2.00", "\"holds\":true");
  }

  @Test
  void runWithoutPgbenchSaysSoAndGivesNoRatio() {
    pgbench = OptionalDouble.empty();
    assertThat(result().failures()).singleElement().asString().contains("pgbench is not on PATH");
    assertThat(result().toJson()).contains("\"ratio\":null", "\"holds\":false");
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void faultIsNamed(String message, Consumer<EconomyVerdictTests> spoil) {
    spoil.accept(this);
    assertThat(result().failures()).anyMatch(why -> why.contains(message));
  }

  static Stream<Arguments> faultIsNamed() {
    return Stream.of(
        fault("1.96 times pgbench's", it -> it.pgbench = OptionalDouble.of(510)),
        fault("p99 latency", it -> it.add(Operation.MOVE, 12, 101)),
        fault("41.7% of the operations were move", it -> it.add(Operation.MOVE, 30, 1)),
        fault("stored are", it -> it.stored = Map.of(Operation.BUY, 6L, Operation.LOOT, 6L)),
        fault("not fully durable", it -> it.durable = false),
        fault("1 players were dropped", it -> it.dropped = List.of("its link broke")),
        fault("2 players started no operation", it -> it.idle = 2));
  }

  private static Arguments fault(String message, Consumer<EconomyVerdictTests> spoil) {
    return Arguments.of(message, spoil);
  }

  private void add(Operation operation, int count, double latencyMs) {
    for (int i = 0; i < count; i++) {
      takings.committed(operation, latencyMs);
    }
  }

  private EconomyResult result() {
    return new EconomyResult(
        new Plan(Workload.ECONOMY, null, 100, 0, 1, 32_000, 10, List.of(), List.of(), false),
        new EconomyResult.Load(
            takings,
            new Result.Cost(1, 0.5, 0.2, 100, true),
            0.2,
            Scrape.parse(""),
            100,
            idle,
            dropped),
        new EconomyResult.Books(Map.of(Operation.BUY, 7L, Operation.LOOT, 5L), stored, durable),
        pgbench);
  }
}
