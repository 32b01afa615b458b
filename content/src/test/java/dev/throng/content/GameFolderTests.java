package dev.throng.content;

import static dev.throng.content.TestFolder.FLOOR;
import static dev.throng.content.TestFolder.GAME;
import static dev.throng.content.TestFolder.HOME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Shape;
import dev.throng.engine.Game;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.MapLayout;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class GameFolderTests {
  private final Path folder;
  private final TestFolder game;

  GameFolderTests(@TempDir Path folder) {
    this.folder = folder;
    game = new TestFolder(folder);
  }

  @Test
  void versionAndNameAreAWholeGame() throws Exception {
    Game least = read(GAME);

    assertThat(least.movement()).isEqualTo(MovementRules.DEFAULT);
    assertThat(least.viewDistanceMm()).isEqualTo(100_000);
    assertThat(least.map().layout()).isEqualTo(new MapLayout(Bounds.square(500_000), 64_000, true));
    assertThat(least.map().spawns())
        .containsExactly(new Spawn("start", new Position(0, 0, 0), 0, 10_000));
  }

  @ParameterizedTest
  @CsvSource({
    "maps/Town.YML, maps/Town.YML, maps/Town/map.yaml",
    "maps/map.yaml, maps/map.yaml, maps/NAME/map.yaml",
    "map.yaml, map.yaml, maps/NAME/map.yaml",
    "Map/town/map.yaml, Map, maps/NAME/map.yaml",
    "town/map.yaml, town, maps/NAME/map.yaml",
    "maps, maps, must be a folder"
  })
  void mapInTheWrongPlaceIsReported(String path, String blamed, String advice) throws IOException {
    game.write("game.yaml", GAME);
    game.write(path, "version: 1\nterrain: {}");

    assertThat(game.faults()).singleElement().asString().startsWith(blamed + ": ").contains(advice);
  }

  @Test
  void otherFilesMayLieAmongTheMaps() throws IOException {
    game.withMap("");
    for (String path : List.of("maps/README.md", "maps/._a.yaml", "map/sketch.png")) {
      game.write(path, "");
    }

    assertThat(game.faults()).isEmpty();
  }

  @Test
  void levelMayNotLieOutsideTheGame() throws Exception {
    var inner = new TestFolder(folder.resolve("inner"));
    game.write("out.obj", FLOOR);
    inner.withMap("levels: [{file: ../../../out.obj}]");

    assertThat(inner.faults()).singleElement().asString().contains("leaves the game's folder");
    assertThat(MapFolder.read(inner.root().resolve("maps/a")).triangleCount()).isEqualTo(2);
  }

  @Test
  void turnsMetresSecondsAndDegreesIntoMillimetresAndTicks() throws Exception {
    Game moon =
        read(
            """
            version: 1
            name: Moon
            movement:
              {mode: validated, walkSpeed: 1.5, runSpeed: 8, swimSpeed: 0, jumpSpeed: 3, gravity: 1.8,
               catchUp: 500ms, radius: 0.4, height: 2, stepHeight: 0.9, maxSlope: 30}
            viewDistance: 42.5
            """);

    var physique = new Physique(400, 2_000, 900, Physique.perMille(30));
    assertThat(moon.movement())
        .isEqualTo(
            new MovementRules(MovementRules.Mode.VALIDATED, 1_500, 8_000, 0, 100, 2, 15, physique));
    assertThat(moon.viewDistanceMm()).isEqualTo(42_500);
  }

  @Test
  void engineAcceptsBothEndsOfEveryRange() throws Exception {
    Game least =
        read(
            GAME
                + """
                movement: {walkSpeed: 0.1, runSpeed: 0.1, jumpSpeed: 0, gravity: 0.9, catchUp: 500ms,
                  radius: 0.2, height: 1, stepHeight: 0.3, maxSlope: 10}
                viewDistance: 10
                """);
    Game most =
        read(
            GAME
                + """
                movement: {walkSpeed: 100, runSpeed: 100, swimSpeed: 100, jumpSpeed: 60, gravity: 200,
                  catchUp: 5s, radius: 1, height: 10, stepHeight: 4.999, maxSlope: 60}
                viewDistance: 200
                """);

    assertThat(least.movement().gravityMmPerTickSquared()).isEqualTo(1);
    assertThat(least.movement().swimMmPerSecond()).isEqualTo(100);
    assertThat(most.movement().physique().stairMm()).isEqualTo(4_999);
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
                      stepHeight: 0.9
                      catchUp: 499ms
                    view_distance: 50
                    """))
        .message()
        .hasLineCount(6)
        .containsSubsequence(
            "game.yaml:1: version is missing",
            "game.yaml:3: movement.mode must be one of input, validated",
            "game.yaml:5: movement.runSpeed must be at least walkSpeed",
            "game.yaml:6: movement.stepHeight must be less than half of height",
            "game.yaml:7: movement.catchUp must be from 500ms",
            "game.yaml:8: unknown key \"view_distance\"; the nearest valid name is viewDistance");
  }

  @Test
  void steepSlopeNeedsAHighStep() throws Exception {
    String steep = GAME + "movement: {stepHeight: %s, maxSlope: %s}";

    assertThat(read(steep.formatted(0.3, 50)).movement().physique().stairMm()).isEqualTo(300);
    assertThat(read(steep.formatted(0.44, 60)).movement().physique().stairMm()).isEqualTo(440);
    assertThatThrownBy(() -> read(steep.formatted(0.3, 51)))
        .hasMessageContaining("movement.maxSlope is too steep");
  }

  @Test
  void newerFormatIsTheOnlyComplaintOfItsFile() throws IOException {
    game.write("game.yaml", "name: x\nversion: 2\ndragons: 3");
    game.write("maps/a/map.yaml", "version: 3\ndragons: 3");

    assertThat(game.faults())
        .satisfiesExactly(
            each -> assertThat(each).startsWith("game.yaml:2: this game is in format version 2"),
            each -> assertThat(each).contains("map.yaml:1: this map is in format version 3"));
  }

  @Test
  void startMapIsTheOnlyOneOrTheOneNamed() throws Exception {
    game.withMap("size: 10");
    assertThat(game.map().name()).isEqualTo("a");

    game.write("maps/cave/map.yaml", "version: 1");
    assertThat(game.faults())
        .containsExactly("game.yaml:1: startMap is missing; name one of a, cave");
    assertThat(read(GAME + "startMap: cave").map().name()).isEqualTo("cave");
    assertThat(GameFolder.read(folder, "a").map().name()).isEqualTo("a");
    assertThatThrownBy(() -> GameFolder.read(folder, "cav"))
        .hasMessageEndingWith(
            "is \"cav\", but maps has no such folder; the nearest valid name is cave");
  }

  @Test
  void brokenFileHidesNothingInTheOthers() throws IOException {
    game.write("game.yaml", GAME + "movement: [");
    game.write("maps/a/map.yaml", "version: 1\n\tsize: 3");
    game.write("maps/b/map.yaml", "version: 1\nsize: 0");
    game.write("maps/c/map.yaml.txt", "version: 1");
    game.write("maps/.git/config", "");

    assertThat(String.join("\n", game.faults()))
        .hasLineCount(4)
        .containsSubsequence(
            "game.yaml:3: syntax error",
            "maps/a/map.yaml:2: syntax error: a tab",
            "maps/b/map.yaml:2: size must be from 1 to 2000000, not 0",
            "maps/c: the folder has no map.yaml; rename map.yaml.txt");
  }

  @ParameterizedTest
  @ValueSource(strings = {"game.yml", "game.json", "GAME.YAML", "Game.Json"})
  void findsTheFileUnderAnyUsualName(String name) throws Exception {
    Path file = game.write(name, "{\"$schema\": \"a.json\", \"version\": 1, \"name\": \"Meadow\"}");

    assertThat(GameFolder.read(folder).name()).isEqualTo("Meadow");
    assertThat(GameFolder.read(file).name()).isEqualTo("Meadow");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsAFolderAsWindowsSavedIt(Charset encoding) throws Exception {
    String map = "version: 1\nlevels:\n  - file: ..\\..\\art files\\.\\Great Hall.obj\n";
    for (List<String> file :
        List.of(
            List.of("GAME.YML", GAME + "startMap: old town"),
            List.of("MAPS/Old Town/MAP.YAML", map))) {
      String text = "\uFEFF" + file.getLast().replace("\n", "\r\n");
      Files.write(game.write(file.getFirst(), ""), text.getBytes(encoding));
    }
    game.write("Art Files/GREAT HALL.OBJ", FLOOR);

    GameMap read = game.map();

    assertThat(read.name()).isEqualTo("Old Town");
    assertThat(read.layout().bounds()).isEqualTo(Bounds.square(20_000));
  }

  @Test
  void accentsMatchHoweverTheyAreComposed() throws Exception {
    String apart = "cafe\u0301";
    game.write(apart + "/game.yaml", GAME + "startMap: CAF\u00C9");
    game.write(apart + "/maps/" + apart + "/caf\u00E9.obj", FLOOR);
    game.write(
        apart + "/maps/" + apart + "/map.yaml",
        """
        version: 1
        levels: [{file: %s.obj}]
        spawns: [{name: caf\u00E9, x: 0, z: 0}]
        portals: [{name: p, x: 9, z: 9, to: %s}]
        """
            .formatted(apart, apart));

    assertThat(GameFolder.read(folder.resolve("caf\u00E9")).map().name()).isEqualTo("caf\u00E9");
  }

  @Test
  void yamlGuessesNoTypes() throws Exception {
    game.write("game.yaml", "version: 1\nname: no\nstartMap: 010");
    game.write(
        "maps/010/map.yaml",
        """
        version: 1
        size: 1e3
        terrain: {biomes: [{name: off, colour: 001e30}]}
        spawns: [{name: 1e3, x: 0, z: 0}]
        """);

    Game read = GameFolder.read(folder);

    assertThat(read.name()).isEqualTo("no");
    assertThat(read.map().layout().bounds()).isEqualTo(Bounds.square(500_000));
    assertThat(read.map().biomes()).containsExactly(new GameMap.Biome("off", 0x001E30));
    assertThat(read.map().spawns().getFirst().name()).isEqualTo("1e3");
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
    game.write("game.yaml", text);
    return GameFolder.read(folder);
  }
}
