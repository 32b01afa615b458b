package dev.throng.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a designer is told of channels and commands that make no sense. */
final class ChatRulesTests {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          channels: {party: {name: Party}}       | only map and world can be redefined
          channels: {map: {name: Here}}          | needs scope: map or scope: zone
          channels: {Trade: {name: Trade}}       | must have an id in lower case
          channels: {a: {name: A, perSecond: 0}} | perSecond
          commands: {Roll: {description: Rolls}} | must have an id in lower case
          commands: {roll: {usage: SIDES}}       | description
          chat: {keepHistory: 2d}                | keepHistory
          """)
  void faultIsExplained(String yaml, String message) throws IOException {
    assertThat(faults(yaml)).singleElement().asString().contains(message);
  }

  @Test
  void theManualsExampleMakesAGame() throws IOException {
    String manual = Files.readString(TestFolder.HOME.resolve("docs/chat.md"));
    String example = manual.split("```yaml\n", 2)[1].split("```", 2)[0];

    assertThat(faults("levels: {experience: [100]}\n" + example)).isEmpty();
  }

  private List<String> faults(String yaml) throws IOException {
    TestFolder game = new TestFolder(folder).withMap("");
    game.write("rules/chat.yaml", "version: 1\n" + yaml);
    return game.faults();
  }
}
