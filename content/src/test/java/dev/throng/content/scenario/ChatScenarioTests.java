package dev.throng.content.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChatScenarioTests {
  private static final String RULES =
      """
      channels: {choir: {name: Choir, joined: false}}
      commands: {sing: {description: Sings.}, hum: {description: Hums.}}
      """;

  private final Path folder;
  private final Game game;

  ChatScenarioTests(@TempDir Path folder) {
    this.folder = folder;
    game = TestGame.withRules(RULES).scriptedBy(ChatScenarioTests::register).readIn(folder);
  }

  @Test
  void scenarioRunsCommandsAndChecksLinesAndChannels() throws IOException {
    Result result =
        play(
            "expect: {channels: {choir: false, world: true}}",
            "command: /SING choir la",
            "{expect: {chat: {choir: LA, notice: none}, channels: {choir: true}}, within: 1s}",
            "{command: hum, verdict: unavailable}",
            "expect: {chat: {choir: none}}");

    assertThat(result.failure()).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          expect: {chat: {choir: none}}      | expected nothing in the channel choir, but scripts wrote "la"
          expect: {chat: {world: la}}        | expected "la" in the channel world
          expect: {channels: {choir: false}} | channels.choir of player to be false, but it is true
          command: hum                       | No script of this game handles that command
          command: sing chior la             | choir
          command: sing party la             | the channel party needs a player
          """)
  void stepThatGoesOtherwiseFails(String step, String message) throws IOException {
    Result result = play("command: sing choir la", "wait: 200ms", step);

    assertThat(result.failure()).asString().contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          command: /snig la               | not among the rules' commands
          expect: {chat: {whisper: none}} | not among the channels that scripts write to
          """)
  void nameThatTheRulesLackIsAFaultOfTheFile(String step, String message) throws IOException {
    assertThat(read(step).faults()).singleElement().asString().contains(message);
  }

  private Result play(String... steps) throws IOException {
    Suite suite = read(steps);
    assertThat(suite.faults()).isEmpty();
    return new Runner(game).run(suite.cases().getFirst(), 1);
  }

  private Suite read(String... steps) throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("tests")).resolve("a.yaml"),
        "version: 1\nscenarios:\n- name: it\n  steps:\n  - " + String.join("\n  - ", steps));
    return Suite.read(folder, game);
  }

  private static void register(Handlers handlers) {
    handlers.on(
        Event.Command.class,
        "sing",
        (zone, event) -> {
          event.player().joinChannel("choir");
          zone.writeToChannel(event.words().getFirst(), event.words().getLast(), null);
        });
  }
}
