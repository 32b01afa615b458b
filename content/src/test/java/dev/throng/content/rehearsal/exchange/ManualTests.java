package dev.throng.content.rehearsal.exchange;

import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ManualTests extends Crossroads {
  @Test
  void theExampleOfLootIsAGameInWhichWolvesDropGold() throws IOException {
    String manual = Files.readString(Path.of(System.getProperty("throng.home"), "docs/loot.md"));
    start(manual.split("```(yaml)?", -1)[1] + "classes: {monk: {name: Monk}}");
    Dealer ann = join("Ann");

    kill("wolf", ann);

    assertThat(ann.pickUp("gold")).isEqualTo(ACCEPTED);
    assertThat(ann.count("gold")).isBetween(2L, 6L);
  }
}
