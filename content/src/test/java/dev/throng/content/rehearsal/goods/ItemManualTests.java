package dev.throng.content.rehearsal.goods;

import static dev.throng.content.rehearsal.goods.Shopper.BAG;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.NOT_READY;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ItemManualTests extends Bazaar {
  @Test
  void theExampleOfItemsCanBePlayed() throws IOException {
    start(exampleIn("items.md"));
    Shopper guard = join("Ann", "guard");
    guard.hurt(50);

    assertThat(List.of(guard.use("potion"), guard.use("potion")))
        .containsExactly(ACCEPTED, NOT_READY);
    assertThat(guard.health()).isEqualTo(120 - 50 + 40);
  }

  @Test
  void soCanThatOfShops() throws IOException {
    start(exampleIn("shops.md"), "spawners: [{npc: smith, x: 2, z: 0}]");
    Shopper guard = join("Ann", "guard").by(npc("smith"));

    guard.buy("ore", 5);
    CraftTests.craft(guard, "sword", 1, npc("smith"));

    assertThat(guard.in(BAG)).isEqualTo("0: sword");
    assertThat(guard.count("gold")).isEqualTo(10);
  }

  private static String exampleIn(String page) throws IOException {
    String manual =
        Files.readString(Path.of(System.getProperty("throng.home"), "docs", page))
            .replace("\r\n", "\n");
    int from = manual.indexOf("version: 1\n") + "version: 1\n".length();
    return manual.substring(from, manual.indexOf("```", from));
  }
}
