package dev.throng.content;

import static dev.throng.content.TestFolder.FLOOR;
import static dev.throng.content.TestFolder.GAME;
import static dev.throng.content.TestFolder.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.engine.map.ChunkLimits;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.map.Trigger;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.MapObject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the keys of {@code map.yaml} make. */
final class MapFolderTests {
  private static final ChunkKey ORIGIN = new ChunkKey(0, 0);

  private final TestFolder game;
  private final Path folder;

  MapFolderTests(@TempDir Path root) {
    game = new TestFolder(root);
    folder = root.resolve("maps/a");
  }

  @Test
  void onlyAWrittenNullMeansNoTerrain() throws Exception {
    assertThat(game.withMap("terrain:\n  # seed: 4").map().layout().bare()).isFalse();
    assertThat(game.withMap("terrain: ~\nwater: null").map().layout().bare()).isTrue();
  }

  @Test
  void sizeAloneIsBareAndWaterIsNot() throws Exception {
    GameMap bare =
        game.withMap(
                "size: 50\nchunks: {size: 32, viewDistance: 96, preloadRadius: 40, maxActive: 20}")
            .map();

    assertThat(bare.layout()).isEqualTo(new MapLayout(Bounds.square(25_000), 32_000, true));
    assertThat(bare.limits()).isEqualTo(new ChunkLimits(96_000, 40_000, 20));

    GameMap flooded = game.withMap("water: {level: 0.5}").map();

    assertThat(flooded.layout().bare()).isFalse();
    assertThat(flooded.chunks().make(ORIGIN).water()).isEqualTo(500);
  }

  @Test
  void levelStandsInAVoidUnlessTheMapHasASize() throws Exception {
    game.withLevel("hall.obj", FLOOR).withMap("levels: [{file: hall.obj, x: 10, y: 3}]");
    MapFolder alone = MapFolder.read(folder);

    assertThat(alone.triangleCount()).isEqualTo(2);
    assertThat(alone.bounds().min()).isEqualTo(new Position(-10_000, 3_000, -20_000));
    assertThat(alone.bounds().max()).isEqualTo(new Position(30_000, 3_000, 20_000));
    assertThat(alone.map().chunks().make(ORIGIN).terrain()).isNull();

    Chunk onGround =
        game.withMap("size: 200\nlevels: [{file: hall.obj}]").map().chunks().make(ORIGIN);

    assertThat(onGround.terrain()).isNotNull();
    assertThat(onGround.scenery().mesh().size()).isEqualTo(2);
  }

  @Test
  void whatHasNoYStandsOnTheGroundOrItsPaving() throws Exception {
    GameMap map =
        game.withLevel(
                "yard.obj", box("Paving", -5, 0, -5, 5, 0.2, 5) + box("Roof", -5, 3, -5, 5, 4, 5))
            .withMap(
                """
                terrain: {flatten: [{x: 0, y: 70, z: 0, radius: 30}]}
                levels: [{file: yard.obj}]
                spawns:
                  - {name: yard, x: 1, z: 2, facing: -90, radius: 1.5}
                  - {name: roof, x: 1, y: 80, z: 2}
                objects: [{name: crate, kind: wood, x: 20, z: 0, facing: 90, height: 2}]
                triggers: [{name: wire, x: 3, z: 3, opens: [crate]}]
                """)
            .map();

    assertThat(map.spawns())
        .containsExactly(
            new Spawn("yard", new Position(1_000, 70_200, 2_000), 192, 1_500),
            new Spawn("roof", new Position(1_000, 74_000, 2_000), 0, 0));
    assertThat(map.objects())
        .containsExactly(
            new MapObject(
                "crate", "wood", new Box(20_000, 70_000, 0, 64, 1_000, 2_000, 1_000), false));
    assertThat(map.triggers())
        .containsExactly(
            new Trigger(
                "wire",
                new Box(3_000, 70_200, 3_000, 0, 2_000, 2_000, 2_000),
                List.of(new Trigger.SetOpen("crate", true))));
  }

  @Test
  void levelStandsOnAnotherLevelsHeightmap() throws Exception {
    game.withHeightmap("hill.throng", 33, 2_000, 7_000)
        .withLevel("hut.obj", box("Step", 0, 0, 0, 4, 1, 4))
        .withMap(
            """
            levels: [{file: hut.obj, x: 10, z: 10}, {file: hill.throng, y: 1}]
            spawns: [{name: hut, x: 12, y: 50, z: 12}, {name: hill, x: 30, z: 30}]
            """);

    assertThat(game.map().spawns())
        .extracting(spawn -> spawn.centre().y())
        .containsExactly(9_000, 8_000);
    assertThat(game.map().layout().bounds()).isEqualTo(new Bounds(0, 0, 64_000, 64_000));
  }

  @Test
  void entriesCompleteAndOverrideMarkersOfTheirNames() throws Exception {
    game.withLevel(
        "room.obj",
        FLOOR
            + "o Spawn_Floating\nv 1 3 0\no Spawn_Sunk\nv 2 -0.8 0\n"
            + box("Portal_Door", 9, 0, -1, 11, 3, 1)
            + box("Portal_Unused", -11, 0, -1, -9, 3, 1));
    GameMap map =
        game.withMap(
                """
                levels: [{file: room.obj}, {file: room.obj, x: 100, facing: 90, prefix: "east "}]
                spawns: [{name: east Spawn_Sunk, radius: 2}]
                portals: [{name: Portal_Door, width: 4, to: east Spawn_Sunk}]
                """)
            .map();

    var east = new Spawn("east Spawn_Sunk", new Position(100_000, 0, -2_000), 64, 2_000);
    assertThat(map.spawns())
        .hasSize(4)
        .startsWith(
            east,
            new Spawn("Spawn_Floating", new Position(1_000, 0, 0), 0, 0),
            new Spawn("Spawn_Sunk", new Position(2_000, 0, 0), 0, 0));
    assertThat(map.triggers())
        .hasSize(4)
        .startsWith(
            new Trigger(
                "Portal_Door",
                new Box(10_000, 0, 0, 0, 4_000, 3_000, 2_000),
                List.of(new Trigger.Travel(east))),
            new Trigger(
                "Portal_Unused", new Box(-10_000, 0, 0, 0, 2_000, 3_000, 2_000), List.of()));
  }

  @Test
  void mapWithNoSpawnGetsOneOnAnOpenFloor() throws Exception {
    String pillarInTheMiddle = box("Pillar", -0.5, 0, -0.5, 0.5, 9, 0.5);
    String rooms = box("West", -310, -1, -5, -300, 0, 5) + box("East", 300, 4, -5, 310, 5, 5);

    Position feet =
        game.withLevel("a.obj", pillarInTheMiddle + rooms)
            .withMap("levels: [{file: a.obj}]")
            .map()
            .spawns()
            .getFirst()
            .centre();

    assertThat(Math.abs(feet.x())).isBetween(301_000, 309_000);
    assertThat(feet.y()).isEqualTo(feet.x() < 0 ? 0 : 5_000);
  }

  @Test
  void mapWithNoSpawnGetsOneOutOfTheWater() throws Exception {
    GameMap map =
        game.withMap("water: {level: 5}\nterrain: {flatten: [{x: 0, y: 0, z: 0, radius: 100}]}")
            .map();

    assertThat(map.spawns().getFirst().centre().y()).isGreaterThanOrEqualTo(5_000);
  }

  @Test
  void mapWhereNobodyCanStandCanBeLookedAtButNotPlayed() throws Exception {
    game.withLevel("sail.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3")
        .withMap("levels: [{file: sail.obj}]");

    MapFolder read = MapFolder.read(folder);

    assertThat(read.triangleCount()).isEqualTo(1);
    assertThat(read.bounds().max()).isEqualTo(new Position(1_000, 1_000, 0));
    assertThat(read.faults()).hasSize(1);
    assertThat(game.faults()).singleElement().asString().contains("no place to stand was found");
  }

  @Test
  void takesTheRulesOfTheGameAroundIt() throws Exception {
    game.withMap("").write("game.yaml", GAME + "movement: {radius: 0.6}");
    Path alone = game.write("elsewhere/a/map.yaml", "version: 1");

    assertThat(MapFolder.read(folder).movement().physique().radiusMm()).isEqualTo(600);
    assertThat(MapFolder.read(alone).movement()).isEqualTo(MovementRules.DEFAULT);
  }

  @Test
  void refusesWhatItWouldMisread() throws Exception {
    game.withLevel("a.obj", FLOOR).withMap("sise: 30");

    assertThatThrownBy(() -> MapFolder.read(folder)).hasMessageContaining("unknown key \"sise\"");
    assertThatThrownBy(() -> MapFolder.read(game.root())).hasMessageContaining("this is a game");
    assertThatThrownBy(() -> MapFolder.read(folder.resolve("a.obj")))
        .hasMessageContaining("map import");
    assertThatThrownBy(() -> MapFolder.read(folder.resolve("b")))
        .hasMessageContaining("no such map");
  }
}
