package dev.throng.content.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Event;
import dev.throng.api.Plugin;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class HiddenStateTests {
  @TempDir Path folder;

  @Test
  void aPluginThatCountsInAFieldFailsAndIsSaidToKeepState() throws IOException {
    Result result = play(2);

    assertThat(result.failure().message()).endsWith("to be 2, but it is 1");
    assertThat(result.hiddenState()).isTrue();
  }

  @Test
  void aScenarioThatFailsEitherWayIsNotBlamedOnThat() throws IOException {
    assertThat(play(3).hiddenState()).isFalse();
  }

  private Result play(int expectedPings) throws IOException {
    Game game =
        TestGame.withRules("messages: {ping: {id: 1000}}")
            .readIn(folder)
            .withScripts(() -> List.of(counter()));
    Files.writeString(
        Files.createDirectory(folder.resolve("tests")).resolve("a.yaml"),
        """
        version: 1
        scenarios:
          - name: pings
            steps: [{send: ping}, {send: ping}, {expect: {variables: {pings: %d}}}]
        """
            .formatted(expectedPings));
    return new Runner(game).run(Suite.read(folder, game).cases().getFirst(), 1);
  }

  private static Plugin counter() {
    var pings = new AtomicLong();
    return handlers ->
        handlers.on(
            Event.Message.class,
            null,
            (_, event) -> event.player().setVariable("pings", pings.incrementAndGet()));
  }
}
