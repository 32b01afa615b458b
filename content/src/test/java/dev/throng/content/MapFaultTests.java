package dev.throng.content;

import static dev.throng.content.TestFolder.FLOOR;
import static dev.throng.content.TestFolder.GAME;
import static dev.throng.content.TestFolder.box;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.content.importer.Importer;
import dev.throng.content.level.Level;
import dev.throng.content.level.LevelFile;
import dev.throng.content.level.Triangles;
import dev.throng.engine.map.GameMap;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.ChunkKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class MapFaultTests {
  private static final String HALL = FLOOR + box("Wall", 4, 0, -10, 8, 5, 10);

  private final TestFolder game;

  MapFaultTests(@TempDir Path root) {
    game = new TestFolder(root);
  }

  /** In the keys, a semicolon stands for a new line. Each mistake is reported once. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          size: 010 | size has a leading zero
          size: 5;size: 6 | size is already set at
          size: big;spawns: [{name: a, x: 9000, z: 0}] | size must be a number
          chunks: {size: 16, viewDistance: 300} | chunks.viewDistance must be at most 16 chunks, which is 256 m
          chunks: {maxActive: 16, preloadRadius: 1000} | chunks.maxActive must be at least 256
          size: 9000;chunks: {maxActive: 24, preloadRadius: 65} | chunks.maxActive must be at least 25
          size: | size has no value
          water: | water.level is missing
          water: {} | water.level is missing
          terrain:;  biomes:;  - name: a;    colour: #7fb04e | colour has no value; if it starts with #, put it in quotes
          terrain: {biomes: [{name: a, colour: green}]} | colour must be six hexadecimal digits
          terrain: {biomes: [{name: a, colour: aabbcc}, {name: a, colour: aabbcc}]} | the name of an earlier biome
          terrain: {props: [{kind: a, density: 1, biomes: [gras]}]} | no such biome; the nearest valid name is grass
          terrain: {props: [{kind: a, density: 400}, {kind: b, density: 400}]} | props[1].density brings the biome "grass" to more than 625
          terrain: {maxHeight: high};spawns: [{name: a, x: 0, z: 0}] | terrain.maxHeight must be a number
          levels: [{file: hal.obj}];spawns: [{name: a, x: 900, z: 0}] | no such file; the nearest valid name is hall.obj
          levels: [{file: markd.obj}];spawns: [{name: Spawn_A}];triggers: [{name: Trigger_A}] | no such file
          size: 99;levels: [{file: markd.obj}];portals: [{name: Portal_A, to: Spawn_A}] | no such file
          levels: [{file: ..\\..\\..\\hall.obj}] | leaves the game's folder
          levels: [{file: C:\\Art\\hall.obj}] | is the absolute path
          levels: [{file: "art\\hall.obj"}] | write / or use single quotes
          levels: [{file: "art\\tower.obj"}] | write / or use single quotes
          levels: [{file: "art\\unit.obj"}] | write / or use single quotes
          levels: [{file: ..}] | which is not a file
          levels: [{file: broken.obj}] | levels[0].file cannot be used: maps/a/broken.obj:1:
          levels: [{file: hall.obj, x: 999999}] | levels[0] cannot stand there
          size: 50;levels: [{file: hall.obj, x: 100}] | levels[0] lies wholly off the map
          terrain: {};levels: [{file: hill.throng}] | has a heightmap, and the map has terrain too
          levels: [{file: hill.throng}, {file: hill.throng, x: 64}] | levels[1].file has the map's second heightmap
          levels: [{file: marked.obj}, {file: marked.obj, x: 1}] | "Spawn_A", which an earlier level has too; give one of the levels a prefix
          levels: [{file: marked.obj}];spawns: [{name: spawn_a}] | needs x and z, since no level has such a marker named "spawn_a"; the nearest valid name is Spawn_A
          levels: [{file: marked.obj}, {file: hall.obj, x: -6}] | has the marker "Spawn_A", which is inside a wall
          levels: [{file: hall.obj}];spawns: [{name: a, x: 6, z: 0}] | ("a") is inside a wall
          levels: [{file: hall.obj}];spawns: [{name: a, x: 6, y: 1, z: 0}] | ("a") is inside a wall
          levels: [{file: hall.obj}];spawns: [{name: a, x: 3.9, z: 0}] | ("a") is inside a wall, or too near one
          levels: [{file: hall.obj}, {file: hall.obj, x: 100}];spawns: [{name: a, x: 50, z: 0}] | is in the void
          levels: [{file: hall.obj}, {file: hall.obj, x: 100}];objects: [{name: a, kind: a, x: 50, z: 0}] | has no ground under it
          terrain: {flatten: [{x: 0, y: 900, z: 0, radius: 5}]};spawns: [{name: a, x: 15, z: 0}] | too steep
          spawns: [{name: a, x: 501, z: 0}] | is off the map; keep x from -500 to 500 and z from -500 to 500
          spawns: [{name: a, x: 0, z: 0}, {name: a, x: 1, z: 1}] | spawns[1] ("a") has the name of an earlier spawn point
          spawns: [{name: a, x: 0, z: 0}];objects: [{name: b, kind: b, x: 0, z: 0, height: 3}] | is inside a wall
          spawns: [{name: a, x: west, z: 0}];portals: [{name: p, x: 0, z: 0, to: a}] | spawns[0].x must be a number
          spawns: [{x: 0, z: 0}] | spawns[0].name is missing
          objects: [{name: a, kind: a, x: 0, z: 0, width: 33}] | width must be from 0.01 to 32, not 33
          triggers: [{name: t, x: 0, z: 0, closes: [gate]}] | no such object; add it under objects
          objects: [{name: a, kind: a, x: 9, z: 9}];triggers: [{name: t, x: 0, z: 0, opens: [a], closes: [a]}] | which it opens too
          portals: [{name: p, x: 9, z: 9}] | portals[0] leads nowhere
          spawns: [{name: town, x: 0, z: 0}];portals: [{name: p, x: 9, z: 9, to: twon}] | no such spawn point; the nearest valid name is town
          spawns: [{name: a, x: 0, z: 0}, {name: b, x: 9, z: 5, radius: 3}];portals: [{name: p, x: 9, z: 9, to: b}] | portals[0].to leads into the portal "p"
          spawns: [{name: a, x: 0, z: 0}, {name: b, x: 9, z: 9}];portals: [{name: p, x: 0, z: 0, to: b}] | puts new characters in the portal "p"
          """)
  void namesTheCause(String keys, String fault) throws IOException {
    game.withLevel("hall.obj", HALL)
        .withLevel("marked.obj", FLOOR + "o Spawn_A\nv 0 0 0")
        .withLevel("broken.obj", "f 1 2 3")
        .withHeightmap("hill.throng", 33, 2_000, 0)
        .withMap(keys.replace(';', '\n'));

    assertThat(game.faults())
        .singleElement()
        .asString()
        .startsWith("maps/a/map.yaml:")
        .contains(fault);
  }

  @Test
  void oneFaultHidesNoOther() throws IOException {
    game.withLevel("hall.obj", HALL)
        .withMap(
            """
            chunks: {maxActive: 1}
            levels:
              - {file: hall.obj, facng: 0}
              - {file: cellar.obj}
            spawns:
              - just text
              - {name: a, x: 6, z: 0, radius: -1}
            objects:
              - {name: gate, x: 0, z: 9}
            triggers:
              - name: plate
                x: 0
                z: 5
                opens:
                  - gate
                  - gait
            portals:
              - {name: plate, x: -9, z: -9}
            """)
        .write("game.yaml", GAME + "startMap: b\nviewDistance: far");

    assertThat(String.join("\n", game.faults()))
        .hasLineCount(12)
        .containsSubsequence(
            "game.yaml:3: startMap is \"b\", but maps has no such folder",
            "game.yaml:4: viewDistance must be a number",
            "map.yaml:2: chunks.maxActive must be from 16",
            "map.yaml:4: unknown key \"levels[0].facng\"; the nearest valid name is facing",
            "map.yaml:5: levels[1].file is \"cellar.obj\", but there is no such file",
            "map.yaml:7: spawns[0] must hold keys",
            "map.yaml:8: spawns[1].radius must be from 0",
            "map.yaml:8: spawns[1] (\"a\") is inside a wall",
            "map.yaml:10: objects[0].kind is missing",
            "map.yaml:17: triggers[0].opens[1] is \"gait\"",
            "map.yaml:19: portals[0] (\"plate\") has the name of an earlier trigger or portal",
            "map.yaml:19: portals[0] leads nowhere");
  }

  @Test
  void repeatedNameIsReportedBesideAnotherFaultOfItsEntry() throws IOException {
    game.withMap("objects: [{name: a, kind: a, x: 9, z: 9}, {name: a, kind: a, x: west, z: 0}]");

    assertThat(String.join("\n", game.faults()))
        .hasLineCount(2)
        .contains("objects[1].x must be a number", "has the name of an earlier object");
  }

  @Test
  void secondHeightmapIsDroppedAsItLoadsAndTakesNoneOfTheMapsRoom() throws Exception {
    String markers =
        IntStream.range(0, 6_000).mapToObj("o Trigger%d\nv 0 0 0\n"::formatted).collect(joining());
    game.withHeightmap("first.throng", 33, 2_000, 0)
        .withLevel("marked.obj", FLOOR + markers)
        .withMap("levels: [{file: first.throng}, {file: second.throng}, {file: marked.obj}]");
    Level first = Importer.load(game.root().resolve("maps/a/first.throng"));
    Level marked = Importer.load(game.root().resolve("maps/a/marked.obj"));
    LevelFile.write(
        new Level(first.heightfield(), Triangles.NONE, marked.markers()),
        Files.newOutputStream(game.write("maps/a/second.throng", "")),
        _ -> {});

    assertThat(game.faults()).singleElement().asString().contains("levels[1]", "second heightmap");
  }

  @Test
  void anyMixOfOddValuesGivesFaultsOrAMapWhoseChunksCanBeMade() throws Exception {
    String keys =
        """
        size: 90
        chunks: {size: 16, viewDistance: 99}
        water: {level: 1}
        terrain:
          {scale: 99, maxHeight: 9, spacing: 4, props: [{kind: a, density: 99, radius: 1}],
           flatten: [{x: 1, y: 2, z: 1, to: {x: 3, z: 3}, radius: 9, blend: 1}]}
        levels: [{file: hall.obj, x: 1, y: 2, z: 1, facing: 9}]
        spawns: [{name: a, x: 1, y: 2, z: 1, radius: 1}]
        objects: [{name: a, kind: a, x: 9, y: 2, z: 19, width: 1, height: 1}]
        triggers: [{name: a, x: 1, y: 1, z: 1, height: 1, depth: 1, opens: [a]}]
        portals: [{name: b, x: 19, z: 19, width: 1, to: a}]
        """;
    String[] odd =
        "0 -1 0.0001 0.01 32 2000 6000 -6000 1e6 -1e6 2e6 1e99 ~ [] {} [[]] a ''".split(" ", -1);
    var random = new SplittableRandom(3);
    game.withLevel("hall.obj", HALL);
    int playable = 0;
    for (int round = 0; round < 150; round++) {
      String mutant =
          Pattern.compile("(?<=: )\\w+")
              .matcher(keys)
              .replaceAll(
                  value ->
                      random.nextInt(20) == 0 ? odd[random.nextInt(odd.length)] : value.group());
      if (game.withMap(mutant).faults().isEmpty()) {
        GameMap map = game.map();
        Position start = map.spawns().getFirst().centre();
        ChunkKey key = map.layout().chunkAt(start.x(), start.z());
        assertThat(map.chunks().make(key).terrain()).as(mutant).isNotNull();
        playable++;
      }
    }
    assertThat(playable).isBetween(15, 135);
  }

  @Test
  void placeThatItSuggestsIsFree() throws IOException {
    String keys = "levels: [{file: hall.obj}]\nspawns: [{name: a, %s}]";
    game.withLevel("hall.obj", HALL).withMap(keys.formatted("x: 5, z: 0"));

    Matcher advice = Pattern.compile("there is room at (.*)").matcher(game.faults().getFirst());

    assertThat(advice.find()).isTrue();
    assertThat(game.withMap(keys.formatted(advice.group(1))).faults()).isEmpty();
  }

  @Test
  void deepWaterIsAFaultOnlyForThoseWhoCannotSwim() throws IOException {
    game.withMap("water: {level: 3}\nspawns: [{name: a, x: 0, z: 0}]");
    assertThat(game.faults()).isEmpty();

    game.write("game.yaml", GAME + "movement: {swimSpeed: 0}");
    assertThat(game.faults()).singleElement().asString().contains("is in deep water");
  }

  @Test
  void chunkHoldsOnlySoManyObjects() throws IOException {
    String crates =
        IntStream.range(0, 64)
            .mapToObj(i -> "  - {name: c%d, kind: crate, x: 20, z: 20}\n".formatted(i))
            .collect(joining("", "objects:\n", ""));
    assertThat(game.withMap(crates).faults()).isEmpty();

    // It stands in the next chunk, but reaches into this one's margin.
    game.withMap(crates + "  - {name: last, kind: crate, x: 66, z: 20}");
    assertThat(game.faults())
        .singleElement()
        .asString()
        .contains("(\"last\") is one more than the 64");
  }

  @Test
  void levelsTogetherHoldOnlySoManyMarkers() throws IOException {
    String markers =
        IntStream.range(0, 6_000).mapToObj("o Trigger%d\nv 0 0 0\n"::formatted).collect(joining());
    game.withLevel("a.obj", FLOOR + markers)
        .withMap("levels: [{file: a.obj}, {file: a.obj, prefix: b}]");

    assertThat(game.faults())
        .singleElement()
        .asString()
        .contains("levels[1] brings the map to more");
  }

  @Test
  void detailedLevelGetsSmallerChunksUnlessTheirSizeIsGiven() throws Exception {
    game.withHeightmap("fine.throng", 1_100, 50, 0).withMap("levels: [{file: fine.throng}]");
    assertThat(game.map().layout().chunkMm()).isEqualTo(32_000);

    game.withMap("levels: [{file: fine.throng}]\nchunks: {size: 64}");
    assertThat(game.faults()).singleElement().asString().contains("lower chunks.size");
  }

  @Test
  void levelThatNoChunkCanHoldCanStillBeDescribed() throws Exception {
    game.withLevel("statue.obj", "v 0 0 0\nv 0 0 1\nv 1 0 0\n" + "f 1 2 3\n".repeat(60_001))
        .withMap("levels: [{file: statue.obj}]");

    MapFolder read = MapFolder.read(game.root().resolve("maps/a"));

    assertThat(game.faults()).singleElement().asString().contains("too detailed", "simpler mesh");
    assertThat(read.triangleCount()).isEqualTo(60_001);
    assertThatThrownBy(() -> read.map().chunks().make(new ChunkKey(0, 0)))
        .hasMessageContaining("too detailed");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "other systems cannot hold both names")
  void namesThatDifferOnlyInCaseAreNotGuessedAt() throws IOException {
    game.withLevel("Hall.obj", HALL).withLevel("HALL.obj", FLOOR);
    assertThat(game.withMap("levels: [{file: hall.obj}]").faults())
        .singleElement()
        .asString()
        .contains("could mean any of [HALL.obj, Hall.obj]");
    assertThat(game.withMap("levels: [{file: Hall.obj}]").faults()).isEmpty();

    game.write("maps/A/map.yaml", "version: 1");
    assertThat(game.faults()).singleElement().asString().contains("would take this map for maps/A");
  }
}
