package dev.throng.content.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.throng.content.document.DocumentException;
import dev.throng.content.level.Heightfield.Axis;
import dev.throng.content.level.Heightfield.Diagonal;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.Mesh;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LevelTests {
  private static final Bounds ALL = Bounds.square(100_000_000);

  @TempDir Path folder;
  private final Random random = new Random(5);

  private Position near(Position middle, int withinMm) {
    return new Position(
        middle.x() + random.nextInt(-withinMm, withinMm),
        middle.y() + random.nextInt(-withinMm, withinMm),
        middle.z() + random.nextInt(-withinMm, withinMm));
  }

  /** Small triangles, scattered about the origin, whose colours are their numbers. */
  private Triangles scattered(int count, int withinMm) {
    Triangles.Builder triangles = new Triangles.Builder();
    for (int i = 0; i < count; i++) {
      Position middle = near(new Position(0, 0, 0), withinMm);
      triangles.add(near(middle, 2_000), near(middle, 2_000), near(middle, 2_000), i);
    }
    return triangles.build();
  }

  private Level everything() {
    return new Level(
        Optional.of(
            new Heightfield(
                new Axis(-3_000.25, 1_333.3, 7),
                new Axis(500, 2_000, 4),
                Diagonal.ANTI,
                random.ints(28, -2_000, 2_000).toArray())),
        scattered(3, 9_000),
        List.of(
            new Marker(
                Marker.Kind.PORTAL,
                "Pörtal",
                new Position(0, 2, 1_000),
                300,
                new Marker.Size(4, 5, 6))));
  }

  private static Level of(Triangles triangles) {
    return new Level(Optional.empty(), triangles, List.of());
  }

  private static byte[] baked(Level level) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    LevelFile.write(level, bytes, _ -> {});
    return bytes.toByteArray();
  }

  private Level read(byte[] bytes) throws IOException, DocumentException {
    return LevelFile.read(Files.write(folder.resolve(LevelFile.NAME), bytes));
  }

  @Test
  void bakedFileHoldsEverything() throws Exception {
    for (Level level : List.of(everything(), of(scattered(4_000, 900_000)))) {
      assertThat(read(baked(level))).usingRecursiveComparison().isEqualTo(level);
    }
  }

  @Test
  void noDamageToABakedFileGoesUnnoticed() throws Exception {
    byte[] sound = baked(everything());
    for (int at = 0; at < sound.length; at++) {
      byte[] cut = Arrays.copyOf(sound, at);
      assertThatThrownBy(() -> read(cut)).as("cut at " + at).isInstanceOf(DocumentException.class);

      byte[] flipped = sound.clone();
      flipped[at] ^= 1;
      if (at < 15 || at >= 22) { // Between them lie gzip's own hints and time, which mean nothing.
        assertThatThrownBy(() -> read(flipped))
            .as("flipped at " + at)
            .isInstanceOf(DocumentException.class);
      }
    }
  }

  @Test
  void newerVersionIsRefusedByName() throws Exception {
    byte[] bytes = baked(everything());
    bytes[11] = 2;

    assertThatThrownBy(() -> read(bytes))
        .hasMessageContaining("format version 2")
        .hasMessageContaining("upgrade");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 90, 180, -90})
  void placingCarriesTheTerrainAlong(int degrees) {
    Level level = everything();
    Position offset = new Position(70_000, 5_000, -9_000);
    var before = new Cutter(level).heights(ALL).orElseThrow();
    var after = new Cutter(level.placed(offset, degrees)).heights(ALL).orElseThrow();

    for (int i = 0; i < 200; i++) {
      int x = random.nextInt(-2_990, 4_990);
      int z = random.nextInt(510, 6_490);
      Position moved = new Placement(offset, degrees).of(x, before.heightAt(x, z), z);
      assertThat(after.heightAt(moved.x(), moved.z())).isCloseTo(moved.y(), within(8));
    }
  }

  @Test
  void facingTurnsPlusZTowardsPlusX() {
    Level level = everything();

    Marker marker = level.placed(new Position(10, 20, 30), 90).markers().getFirst();

    assertThat(marker.position()).isEqualTo(new Position(1_010, 22, 30));
    assertThat(marker.facingDegrees()).isEqualTo(30);
    assertThatThrownBy(() -> level.placed(new Position(0, 0, 0), 45)).hasMessageContaining("90");
    assertThatThrownBy(() -> level.placed(new Position(0, 8_000_000, 0), 0))
        .hasMessageContaining("the world ends");
  }

  @Test
  void cutterFindsJustTheTrianglesThatTouch() {
    Triangles all = scattered(5_000, 200_000);
    Cutter cutter = new Cutter(of(all));
    Mesh whole = new Mesh(all.corners, all.colours);
    for (int i = 0; i < 100; i++) {
      Position at = near(new Position(0, 0, 0), 220_000);
      var area = new Bounds(at.x(), at.z(), at.x() + 40_000, at.z() + 9_000);

      Triangles found = cutter.triangles(area);

      assertThat(found.colours)
          .isEqualTo(
              IntStream.range(0, all.count()).filter(t -> whole.bounds(t).touches(area)).toArray());
    }
  }

  @Test
  void longTrianglesAreCutWithoutCracks() {
    for (int round = 0; round < 6; round++) {
      List<Position> p =
          IntStream.range(0, 4).mapToObj(_ -> near(new Position(0, 0, 0), 500_000)).toList();
      Triangles.Builder tetrahedron = new Triangles.Builder();
      for (int[] face : new int[][] {{0, 1, 2}, {0, 3, 1}, {1, 3, 2}, {2, 3, 0}}) {
        tetrahedron.add(p.get(face[0]), p.get(face[1]), p.get(face[2]), 0);
      }
      Cutter cutter = new Cutter(of(tetrahedron.build()));

      // A mesh refuses a triangle that is too long, and in a closed one each edge has its reverse.
      Mesh mesh = cutter.mesh(ALL);
      Set<List<Position>> edges = edges(cutter.triangles(ALL));
      assertThat(mesh.size()).isGreaterThan(4);
      assertThat(edges).allMatch(edge -> edges.contains(edge.reversed()));
      assertThat(edges.containsAll(edges(cutter.triangles(new Bounds(0, 0, 64_000, 64_000)))))
          .isTrue();
    }
  }

  private static Set<List<Position>> edges(Triangles triangles) {
    List<List<Position>> edges = new ArrayList<>();
    for (int i = 0; i < 3 * triangles.count(); i++) {
      edges.add(List.of(triangles.corner(i / 3, i % 3), triangles.corner(i / 3, (i + 1) % 3)));
    }
    return new HashSet<>(edges);
  }

  @Test
  void chunksThatWouldHoldTooMuchAreFound() {
    Level crowd = of(scattered(70_000, 20_000)).placed(new Position(-96_000, 0, 160_000), 0);
    Axis fine = new Axis(0, 100, 1_100);
    Level lawn =
        new Level(
            Optional.of(new Heightfield(fine, new Axis(0, 100, 2), Diagonal.MAIN, new int[2_200])),
            Triangles.NONE,
            List.of());

    assertThat(new Cutter(crowd).overfull(new MapLayout(ALL, 64_000, false)))
        .contains(new ChunkKey(-2, 2));
    assertThat(new Cutter(crowd).overfull(new MapLayout(ALL, 16_000, false))).isEmpty();
    assertThat(new Cutter(lawn).overfull(new MapLayout(ALL, 128_000, false))).isPresent();
    assertThat(new Cutter(lawn).overfull(new MapLayout(ALL, 64_000, false))).isEmpty();
  }
}
