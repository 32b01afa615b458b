package dev.throng.content.rehearsal.npc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Actor;
import dev.throng.engine.Identity;
import dev.throng.engine.rules.NpcKind;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTests {
  private static final Path HOME = Path.of(System.getProperty("throng.home"));

  @Test
  void theExampleIsAGameInWhichWolvesBite(@TempDir Path folder) throws IOException {
    List<String> files =
        Pattern.compile("version: 1\n(.*?)```", Pattern.DOTALL)
            .matcher(manual())
            .results()
            .map(match -> match.group(1))
            .toList();
    try (Rehearsal rehearsal =
        TestGame.withRules(files.get(0)).onMap(files.get(1)).rehearseIn(folder)) {
      Performer farmer = rehearsal.join(Identity.of("Farmer", "farmer"), TestGame.at(35, 0), 1);
      rehearsal.run(Duration.ofSeconds(2));

      assertThat(rehearsal.npcs("wolf")).hasSize(5);
      assertThat(farmer.actor().health()).isLessThan(Actor.WHOLE);
    }
  }

  @Test
  void everyKeyIsDescribed() throws IOException {
    assertThat(manual())
        .contains(
            Arrays.stream(NpcKind.class.getRecordComponents())
                .map(RecordComponent::getName)
                .filter(key -> !key.equals("id"))
                .map("`npcs.*.%s`"::formatted)
                .toList());
  }

  private static String manual() throws IOException {
    return Files.readString(HOME.resolve("docs/npcs.md")).replace("\r\n", "\n");
  }
}
