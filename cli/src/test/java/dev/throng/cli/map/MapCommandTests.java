package dev.throng.cli.map;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.throng.cli.Throng;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapCommandTests {
  /** A blue floor 20 m square, with a green deck 4 m over its west end and a cliff in the east. */
  private static final String YARD =
      """
      mtllib yard.mtl
      usemtl blue
      v -10 -1 -10
      v -10 -1 10
      v 10 -1 10
      v 10 -1 -10
      f 1 2 3 4
      usemtl green
      v -10 3 -10
      v -10 3 10
      v -5 3 10
      v -5 3 -10
      f 5 6 7 8
      v 7 -1 -10
      v 7 -1 10
      v 10 8 10
      v 10 8 -10
      f 9 10 11 12
      """;

  private static final String MARKERS =
      """
      o Spawn "Café"
      v 0 -1 5
      o Portal.001
      v 2 -1 -6
      v 4 2 -5
      """;

  @TempDir Path folder;
  private Path map;

  private record Run(int status, String out, String err) {
    String output() {
      assertThat(status).as(err).isZero();
      return out.strip();
    }

    String failure(int expected) {
      assertThat(status).as(err).isEqualTo(expected);
      return err;
    }
  }

  private static Run map(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Throng.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(
                Stream.concat(Stream.of("map"), Arrays.stream(arguments).map(Object::toString))
                    .toArray(String[]::new));
    return new Run(status, out.toString(), err.toString());
  }

  @BeforeEach
  void writeMaterials() throws IOException {
    map = folder.resolve("my game/maps/yard");
    Files.writeString(
        folder.resolve("yard.mtl"), "newmtl blue\nKd 0 0 1\nnewmtl green\nKd 0 1 0\n");
  }

  private Run importObj(String text) throws IOException {
    return map("import", Files.writeString(folder.resolve("yard.obj"), text), "--out", map);
  }

  private JsonObject info() {
    return JsonParser.parseString(map("info", map).output()).getAsJsonObject();
  }

  private List<String> contents() throws IOException {
    try (Stream<Path> files = Files.list(map)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  private BufferedImage render(Object... flags) throws IOException {
    Path png = folder.resolve("pictures/yard.png");
    map(Stream.concat(Stream.of("render", map, png), Stream.of(flags)).toArray()).output();
    return ImageIO.read(png.toFile());
  }

  private static List<Color> patch(BufferedImage image, int left, int top, int side) {
    return IntStream.of(image.getRGB(left, top, side, side, null, 0, side))
        .mapToObj(Color::new)
        .distinct()
        .toList();
  }

  @Test
  void infoDescribesWhatWasImported() throws Exception {
    Run run = importObj(YARD + MARKERS);

    assertThat(run.output()).contains("6 triangles and 2 markers");
    assertThat(run.err()).contains("100%").doesNotContain("\r", "warning");
    assertThat(info().get("triangles").getAsInt()).isEqualTo(6);
    assertThat(info().get("bounds"))
        .isEqualTo(JsonParser.parseString("{min: [-10, -1, -10], max: [10, 8, 10]}"));
    assertThat(info().get("markers"))
        .isEqualTo(
            JsonParser.parseString(
                """
                [{kind: spawn, name: 'Spawn "Café"', position: [0, -1, 5], facing: 0},
                 {kind: portal, name: 'Portal.001', position: [3, 0.5, -5.5], facing: 0, size: [2, 3, 1]}]
                """));
  }

  @Test
  void infoListsSpawnersThoughItKnowsNoRules() throws Exception {
    importObj(YARD).output();
    Files.writeString(
        map.resolve("map.yaml"),
        "\nspawners: [{npc: rat, x: 1, z: 2}]\n",
        StandardOpenOption.APPEND);

    assertThat(info().getAsJsonArray("markers"))
        .contains(
            JsonParser.parseString("{kind: spawner, name: rat, position: [1, -1, 2], facing: 0}"));
  }

  @Test
  void levelWithNoSpawnPointIsPlayable() throws Exception {
    importObj(YARD).output();

    assertThat(info().getAsJsonArray("faults")).isEmpty();
    assertThat(info().getAsJsonArray("markers").toString()).contains("spawn", "[0,-1,0]");
  }

  @Test
  void levelThatCannotBePlayedIsImportedWithAWarning() throws Exception {
    Run run = importObj("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");

    assertThat(run.output()).contains("1 triangle ");
    assertThat(run.err()).contains("warning", "no place to stand");
    assertThat(render().getWidth()).isEqualTo(1_024);
  }

  @Test
  void heightIsOfTheTopSurfaceUnlessAskedForOneBelow() throws Exception {
    importObj(YARD).output();

    assertThat(map("height", map, "-7.5", "-.5").output()).isEqualTo("3.000");
    assertThat(map("height", map, -7, -1, "--below", "-0.5").output()).isEqualTo("-1.000");
    assertThat(map("height", map, 10, 10).output()).isEqualTo("8.000");
    assertThat(map("height", map, 0, 0, "--below", -2).failure(1)).contains("no surface below -2");
    assertThat(map("height", map, -11, 0).failure(1))
        .contains("outside the map", "X from -10 to 10");
    assertThat(map("height", map, "NaN", 0).failure(2)).contains("not a number");
  }

  @Test
  void heightmapFlagsReachTheImporter() throws Exception {
    Path raw =
        Files.write(folder.resolve("a.raw"), new byte[] {0, 0, 0, 0, 0, 0, 0, 0, 0x40, 0, 0, 0});
    String flags =
        "--engine UNITY --size 20,8,10 --dimensions 3,2 --bits 16 --byte-order big --origin center --first-row high --diagonal anti";

    map(Stream.concat(Stream.of("import", raw, "--out", map), Stream.of(flags.split(" ")))
            .toArray())
        .output();

    assertThat(map("height", map, 0, 5).output()).isEqualTo("2.000");
    assertThat(map("height", map, -5, 0).output()).isEqualTo("1.000");
    assertThat(map("import", raw, "--out", map, "--size", "-1,2,3").failure(2))
        .contains("above zero");
    assertThat(map("import", raw, "--out", map, "--size", "1,2").failure(2))
        .contains("three numbers");
  }

  @Test
  void failedImportLeavesTheFolderAsItWas() throws Exception {
    assertThat(importObj("f 1 2 3").failure(1)).contains("yard.obj:1: ");
    assertThat(folder.resolve("my game")).doesNotExist();

    importObj(YARD).output();
    byte[] baked = Files.readAllBytes(map.resolve("level.throng"));
    importObj(YARD + "f 1 2 99").failure(1);
    assertThat(map.resolve("level.throng")).hasBinaryContent(baked);

    Files.delete(map.resolve("map.yaml"));
    Files.delete(map.resolve("level.throng"));
    Files.createDirectory(map.resolve("level.throng"));
    assertThat(importObj(YARD).failure(1)).contains("in the way");
    assertThat(contents()).containsExactly("level.throng");
  }

  @Test
  void importingAgainKeepsTheAuthorsMapFile() throws Exception {
    String authored = "version: 1 # mine\nlevels: [{file: level.throng, y: 100}]\n";
    Files.writeString(Files.createDirectories(map).resolve("Map.YML"), authored);

    assertThat(importObj(YARD).err()).doesNotContain("warning");

    assertThat(contents()).containsExactly("Map.YML", "level.throng");
    assertThat(map.resolve("Map.YML")).hasContent(authored);
    assertThat(map("height", map, 0, 0).output()).isEqualTo("99.000");

    Files.writeString(map.resolve("Map.YML"), "version: 1\n");
    assertThat(importObj(YARD).err()).contains("does not name level.throng");
  }

  @Test
  void pictureShowsFloorsWhatIsBlockedAndMarkers() throws Exception {
    importObj(YARD + MARKERS).output();

    BufferedImage image = render("--pixels", 400);

    assertThat(patch(image, 150, 150, 8))
        .singleElement()
        .matches(floor -> floor.getBlue() > 200 && floor.getRed() == 0);
    assertThat(patch(image, 40, 150, 8))
        .hasSize(2)
        .contains(new Color(Shading.BENEATH))
        .anyMatch(deck -> deck.getBlue() == 0);
    assertThat(patch(image, 370, 150, 8)).anyMatch(cliff -> cliff.getRed() > 100);
    Color spawn = new Color(image.getRGB(200, 300));
    assertThat(spawn.getRed()).isEqualTo(255);
    assertThat(patch(image, 215, 290, 20)).as("its label").contains(spawn);
    assertThat(patch(render("--pixels", 64, "--area", "-4,-4,-2,-2"), 0, 0, 64)).hasSize(1);
    assertThat(patch(render("--pixels", 400, "--below", 2), 40, 150, 8))
        .isEqualTo(patch(image, 150, 150, 8));
    assertThat(map("render", map, map.resolve("map.yaml")).failure(2)).contains(".png");
  }

  @Test
  void hugeMapIsSketchedWithItsBiomesAndWater() throws Exception {
    Files.writeString(
        Files.createDirectories(map).resolve("map.yaml"),
        """
        version: 1
        size: 16000
        water: {level: 25}
        terrain: {scale: 2000, maxHeight: 60, biomes: [{name: grass, colour: "#00ff00"}]}
        """);

    List<Color> colours = patch(render("--pixels", 64), 0, 0, 64);

    assertThat(colours)
        .anyMatch(grass -> grass.getGreen() > 150 && grass.getBlue() < 20)
        .anyMatch(water -> water.getBlue() > water.getGreen());
  }

  @Test
  void barIsRedrawnOnATerminalAndSparingInALog() {
    StringWriter terminal = new StringWriter();
    StringWriter log = new StringWriter();
    try (var live = new ProgressBar(new PrintWriter(terminal), "Baking", true);
        var plain = new ProgressBar(new PrintWriter(log), "Baking", false)) {
      for (int i = 0; i <= 1_000; i++) {
        live.show(i / 1_000.0);
        plain.show(i / 1_000.0);
      }
    }

    assertThat(terminal.toString().chars().filter(c -> c == '\r')).hasSize(101);
    assertThat(terminal.toString()).endsWith("#] 100%" + System.lineSeparator());
    assertThat(log.toString().lines()).hasSize(5);
  }
}
