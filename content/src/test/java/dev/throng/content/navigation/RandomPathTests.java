package dev.throng.content.navigation;

import static dev.throng.content.navigation.Site.at;
import static dev.throng.content.navigation.Site.mm;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.physics.Footing;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Waypoints;
import dev.throng.protocol.terrain.Box;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the navmesh promises, the step can walk. {@code -Dthrong.seeds=100} searches further. */
class RandomPathTests {
  private static final int PATHS = 60;
  private static final List<Physique> PHYSIQUES =
      List.of(
          Physique.DEFAULT,
          Physique.DEFAULT,
          new Physique(600, 2_000, 900, Physique.perMille(45)),
          new Physique(250, 1_400, 350, Physique.perMille(50)));

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("throng.seeds", 4));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyPathCanBeWalked(long seed) {
    var random = new SplittableRandom(seed);
    boolean swims = seed % 3 != 1;
    Site site = village(random).with(swims ? 2_000 : 0, PHYSIQUES.get((int) (seed % 4)));
    var hiker = new Hiker(site);
    var footing = new Footing(hiker.walker);
    Navigator navigator = site.navigator();
    Set<Gait> gaits = EnumSet.noneOf(Gait.class);
    int complete = 0;

    for (int i = 0; i < PATHS; i++) {
      Position to = somewhere(random, footing);
      Waypoints way = site.find(navigator, somewhere(random, footing), to);
      if (!way.points().isEmpty()) {
        gaits.addAll(hiker.follow(way, i % 4 != 0));
      }
      if (way.complete()) {
        assertThat(way.points().getLast().horizontalDistanceMm(to)).isLessThan(100);
        complete++;
      }
    }

    assertThat(complete).isGreaterThan(PATHS / 2);
    assertThat(gaits.contains(Gait.SWIM)).isEqualTo(swims);
  }

  /** Half are in the middle, where the buildings are, and half are dropped from above. */
  private static Position somewhere(SplittableRandom random, Footing footing) {
    Optional<Position> found = Optional.empty();
    while (found.isEmpty()) {
      double reach = random.nextBoolean() ? 16 : 44;
      double y = random.nextBoolean() ? -5 : 5;
      found =
          footing.comfortablyAt(
              at(random.nextDouble(-reach, reach), y, random.nextDouble(-reach, reach)));
    }
    return found.get();
  }

  /** A level square among wooded hills, with a river along Z under a bridge. */
  private static Site village(SplittableRandom random) {
    var site = new Site(45);
    double phase = random.nextDouble(100);
    site.height =
        (x, z) -> {
          double wild = Math.clamp((Math.max(Math.abs(x), Math.abs(z)) - 18) / 10, 0, 1);
          double hills = 2.5 + 3 * Math.sin(x / 4 + phase) * Math.cos(z / 5 - phase);
          return Math.min(wild * hills, Math.max(-3, 0.7 * Math.abs(x - 9) - 3.5));
        };
    site.water = mm(-0.5);
    double shift = random.nextDouble(0.15);
    site.block(3, 2.7, -12 + shift, 15, 3, -9 + shift);
    site.ramp(-1 - random.nextDouble(3), 0, -12 + shift, 3, 3, -9 + shift);
    for (int step = 0; step < 9; step++) {
      site.block(15 + 0.35 * step, -1, -12, 15.35 + 0.35 * step, 2.7 - 0.3 * step, -9);
    }
    house(site, -15 + shift, 2 + random.nextDouble(), 1.6 + random.nextDouble(0.5));
    for (int i = 0; i < 14; i++) {
      site.add(
          new Box(
              mm(random.nextDouble(-17, 1)),
              0,
              mm(random.nextDouble(-18, -1) + (i % 2) * 8),
              random.nextInt(256),
              random.nextInt(200, 3_000),
              random.nextInt(100, 2_500),
              random.nextInt(200, 2_000)));
    }
    for (int i = 0; i < 250; i++) {
      double x = random.nextDouble(-44, 44);
      double z = random.nextDouble(-44, 44);
      if (Math.max(Math.abs(x), Math.abs(z)) > 20) {
        site.tree(x, z, random.nextDouble(0.15, 1.4), random.nextDouble(0.2, 4));
        if (i % 5 == 0) {
          int y = mm(site.height.applyAsDouble(z, x) - 2);
          site.add(
              new Box(
                  mm(z),
                  y,
                  mm(x),
                  random.nextInt(256),
                  3_000,
                  random.nextInt(2_000, 3_000),
                  2_000));
        }
      }
    }
    return site;
  }

  /** With a doorway in its south wall, and steps up to its roof. */
  private static void house(Site site, double x, double z, double door) {
    site.block(x, 0, z, x + 3, 3, z + 0.3).block(x + 3 + door, 0, z, x + 8, 3, z + 0.3);
    site.block(x + 3, 2.2, z, x + 3 + door, 3, z + 0.3);
    site.block(x, 0, z, x + 0.3, 3, z + 8).block(x + 7.7, 0, z, x + 8, 3, z + 8);
    site.block(x, 0, z + 7.7, x + 8, 3, z + 8).block(x, 3, z, x + 8, 3.2, z + 8);
    for (int step = 0; step < 16; step++) {
      site.block(x + 0.3 * step, 0, z + 8, x + 8, 0.2 * (step + 1), z + 10.5);
    }
  }
}
