package dev.throng.content.navigation;

import static dev.throng.content.navigation.Site.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Waypoints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TileCacheTests {
  private static final int TILES = 5;
  private static final long PLENTY = 1 << 20;

  @TempDir Path folder;
  private final Site site = new Site(200);
  private final List<IOException> faults = new ArrayList<>();
  private Waypoints expected;

  @BeforeEach
  void plantATreeInTheWay() {
    site.height = (x, z) -> Math.sin(x / 7 + z / 5);
    site.tree(48, 9, 0.5, 5);
    expected = cross(site.navigator());
    assertThat(expected.points()).hasSizeGreaterThan(2);
  }

  @Test
  void nextRunReadsWhatThisOneBuilt() {
    cross(start(folder, PLENTY));
    Navigator next = start(folder, PLENTY);

    assertThat(cross(next)).isEqualTo(expected);
    assertThat(next.tilesBuilt()).isZero();
    assertThat(next.tilesRead()).isEqualTo(TILES);
    assertThat(faults).isEmpty();
  }

  @Test
  void changeToTheMapRebuildsItsTileAndToTheBodyRebuildsAll() {
    cross(start(folder, PLENTY));
    site.props.clear();
    Navigator felled = start(folder, PLENTY);
    Navigator stouter =
        start(site.with(2_000, new Physique(300, 2_500, 500, 1_005)), folder, PLENTY);

    assertThat(cross(felled).points()).hasSize(2);
    assertThat(felled.tilesBuilt()).isOne();
    assertThat(cross(stouter).complete()).isTrue();
    assertThat(stouter.tilesRead()).isZero();
  }

  @Test
  void damagedFilesCostOnlyARebuild() throws IOException {
    cross(start(folder, PLENTY));
    List<Path> files = files();
    Files.write(files.get(0), Files.readAllBytes(files.get(1)));
    Files.write(files.get(1), new byte[0]);
    Files.write(files.get(2), Arrays.copyOf(Files.readAllBytes(files.get(2)), 40));
    flip(files.get(3), 7); // Another version.
    flip(files.get(4), 60);
    Navigator next = start(folder, PLENTY);

    assertThat(cross(next)).isEqualTo(expected);
    assertThat(next.tilesBuilt()).isEqualTo(TILES);
    assertThat(cross(start(folder, PLENTY))).isEqualTo(expected);
    assertThat(faults).hasSize(TILES);
  }

  @Test
  void folderThatCannotBeWrittenCostsOnlyARebuild() throws IOException {
    Path blocked = Files.writeString(folder.resolve("a file"), "").resolve("navmesh");

    assertThat(cross(start(blocked, PLENTY))).isEqualTo(expected);
    assertThat(faults).isNotEmpty();
  }

  @Test
  void folderKeepsToItsLimitAndDropsOnlyItsOwn() throws IOException {
    Path notes = Files.write(folder.resolve("notes.txt"), new byte[50_000]);
    Path old = Files.write(folder.resolve("0".repeat(64) + ".tile.12-ab.part"), new byte[8_000]);

    assertThat(cross(start(folder, 3 * 4_096))).isEqualTo(expected);

    assertThat(files()).contains(notes).doesNotContain(old).hasSizeBetween(2, 4);
  }

  @Test
  void memoryKeepsToItsLimit() {
    Navigator roomy = site.navigator();
    cross(roomy);
    cross(roomy);
    long limit = roomy.heldBytes() / 2;
    var tight = new Navigator(site.map(), site.rules, Resolution.of(Physique.DEFAULT), limit, null);
    cross(tight);

    assertThat(cross(tight)).isEqualTo(expected);
    assertThat(tight.heldBytes()).isBetween(1L, limit);
    assertThat(tight.tilesBuilt()).isGreaterThan(TILES);
    assertThat(roomy.tilesBuilt()).isEqualTo(TILES);
  }

  private Waypoints cross(Navigator navigator) {
    return site.find(navigator, at(9, 0, 9), at(85, 0, 9));
  }

  private Navigator start(Path cache, long limit) {
    return start(site, cache, limit);
  }

  private Navigator start(Site where, Path cache, long limit) {
    var tiles = new TileFolder(cache, limit, faults::add);
    return new Navigator(
        where.map(), where.rules, Resolution.of(where.rules.physique()), PLENTY, tiles);
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  private static void flip(Path file, int at) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    bytes[at] ^= 2;
    Files.write(file, bytes);
  }
}
