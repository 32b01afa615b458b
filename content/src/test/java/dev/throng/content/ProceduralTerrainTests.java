package dev.throng.content;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.throng.engine.map.GameMap;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.Prop;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ProceduralTerrainTests {
  private static final int WATER_MM = 15_000;
  private static final Bounds MIDDLE = Bounds.square(250_000);
  private static final String LAND =
      """
      size: 2000000
      water: {level: 15}
      terrain:
        seed: 6184
        scale: 220
        maxHeight: 150
        spacing: 1.7
        biomes:
          - {name: shore, colour: "#dccb94", maxHeight: 16}
          - {name: cliff, colour: "#8f8c85", minSlope: 30}
          - {name: forest, colour: "#4f8a45", minMoisture: 0.6}
          - {name: grass, colour: "#7fb04e", maxHeight: 20}
        props:
          - {kind: oak, biomes: [forest], density: 200, radius: 0.5, height: 5, maxScale: 1.5}
          - {kind: boulder, density: 100, radius: 4, minScale: 0.5, maxScale: 2}
        flatten:
          - {x: 60, z: -70, to: {x: 130, z: -120}, radius: 12, blend: 15}
      """;

  /** A point of a grid. */
  private record Sample(int x, int z, int y, int biome) {}

  private final TestFolder game;

  ProceduralTerrainTests(@TempDir Path root) {
    game = new TestFolder(root);
  }

  /** Saved positions and placed objects depend on these. Other land needs a new format version. */
  @Test
  void seedGivesTheSameLandForEver() throws Exception {
    GameMap map = game.withMap(LAND).map();

    assertThat(
            List.of(
                new ChunkKey(0, 0),
                new ChunkKey(1, -2),
                new ChunkKey(-3, 5),
                new ChunkKey(40, -17),
                new ChunkKey(-90, 61),
                new ChunkKey(15_624, -15_625)))
        .extracting(key -> checksum(map.chunks().make(key)))
        .containsExactly("8e382be6", "db96c064", "e2dfde1b", "d77a3f86", "e3e5ae20", "6a4d465");
    assertThat(
            checksum(
                game.withMap(LAND.replace("6184", "6185")).map().chunks().make(new ChunkKey(0, 0))))
        .isNotEqualTo(checksum(map.chunks().make(new ChunkKey(0, 0))));
  }

  @Test
  void chunksOfAnySizeAgreeWhereTheyOverlapInAnyOrderOnAnyThread() throws Exception {
    Map<List<Integer>, Sample> seen = new HashMap<>();
    List<Chunk> chunks = new ArrayList<>(chunks(game.withMap(LAND).map(), MIDDLE));
    GameMap other = game.withMap(LAND + "chunks: {size: 37.5}").map();
    chunks.addAll(
        other.layout().chunksIn(MIDDLE).reversed().parallelStream()
            .map(other.chunks()::make)
            .toList());
    Set<Prop> props = props(chunks);

    for (Chunk chunk : chunks) {
      Bounds reach = chunk.square().grownBy(Chunk.MARGIN_MM);
      HeightGrid grid = requireNonNull(chunk.terrain());
      assertThat(grid.heightAt(reach.minX(), reach.minZ())).isNotEqualTo(HeightGrid.NONE);
      assertThat(grid.heightAt(reach.maxX(), reach.maxZ())).isNotEqualTo(HeightGrid.NONE);
      assertThat(samples(chunk))
          .allMatch(
              each -> seen.computeIfAbsent(List.of(each.x(), each.z()), _ -> each).equals(each));
      assertThat(chunk.scenery().props())
          .containsExactlyInAnyOrderElementsOf(
              props.stream().filter(prop -> prop.bounds().touches(reach)).toList());
    }
    assertThat(props).hasSizeGreaterThan(1_000);
  }

  @Test
  void eachPointIsOfTheFirstBiomeThatFitsOrElseTheLast() throws Exception {
    List<Sample> samples =
        chunks(game.withMap(LAND).map(), MIDDLE).stream()
            .flatMap(chunk -> samples(chunk).stream())
            .toList();

    assertThat(samples)
        .allMatch(each -> each.y() >= 0 && each.y() <= 150_000)
        .allMatch(each -> (each.biome() == 0) == (each.y() <= 16_000))
        .anyMatch(each -> each.biome() == 2)
        .anyMatch(each -> each.biome() == 3 && each.y() > 20_000);
  }

  @Test
  void flattenedGroundIsLevelAndItsSteepBankIsACliff() throws Exception {
    String mesa = "    - {x: 30, y: 60, z: 30, radius: 10, blend: 12}\n";
    GameMap map = game.withMap(LAND + mesa).map();
    List<Sample> samples = samples(map.chunks().make(new ChunkKey(0, 0)));

    assertThat(samples)
        .filteredOn(each -> Math.hypot(each.x() - 30_000, each.z() - 30_000) <= 10_000)
        .isNotEmpty()
        .allMatch(each -> each.y() == 60_000);
    assertThat(samples)
        .filteredOn(
            each -> Math.abs(Math.hypot(each.x() - 30_000, each.z() - 30_000) - 16_000) < 1_000)
        .isNotEmpty()
        .allMatch(each -> each.biome() == 1);
    assertThat(heightAt(map, 130_000, -120_000)).isEqualTo(heightAt(map, 60_000, -70_000));
  }

  @Test
  void propsStandOnDryGroundAtTheirDensityAndScale() throws Exception {
    GameMap map = game.withMap(LAND).map();
    List<Chunk> chunks = chunks(map, MIDDLE);
    List<Sample> dry =
        chunks.stream()
            .flatMap(chunk -> samples(chunk).stream())
            .filter(each -> MIDDLE.contains(each.x(), each.z()) && each.y() > WATER_MM)
            .distinct()
            .toList();
    List<Prop> props =
        props(chunks).stream().filter(prop -> MIDDLE.contains(prop.x(), prop.z())).toList();
    double forestHectares =
        dry.stream().filter(each -> each.biome() == 2).count() * 1.7 * 1.7 / 10_000;
    List<Prop> oaks = props.stream().filter(prop -> prop.kind() == 0).toList();

    assertThat(map.propKinds()).containsExactly("oak", "boulder");
    assertThat(props).allMatch(prop -> prop.y() > WATER_MM && prop.y() == heightAt(chunks, prop));
    assertThat(oaks.size() / forestHectares).isCloseTo(200, withinPercentage(10));
    assertThat(oaks)
        .allMatch(
            oak ->
                oak.radiusMm() == 5 * oak.scalePercent()
                    && oak.heightMm() == 50 * oak.scalePercent())
        .extracting(Prop::scalePercent)
        .allMatch(scale -> scale >= 100 && scale <= 150)
        .contains(100, 149);
  }

  @Test
  void propsKeepClearOfLevelsSpawnsObjectsAndPortals() throws Exception {
    game.withLevel("hall.obj", TestFolder.FLOOR)
        .withMap(
            """
            terrain: {maxHeight: 0, props: [{kind: oak, density: 625, radius: 1}]}
            levels: [{file: hall.obj}]
            spawns: [{name: a, x: 60, z: 0, radius: 10}]
            objects: [{name: b, kind: b, x: 0, z: 60, width: 14, depth: 14}]
            portals: [{name: c, x: -60, z: 0, width: 14, depth: 14, to: a}]
            """);

    assertThat(props(chunks(game.map(), Bounds.square(100_000))))
        .hasSizeGreaterThan(2_000)
        .noneMatch(prop -> prop.bounds().touches(Bounds.square(20_000)))
        .noneMatch(prop -> Math.hypot(prop.x() - 60_000, prop.z()) < 11_000)
        .noneMatch(prop -> prop.bounds().touches(new Bounds(-7_000, 53_000, 7_000, 67_000)))
        .noneMatch(prop -> prop.bounds().touches(new Bounds(-67_000, -7_000, -53_000, 7_000)));
  }

  @Test
  void extremesOfEveryRangeMakeChunksAtTheCornersOfTheWorld() throws Exception {
    for (String spacing : List.of("0.5", "32")) {
      GameMap map =
          game.withMap(
                  """
                  size: 2000000
                  chunks: {size: 128}
                  terrain:
                    seed: -9223372036854775807
                    scale: 10
                    maxHeight: 6000
                    spacing: %s
                    props: [{kind: a, density: 625, radius: 4, height: 32, minScale: 2, maxScale: 2}]
                    flatten: [{x: -1000000, y: -6000, z: 0, to: {x: 1000000, z: 0}, radius: 10000, blend: 10000}]
                  """
                      .formatted(spacing))
              .map();

      for (int edge : List.of(-Bounds.HORIZONTAL_LIMIT_MM, Bounds.HORIZONTAL_LIMIT_MM)) {
        assertThat(map.chunks().make(map.layout().chunkAt(edge, edge)).scenery().props())
            .isNotEmpty()
            .allMatch(prop -> map.layout().bounds().contains(prop.x(), prop.z()));
      }
    }
  }

  private static List<Chunk> chunks(GameMap map, Bounds area) {
    return map.layout().chunksIn(area).stream().map(map.chunks()::make).toList();
  }

  private static Set<Prop> props(List<Chunk> chunks) {
    Set<Prop> props = new HashSet<>();
    chunks.forEach(chunk -> props.addAll(chunk.scenery().props()));
    return props;
  }

  private static int heightAt(GameMap map, int x, int z) {
    return requireNonNull(map.chunks().make(map.layout().chunkAt(x, z)).terrain()).heightAt(x, z);
  }

  private static int heightAt(List<Chunk> chunks, Prop prop) {
    Chunk under =
        chunks.stream()
            .filter(chunk -> chunk.square().contains(prop.x(), prop.z()))
            .findAny()
            .orElseThrow();
    return requireNonNull(under.terrain()).heightAt(prop.x(), prop.z());
  }

  private static List<Sample> samples(Chunk chunk) {
    HeightGrid grid = requireNonNull(chunk.terrain());
    List<Sample> samples = new ArrayList<>();
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        samples.add(
            new Sample(
                grid.x(column), grid.z(row), grid.height(column, row), grid.biome(column, row)));
      }
    }
    return samples;
  }

  /** Of the content, so that it does not change with how chunks are packed. */
  private static String checksum(Chunk chunk) {
    var sum = new CRC32();
    samples(chunk).forEach(each -> add(sum, each.x(), each.z(), each.y(), each.biome()));
    for (Prop prop : chunk.scenery().props()) {
      add(sum, prop.kind(), prop.x(), prop.y(), prop.z(), prop.facing(), prop.scalePercent());
    }
    return Long.toHexString(sum.getValue());
  }

  private static void add(CRC32 sum, int... numbers) {
    ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * numbers.length);
    bytes.asIntBuffer().put(numbers);
    sum.update(bytes);
  }
}
