package dev.throng.content.navigation;

import static dev.throng.content.navigation.Site.at;
import static dev.throng.content.navigation.Site.box;
import static dev.throng.content.navigation.Site.mm;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Waypoints;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.MapObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NavigatorTests {
  private static final Position WEST = at(-8, 0, 8);
  private static final Position EAST = at(14, 0, 8);

  private final Site site = new Site(18);

  @ParameterizedTest
  @ValueSource(ints = {0, -7_800, 999_000})
  void openGroundIsCrossedInAStraightLineHoweverFarOut(int out) {
    var plain = new Site(1_000_000);
    plain.height = (x, z) -> 20 + 6 * Math.sin(x / 9) * Math.cos(z / 11);
    Position from = at(out - 41.234, 0, out + 3.001);
    Position to = at(out + 60.5, 0, out - 55.75);

    Waypoints way = plain.find(from, to);

    assertThat(way.complete()).isTrue();
    assertThat(way.points()).hasSize(2);
    assertThat(way.points().getFirst().horizontalDistanceMm(from)).isZero();
    assertThat(way.points().getLast().horizontalDistanceMm(to)).isZero();
  }

  @Test
  void hugeMapCostsNothingUntilSearchedAndThenOnlyAStrip() {
    var huge = new Site(8_000);
    Navigator navigator = huge.navigator();
    PathSearch search = navigator.search(WEST, at(200, 0, 8), huge.index(), SearchLimits.DEFAULT);
    assertThat(huge.chunksMade).isZero();

    for (long built = 0; !search.advance(); built = navigator.tilesBuilt()) {
      assertThat(navigator.tilesBuilt() - built).isLessThanOrEqualTo(1);
    }

    assertThat(search.result().complete()).isTrue();
    assertThat(navigator.tilesBuilt()).isEqualTo(12);
  }

  @Test
  void detourLeavesTheStraightCorridor() {
    var wide = new Site(100).block(2, 0, -100, 3, 3, -40).block(2, 0, -40, 3, 3, 20);
    wide.block(2, 0, 20, 3, 3, 75);

    Waypoints way = wide.find(WEST, EAST);

    assertThat(way.complete()).isTrue();
    assertThat(way.points()).anyMatch(point -> point.z() > 75_000);
    new Hiker(wide).follow(way, true);
  }

  @ParameterizedTest
  @CsvSource({"3, 1000, 4000", "100000, 2, 4000", "100000, 1000, 100"})
  void limitGivesThePartOfTheWayThatWasFound(int nodes, int tiles, int distance) {
    var huge = new Site(8_000);
    var limits = new SearchLimits(nodes, tiles, distance * 1_000);
    Navigator navigator = huge.navigator();

    Waypoints way = navigator.search(WEST, at(3_000, 0, 8), huge.index(), limits).finish();

    assertThat(way.complete()).isFalse();
    assertThat(way.points().getLast().x()).isBetween(20_000, 92_000);
    assertThat(navigator.tilesBuilt()).isLessThan(10);
  }

  @ParameterizedTest
  @CsvSource({"1.0, 2.0, true", "0.55, 2.0, false", "1.5, 1.8, true", "1.5, 1.75, false"})
  void doorwayMustFitTheBody(double wide, double tall, boolean fits) {
    site.block(2, 0, -18, 2.3, 4, 3.07).block(2, 0, 3.07 + wide, 2.3, 4, 18);
    site.block(2, tall, 3, 2.3, 4, 5);

    assertThat(walk(WEST, EAST).complete()).isEqualTo(fits);
  }

  @Test
  void doorwayOfOneMetreIsFoundAtAnyPlaceAndAngle() {
    for (int facing = 0; facing <= 32; facing += 4) {
      var yard = new Site(9);
      double across = Math.cos(facing * Math.TAU / 256);
      double along = -Math.sin(facing * Math.TAU / 256);
      for (double off : new double[] {-15.5, 15.5}) {
        int x = mm(across * off) + 17 * facing;
        yard.add(new Box(x, 0, mm(along * off) + 5 * facing, facing, 30_000, 3_000, 300));
      }

      Waypoints way = yard.find(at(-3, 0, -7), at(4, 0, 7));

      assertThat(way.complete()).as("facing %d", facing).isTrue();
      new Hiker(yard).follow(way, true);
    }
  }

  @ParameterizedTest
  @CsvSource({"0.5, true", "0.503, false"})
  void ledgeIsClimbedUpToTheStepHeight(double rise, boolean climbed) {
    site.block(5, 0, 0, 17, rise, 17);

    assertThat(walk(WEST, at(14, rise, 8)).complete()).isEqualTo(climbed);
  }

  @Test
  void ledgeOnASlopeIsClimbedFromAboveAndNotFromBelow() {
    site.height = (x, _) -> 0.2 * x;
    site.block(4.95, 0, 0, 12, 1.459, 17);

    Waypoints way = walk(WEST, at(5.6, 1.459, 8));

    assertThat(way.complete()).isTrue();
    assertThat(way.points()).anyMatch(point -> Math.abs(point.z() - 8_000) > 7_000);
  }

  @ParameterizedTest
  @CsvSource({"3, true", "2.7, false"})
  void rampIsClimbedUpToTheSteepestSlope(double run, boolean climbed) {
    site.block(5, 0, 0, 17, 3, 17).ramp(5 - run, 0, 6, 5, 3, 10);

    assertThat(walk(WEST, at(14, 3, 8)).complete()).isEqualTo(climbed);
  }

  @Test
  void goalsOnAndUnderABridgeAreToldApart() {
    site.ramp(-4, 3, -2, 10, 3, 2).ramp(-10, 0, -2, -4, 3, 2);

    Waypoints over = walk(EAST, at(0.1, 3, 0.1));
    Waypoints under = walk(EAST, at(0.1, 0, 0.1));
    Waypoints down = walk(at(0.1, 3, 0.1), at(0.1, 0, 0.1));

    assertThat(List.of(over, under, down)).allMatch(Waypoints::complete);
    assertThat(over.points().getLast()).isEqualTo(at(0.1, 3, 0.1));
    assertThat(under.points()).containsExactly(EAST, at(0.1, 0, 0.1));
    assertThat(down.points()).anyMatch(point -> point.x() < -8_000);
  }

  @Test
  void insideOfAHollowObstacleCapturesNeitherEnd() {
    site.block(-1.5, 0, -1.5, 1.5, 5, 1.5);

    Waypoints in = walk(EAST, at(-0.5, 0, 0));
    Waypoints out = walk(at(-0.5, 0, 0), EAST);

    assertThat(in.complete()).isFalse();
    assertThat(in.points().getLast().x()).isBetween(-2_200, -1_750);
    assertThat(out.complete()).isTrue();
    assertThat(out.points().getFirst().x()).isBetween(-2_200, -1_750);
  }

  @Test
  void endsBesideAThinWallStayOnTheirOwnSide() {
    site.block(2, 0, -10, 2.02, 3, 10);

    Waypoints way = walk(at(1.7, 0, 0), at(2.1, 0, 0));

    assertThat(way.complete()).isTrue();
    assertThat(way.points()).anyMatch(point -> Math.abs(point.z()) > 10_000);
    assertThat(way.points().getLast().x()).isBetween(2_310, 2_420);
  }

  @Test
  void clickOnARoofIsGivenUpNearby() {
    var huge = new Site(8_000).block(10, 0, 4, 18, 4, 12);
    Navigator navigator = huge.navigator();

    Waypoints way = huge.find(navigator, WEST, at(11, 4, 8));

    assertThat(way.complete()).isFalse();
    assertThat(way.points().getLast().horizontalDistanceMm(at(9.6, 0, 8))).isLessThan(300);
    assertThat(navigator.tilesBuilt()).isLessThan(30);
  }

  @Test
  void endsOffTheMapAreNeverComplete() {
    Waypoints way = walk(WEST, new Position(Integer.MAX_VALUE, Integer.MIN_VALUE, 8_000));

    assertThat(way.complete()).isFalse();
    assertThat(way.points().getLast().x()).isBetween(17_000, 18_000);
    assertThat(site.find(at(500, 0, 0), WEST)).isEqualTo(Waypoints.NONE);
    assertThat(site.find(WEST, WEST)).isEqualTo(new Waypoints(true, List.of(WEST)));
  }

  @Test
  void closedGateBlocksAndOnlyItsTileIsBuiltAgain() {
    site.block(4, 0, -18, 5, 3, 6).block(4, 0, 10, 5, 3, 18);
    site.objects.add(new MapObject("gate", "gate", box(4, 0, 6, 5, 3, 10), false));
    Navigator navigator = site.navigator();
    Waypoints barred = site.find(navigator, WEST, EAST);
    long built = navigator.tilesBuilt();

    site.objects.set(0, site.objects.getFirst().withOpen(true));

    assertThat(barred.complete()).isFalse();
    assertThat(barred.points().getLast().x()).isBetween(3_400, 3_710);
    assertThat(site.find(navigator, WEST, EAST).points()).containsExactly(WEST, EAST);
    assertThat(navigator.tilesBuilt()).isEqualTo(built + 1);
  }

  @Test
  void riverIsSwumUnlessABridgeIsNearOrNobodySwims() {
    var valley = new Site(45).block(-3, -0.3, 12, 9, 0.1, 15);
    valley.height = (x, _) -> Math.clamp(0.9 * Math.abs(x - 3) - 5, -3, 0);
    valley.water = mm(-0.1);
    Position west = at(-8, 0, -40);
    Position east = at(14, 0, -40);

    assertThat(gaits(valley, WEST, EAST)).doesNotContain(Gait.SWIM);
    assertThat(gaits(valley, west, east)).contains(Gait.SWIM);
    assertThat(gaits(valley.with(0, Physique.DEFAULT), west, east)).doesNotContain(Gait.SWIM);
  }

  @Test
  void wayWithTooManyCornersIsCutShort() {
    var maze = new Site(300);
    for (int x = -280; x < 280; x += 2) {
      maze.block(x, 0, x % 4 == 0 ? 2 : 5, x + 0.2, 3, x % 4 == 0 ? 7 : 10);
      maze.block(x, 0, 1.8, x + 2, 3, 2).block(x, 0, 10, x + 2, 3, 10.2);
    }
    maze.block(-140, 0, 2, -139.8, 3, 10);

    Waypoints way = maze.find(at(-139, 0, 6), at(141, 0, 6));

    assertThat(way.complete()).isFalse();
    assertThat(way.points()).hasSize(Waypoints.MAX_POINTS);
  }

  @Test
  void drawsWhatCanBeWalkedAndNotTheInsideOfABlock() {
    site.block(4, 0, 4, 14, 5, 14);
    List<Walkable> triangles = new ArrayList<>();

    site.navigator().forEachWalkable(Bounds.square(900_000), site.index(), triangles::add);

    double ground = triangles.stream().filter(t -> t.a().y() < 500).mapToDouble(this::area).sum();
    double roof = triangles.stream().filter(t -> t.a().y() > 4_500).mapToDouble(this::area).sum();
    assertThat(ground).isBetween(35.0 * 35 - 11 * 11, 36.0 * 36 - 10 * 10);
    assertThat(roof).isBetween(9.0 * 9, 10.0 * 10);
  }

  private double area(Walkable t) {
    double across =
        (double) (t.b().x() - t.a().x()) * (t.c().z() - t.a().z())
            - (double) (t.c().x() - t.a().x()) * (t.b().z() - t.a().z());
    return Math.abs(across) / 2e6;
  }

  private Waypoints walk(Position from, Position to) {
    Waypoints way = site.find(from, to);
    new Hiker(site).follow(way, true);
    return way;
  }

  private static Set<Gait> gaits(Site site, Position from, Position to) {
    Waypoints way = site.find(from, to);
    assertThat(way.complete()).isTrue();
    return new Hiker(site).follow(way, true);
  }
}
