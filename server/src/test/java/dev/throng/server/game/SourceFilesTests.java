package dev.throng.server.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Sources;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceFilesTests {
  private static final String MAP = "size: 100\nlevels: [{file: deck.obj}]";
  private static final String DECK = "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n";

  private final Path folder;
  private final Path copy;
  private final GameFiles files;

  SourceFilesTests(@TempDir Path temporary) {
    folder = temporary.resolve("game");
    copy = temporary.resolve("copy");
    files = new GameFiles(folder).yaml("maps/vale/map.yaml", MAP).write("maps/vale/deck.obj", DECK);
  }

  @Test
  void whatLiesBesideTheGameAndItsCodeStaysOutOfRecordings() {
    files
        .rules("npcs: {rat: {name: Rat}}")
        .write("Scripts/boss/Rat.LUA", "")
        .write("throng.yaml", "adminToken: secret")
        .write("rules/notes.txt", "secret")
        .write("scripts/deploy.sh", "TOKEN=secret")
        .write("plugins/shop.yaml", "key: secret");

    assertThat(files.load().sources().files())
        .containsOnlyKeys(
            "game.yaml",
            "rules/rules.yaml",
            "Scripts/boss/Rat.LUA",
            "maps/vale/map.yaml",
            "maps/vale/deck.obj");
  }

  @Test
  void anArtistsFilesDoNotCrowdOutTheLevels() throws Exception {
    Files.write(folder.resolve("maps/vale/deck.blend"), new byte[(16 << 20) - 1]);

    assertThat(files.load().sources().files()).containsKey("maps/vale/deck.obj");
  }

  @Test
  void aGameThatIsStartedFromAnotherFileIsRecordedWithThatOne() throws Exception {
    files.yaml("staging.yaml", "name: Staging");

    SourceFiles.write(Games.load(folder.resolve("staging.yaml")).sources(), copy, null);

    assertThat(Games.load(copy).name()).isEqualTo("Staging");
  }

  @Test
  void theFolderSuppliesLevelsThatWereNotRecordedThoughItHasGainedAMap() throws Exception {
    files.write("art/deck.obj", DECK);
    files.yaml("maps/vale/map.yaml", MAP.replace("deck.obj", "../../art/deck.obj"));
    Sources recorded = files.load().sources();
    files.yaml("maps/later/map.yaml", MAP).write("maps/later/deck.obj", DECK);

    SourceFiles.write(recorded, copy, folder);

    assertThat(Games.load(copy).map().name()).isEqualTo("vale");
  }
}
