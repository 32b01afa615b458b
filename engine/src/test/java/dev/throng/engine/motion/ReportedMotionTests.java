package dev.throng.engine.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Report;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.Mesh;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReportedMotionTests {
  private final Walker walker = new Walker(MovementRules.DEFAULT, ground());
  private final ReportedMotion motion =
      new ReportedMotion(
          walker, new Reach(MovementRules.DEFAULT, walker.map()), new Position(0, 0, 0), 0, 0);
  private int tick;

  @Test
  void aWallIsNotCrossedBetweenTwoReports() {
    report(1_800, 0, Gait.RUN);
    report(2_600, 0, Gait.RUN);
    assertThat(motion.body.x()).isEqualTo(1_800);
    assertThat(motion.correction()).isEqualTo(1);
  }

  @Test
  void aLostReportMayHideTheWayRoundAWallsEnd() {
    motion.place(new Position(1_700, 0, 8_800), 0);
    tick += 12;
    motion.accept(new Report(1, 1, new Position(2_800, 0, 8_800), 0, Gait.RUN), tick);
    assertThat(motion.body.x()).isEqualTo(2_800);
    motion.accept(new Report(2, 1, new Position(1_700, 0, 8_800), 0, Gait.RUN), tick + 1);
    assertThat(motion.body.x()).as("with no time to go round").isEqualTo(2_800);
  }

  @Test
  void aSlitIsNotSlippedThrough() {
    Chunk chunk = walker.map().at(0, 0);
    walker
        .map()
        .put(
            chunk.withObjects(
                Mesh.join(
                    List.of(
                        new Box(1_000, 0, 3_350, 0, 10, 4_000, 3_000).mesh(0),
                        new Box(1_000, 0, 6_650, 0, 10, 4_000, 3_000).mesh(0)))));
    motion.place(new Position(100, 0, 5_000), 0);
    for (int i = 0; i < 100; i++) {
      motion.accept(
          new Report(
              ++tick,
              motion.correction(),
              new Position(motion.body.x() + 150 - i, 0, 5_000),
              0,
              Gait.WALK),
          tick);
    }
    assertThat(motion.body.x()).isLessThan(1_000);
  }

  @Test
  void aReportWaitsForItsChunk() {
    Chunk west = walker.map().at(-1, 0);
    walker.map().remove(west.key());
    report(-300, 0, Gait.RUN);
    assertThat(motion.ack()).isZero();
    walker.map().put(west);
    motion.advance(++tick);
    assertThat(motion.body.x()).isEqualTo(-300);
    assertThat(motion.correction()).isZero();
  }

  @Test
  void aCliffIsNotScaledInOneReport() {
    motion.place(new Position(-2_500, -200_000, 0), 0);
    report(-1_500, 0, Gait.RUN);
    assertThat(motion.body.y()).isEqualTo(-200_000);
  }

  @Test
  void aSteepSlopeIsNotClimbedInManySmallOnes() {
    motion.place(new Position(10_000, 0, 0), 0);
    for (int i = 0; i < 600; i++) {
      int x = motion.body.x() + 20;
      report(x, (x - 10_000) * 6 / 5 + 40, Gait.WALK);
    }
    assertThat(motion.body.y()).isBetween(1_000, 1_750);
  }

  @Test
  void aLittleSinkingIsForgivenAndMoreIsNot() {
    report(100, -40, Gait.WALK);
    report(200, -200, Gait.WALK);
    assertThat(motion.body.position()).isEqualTo(new Position(100, 0, 0));
  }

  @Test
  void nobodyRisesAboveAJumpOrStaysAtItsTop() {
    report(0, 2_000, Gait.JUMP);
    assertThat(motion.correction()).isEqualTo(1);

    while (motion.correction() == 1 && tick < 300) {
      report(0, 1_300, Gait.IDLE);
    }
    assertThat(tick).isBetween(MovementRules.DEFAULT.allowanceTicks(), 60);
  }

  @Test
  void anHonestLeapOffACliffIsNeverCorrected() {
    var honest = new Body();
    for (int i = 0; i < 300; i++) {
      walker.advance(honest, Step.of(-127, 0, 0, true, true));
      if (i % 3 == 0) {
        report(honest.x(), honest.y(), honest.gait());
      } else {
        motion.advance(++tick);
      }
    }
    assertThat(motion.body.y()).isLessThan(-190_000);
    assertThat(motion.correction()).isZero();
  }

  @Test
  void aReportFromBeforeACorrectionIsAcknowledgedAndIgnored() {
    motion.place(new Position(0, 0, 500), 0);
    motion.accept(new Report(9, 0, new Position(0, 0, 600), 0, Gait.RUN), 1);
    assertThat(motion.body.z()).isEqualTo(500);
    assertThat(motion.ack()).isEqualTo(9);
    assertThat(motion.correction()).isEqualTo(1);
  }

  /**
   * A wall half a metre thick lies to the east, then a slope of 50 degrees; a cliff of 200 m is to
   * the west.
   */
  private static ChunkMap ground() {
    var layout = new MapLayout(Bounds.square(60_000), 64_000, false);
    int[] xs = {-60_000, -2_001, -2_000, 10_000, 60_000};
    int[] row = {-200_000, -200_000, 0, 0, 60_000};
    int[] heights = IntStream.range(0, 10).map(i -> row[i % 5]).toArray();
    var terrain =
        new HeightGrid(
            xs, new int[] {-20_000, 20_000}, heights, new byte[10], HeightGrid.Diagonal.MAIN);
    Mesh wall = new Box(2_250, 0, 0, 0, 500, 4_000, 18_000).mesh(0);
    var map = new ChunkMap(layout);
    for (ChunkKey key : layout.chunksIn(layout.bounds())) {
      map.put(new Chunk(layout, key, terrain, Chunk.DRY, wall, List.of()));
    }
    return map;
  }

  private void report(int x, int y, Gait gait) {
    tick++;
    motion.accept(new Report(tick, motion.correction(), new Position(x, y, 0), 0, gait), tick);
    motion.advance(tick);
  }
}
