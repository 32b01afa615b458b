package dev.throng.cli.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class SampleScenarioTests {
  @ParameterizedTest
  @ValueSource(strings = {"meadow", "arena"})
  void passesItsOwnScenarios(String game) {
    Run run = Run.throng("test", game);

    assertThat(run.status()).as(run.output()).isZero();
  }
}
