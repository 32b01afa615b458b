package dev.throng.content;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Shape;
import dev.throng.engine.Game;
import dev.throng.engine.GameMap;
import dev.throng.engine.Spawn;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class GameFolderTests {
  private static final Path HOME = Path.of(System.getProperty("throng.home"));
  private static final Game MEADOW =
      new Game(
          "Meadow",
          MovementRules.DEFAULT,
          100_000,
          GameMap.bare("flat", 500_000, new Spawn("start", new Position(0, 0, 0), 0, 10_000)));

  @TempDir Path folder;

  @Test
  void sampleGameSpellsOutTheDefaults() throws Exception {
    assertThat(GameFolder.read(HOME.resolve("games/meadow"))).isEqualTo(MEADOW);
    assertThat(read("version: 1\nname: Meadow")).isEqualTo(MEADOW);
  }

  @Test
  void turnsMetresAndSecondsIntoMillimetresAndTicks() throws Exception {
    Game game =
        read(
            """
            version: 1
            name: Moon
            movement:
              {mode: validated, walkSpeed: 1.5, runSpeed: 8, jumpSpeed: 3, gravity: 1.8, catchUp: 500ms}
            ground: {size: 50}
            spawn: {x: -25, z: 0.001, radius: 0}
            viewDistance: 42.5
            """);

    assertThat(game)
        .isEqualTo(
            new Game(
                "Moon",
                new MovementRules(
                    MovementRules.Mode.VALIDATED,
                    1_500,
                    8_000,
                    1_500,
                    100,
                    2,
                    15,
                    Physique.DEFAULT),
                42_500,
                GameMap.bare(
                    "flat", 25_000, new Spawn("start", new Position(-25_000, 0, 1), 0, 0))));
  }

  @Test
  void engineAcceptsBothEndsOfEveryRange() throws Exception {
    Game least =
        read(
            """
            version: 1
            name: x
            movement: {walkSpeed: 0.1, runSpeed: 0.1, jumpSpeed: 0, gravity: 0.9, catchUp: 500ms}
            ground: {size: 1}
            viewDistance: 10
            """);
    Game most =
        read(
            """
            version: 1
            name: x
            movement: {walkSpeed: 100, runSpeed: 100, jumpSpeed: 60, gravity: 200, catchUp: 5s}
            ground: {size: 2000000}
            spawn: {x: -1000000, z: 1000000, radius: 10000}
            viewDistance: 200
            """);

    assertThat(least.movement().gravityMmPerTickSquared()).isEqualTo(1);
    assertThat(most.map().layout().bounds().maxX()).isEqualTo(Bounds.HORIZONTAL_LIMIT_MM);
  }

  @Test
  void reportsEachFaultAtItsLine() {
    assertThatThrownBy(
            () ->
                read(
                    """
                    name: Meadow
                    movement:
                      mode: valdated
                      walkSpeed: 9
                      runSpeed: 8
                    spawn:
                      x: 501
                    view_distance: 50
                    """))
        .message()
        .hasLineCount(5)
        .containsSubsequence(
            "game.yaml:1: version is missing",
            "game.yaml:3: movement.mode must be one of input, validated",
            "game.yaml:5: movement.runSpeed must be at least walkSpeed",
            "game.yaml:7: spawn.x is outside the ground",
            "game.yaml:8: unknown key \"view_distance\"; the nearest valid name is viewDistance");
  }

  @Test
  void catchUpThatWouldCorrectHonestRunnersIsRefused() {
    assertThatThrownBy(() -> read("{version: 1, name: x, movement: {catchUp: 499ms}}"))
        .hasMessageContaining("movement.catchUp must be from 500ms");
  }

  @Test
  void newerFormatIsTheOnlyComplaint() {
    assertThatThrownBy(() -> read("name: x\nversion: 2\ndragons: 3"))
        .message()
        .hasLineCount(1)
        .contains("game.yaml:2: this game is in format version 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"game.yml", "game.json", "GAME.YAML", "Game.Json"})
  void findsTheFileUnderAnyUsualName(String name) throws Exception {
    Path file = Files.writeString(folder.resolve(name), "{\"version\": 1, \"name\": \"Meadow\"}");

    assertThat(GameFolder.read(folder)).isEqualTo(MEADOW);
    assertThat(GameFolder.read(file)).isEqualTo(MEADOW);
  }

  @Test
  void saysWhatIsWrongWithTheFolder() throws IOException {
    assertThatThrownBy(() -> GameFolder.read(folder.resolve("nowhere")))
        .hasMessageEndingWith("nowhere: there is no such game folder");
    assertThatThrownBy(() -> GameFolder.read(folder)).hasMessageEndingWith("has no game.yaml");
    Files.createFile(folder.resolve("game.json"));
    assertThatThrownBy(() -> read("")).hasMessageEndingWith("only one of [game.json, game.yaml]");
  }

  @Test
  void manualListsExactlyTheKeys() throws IOException {
    List<String> documented =
        Files.readAllLines(HOME.resolve("docs/games.md")).stream()
            .filter(line -> line.startsWith("| `"))
            .map(line -> line.split("`", -1)[1])
            .toList();

    assertThat(documented).containsExactlyElementsOf(new Shape(GameFile.class).leaves().keySet());
  }

  private Game read(String text) throws IOException, DocumentException {
    Files.writeString(folder.resolve("game.yaml"), text);
    return GameFolder.read(folder);
  }
}
