package dev.throng.protocol.movement;

import static dev.throng.protocol.movement.MovementRules.DEFAULT;
import static dev.throng.protocol.terrain.HeightGrid.Diagonal.MAIN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.Prop;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WalkerTests {
  private static final int EAST = Step.of(127, 0, 64, true, false);
  private static final int LEAP_EAST = Step.of(127, 0, 64, true, true);
  private static final int WEST = Step.of(-127, 0, 192, true, false);

  private final Body body = new Body();
  private Walker walker;

  @Test
  void noPushOutrunsTheRules() {
    bare(10_000);
    var origin = new Position(0, 0, 0);
    double longest = 0;
    for (int push = 0; push < 1 << 16; push++) {
      standAt(0, 0, 0);
      walker.advance(body, Step.of(push, push >> 8, 0, true, false));
      longest = Math.max(longest, body.position().horizontalDistanceMm(origin));
    }
    assertThat(longest).isBetween(166.0, 5_000.0 / 30);
  }

  @Test
  void arbitraryInputStaysOnTheGroundAndUnderTheHighestJump() {
    var random = new Random(5);
    bare(600);
    int highest = 0;
    for (int i = 0; i < 20_000; i++) {
      walker.advance(body, random.nextInt());
      assertThat(Bounds.square(600).contains(body.x(), body.z())).isTrue();
      assertThat(body.gait().airborne()).isEqualTo(body.y() > 0);
      highest = Math.max(highest, body.y());
    }
    assertThat(highest).isEqualTo(1_430); // 240 + 218 + ... + 20
  }

  @Test
  void stairsAreClimbedAndLedgesNeedJump() {
    enter(Scene.level().slab(1_000, 2_000, 0, 500).slab(2_000, 12_000, 0, 1_500));
    take(30, EAST);
    assertThat(body.y()).isEqualTo(500);
    assertThat(body.x()).isBetween(1_696, 1_704);
    take(1, LEAP_EAST);
    take(30, EAST);
    assertThat(body.y()).isEqualTo(1_500);
  }

  @Test
  void steepStairsWithBevelledEdgesAreWalkedUp() {
    Scene scene = Scene.level();
    for (int i = 0; i < 10; i++) {
      int x = 1_000 + 300 * i;
      scene.quad(x, 300 * i, -3_000, 100, 300, 0, 0, 0, 6_000);
      scene.quad(x + 100, 300 * (i + 1), -3_000, i < 9 ? 200 : 9_000, 0, 0, 0, 0, 6_000);
    }
    enter(scene);
    take(90, Step.of(127, 0, 64, false, false));
    assertThat(body.y()).isEqualTo(3_000);
  }

  @Test
  void slopeAtTheLimitIsClimbedAndSteeperOneIsNotEvenByJumping() {
    enter(new Scene().terrain(1_000, MAIN, (x, _) -> Math.max(0, x - 1_000)));
    take(60, EAST);
    assertThat(body.position()).isEqualTo(new Position(9_960, 8_960, 0));

    standAt(0, 0, 0);
    enter(new Scene().terrain(1_000, MAIN, (x, _) -> Math.max(0, x - 1_000) * 11 / 10));
    take(60, EAST);
    assertThat(body.y()).isZero();
    take(300, LEAP_EAST);
    assertThat(body.y()).isBetween(500, 1_430);
    take(30, WEST);
    assertThat(body.y()).isZero();
  }

  @Test
  void bodySlidesAlongSlantedWallAndStandsStillFacingIt() {
    enter(Scene.level().quad(-8_000, 0, -10_000, 20_000, 0, 20_000, 0, 3_000, 0));
    take(20, Step.of(90, -90, 96, true, false));
    Position against = body.position();
    take(20, Step.of(90, -90, 96, true, false));
    assertThat(body.position()).isEqualTo(against);
    assertThat(body.gait()).isEqualTo(Gait.IDLE);

    take(60, EAST);
    assertThat(body.z() - against.z()).isBetween(4_800, 5_100);
    assertThat((2_000 - body.x() + body.z()) / Math.sqrt(2)).isBetween(296.0, 305.0);
  }

  @Test
  void noCornerHoldsBodyThatIsPushedPastIt() {
    for (int facing = 0; facing < 256; facing++) {
      if (facing % 64 > 6 && facing % 64 < 58) {
        var box = new Box(3_000, 0, 0, facing, 2_000, 3_000, 300);
        enter(Scene.level().box(box));
        for (int z = -1_200; z <= 1_200; z += 170) {
          standAt(0, 0, z);
          take(200, EAST);
          int aim = z;
          boolean deadOn =
              IntStream.range(0, 36)
                  .anyMatch(i -> Math.abs(box.mesh(0).z(i / 3, i % 3) - aim) < 40);
          assertThat(body.x() > 6_000 || deadOn).as("facing %d, from %d", facing, z).isTrue();
        }
      }
    }
  }

  @Test
  void doorwayIsEnteredOffCentreAndNarrowGapIsNot() {
    enter(doorway(800));
    standAt(0, 0, 250);
    take(40, EAST);
    assertThat(body.x()).isGreaterThan(4_000);

    enter(doorway(550));
    standAt(0, 0, 0);
    take(40, EAST);
    assertThat(body.x()).isLessThan(2_000);
  }

  @Test
  void bridgeIsCrossedAboveAndPassedBeneath() {
    Scene scene = Scene.level().slab(5_000, 14_000, 2_200, 2_500);
    enter(scene.quad(1_000, 0, -1_000, 4_000, 2_500, 0, 0, 0, 2_000));
    take(50, EAST);
    assertThat(body.position()).isEqualTo(new Position(8_300, 2_500, 0));

    standAt(8_300, 0, -5_000);
    take(30, Step.of(0, 127, 0, true, false));
    assertThat(body.position()).isEqualTo(new Position(8_300, 0, -20));
    int highest = 0;
    for (int i = 0; i < 30; i++) {
      take(1, Step.of(0, 0, 0, false, true));
      highest = Math.max(highest, body.y());
    }
    assertThat(highest).isEqualTo(2_200 - 1_800);
  }

  @Test
  void nobodyFallsBetweenPlanksOrStepsIntoTheVoid() {
    var scene = new Scene();
    for (int x = -500; x < 5_000; x += 400) {
      scene.slab(x, x + 300, -50, 0);
    }
    enter(scene);
    for (int i = 0; i < 100; i++) {
      take(1, Step.of(127, 0, 64, false, false));
      assertThat(body.y()).isZero();
    }
    assertThat(body.x()).isBetween(5_000, 5_100);
    take(1, LEAP_EAST);
    take(30, EAST);
    assertThat(body.y()).isZero();
  }

  @Test
  void deepWaterIsSwumOrIsWall() {
    Scene shore = new Scene().terrain(1_000, MAIN, (x, _) -> -Math.max(0, x) / 2);
    shore.water = -300;
    enter(shore);
    take(30, EAST);
    int x = body.x();
    take(30, EAST);
    assertThat(body.position()).isEqualTo(new Position(x + 30 * 66, -1_500, 0));
    assertThat(body.gait()).isEqualTo(Gait.SWIM);
    take(90, WEST);
    assertThat(body.y()).isZero();

    walker = new Walker(rules(5_000, 0), shore.map());
    take(200, LEAP_EAST);
    assertThat(body.x()).isBetween(2_800, 3_000);
  }

  @Test
  void postIsWalkedRoundAndStumpIsStoodOn() {
    Scene scene = Scene.level();
    scene.props.add(new Prop(0, 2_000, 0, 200, 0, 100, 400, 5_000));
    scene.props.add(new Prop(0, 6_000, 0, -500, 0, 100, 1_000, 400));
    enter(scene);
    while (body.x() < 6_000) {
      take(1, EAST);
      assertThat(body.position().horizontalDistanceMm(new Position(2_000, 0, 200)))
          .isGreaterThan(695);
      assertThat(body.gait()).isEqualTo(Gait.RUN);
    }
    assertThat(body.y()).isEqualTo(400);
  }

  @Test
  void topSpeedSkipsNoWall() {
    walker =
        new Walker(
            rules(100_000, 0),
            Scene.level().quad(9_000, 0, -9_000, 0, 0, 18_000, 0, 3_000, 0).map());
    take(2, EAST);
    assertThat(body.x()).isEqualTo(6_666);
    take(10, EAST);
    assertThat(body.x()).isBetween(8_696, 8_704);
  }

  @Test
  void stepIntoMissingChunkIsNotTaken() {
    enter(Scene.level());
    walker.map().remove(new ChunkKey(-1, 0));
    standAt(100, 0, 0);
    assertThat(walker.advance(body, Step.of(-127, 0, 192, true, true))).isFalse();
    assertThat(body.position()).isEqualTo(new Position(100, 0, 0));
    assertThat(body.facing()).isZero();
    assertThat(walker.advance(body, EAST)).isTrue();
  }

  private static Scene doorway(int widthMm) {
    return Scene.level()
        .box(new Box(2_200, 0, 5_000 + widthMm / 2, 0, 400, 3_000, 10_000))
        .box(new Box(2_200, 0, -5_000 - widthMm / 2, 0, 400, 3_000, 10_000));
  }

  private static MovementRules rules(int runMmPerSecond, int swimMmPerSecond) {
    return new MovementRules(
        DEFAULT.mode(), 2_000, runMmPerSecond, swimMmPerSecond, 240, 22, 30, Physique.DEFAULT);
  }

  private void bare(int halfMm) {
    walker = new Walker(DEFAULT, new ChunkMap(new MapLayout(Bounds.square(halfMm), 64_000, true)));
  }

  private void enter(Scene scene) {
    walker = new Walker(DEFAULT, scene.map());
  }

  private void standAt(int x, int y, int z) {
    body.set(x, y, z, 0, 0, Gait.IDLE);
  }

  private void take(int times, int step) {
    for (int i = 0; i < times; i++) {
      assertThat(walker.advance(body, step)).isTrue();
    }
  }
}
