package dev.throng.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Report;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.movement.WalkMap;
import org.junit.jupiter.api.Test;

class ReportedMotionTests {
  /** A wall half a metre thick lies to the east, and a cliff of 200 m to the west. */
  private static final WalkMap MAP =
      (x, _, _) -> x >= 2_000 && x < 2_500 ? WalkMap.SOLID : x < -2_000 ? -200_000 : 0;

  private final ReportedMotion motion =
      new ReportedMotion(MovementRules.DEFAULT, MAP, new Position(0, 0, 0), 0, 0);
  private int tick;

  @Test
  void aWallIsNotCrossedBetweenTwoReports() {
    report(1_900, 0, Gait.RUN);
    report(2_600, 0, Gait.RUN);
    assertThat(motion.body.x()).isEqualTo(1_900);
    assertThat(motion.correction()).isEqualTo(1);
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
      honest.advance(Step.of(-127, 0, 0, true, true), MovementRules.DEFAULT, MAP);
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
    motion.place(new Position(0, 0, 500));
    motion.accept(new Report(9, 0, new Position(0, 0, 600), 0, Gait.RUN), 1);
    assertThat(motion.body.z()).isEqualTo(500);
    assertThat(motion.ack()).isEqualTo(9);
    assertThat(motion.correction()).isEqualTo(1);
  }

  private void report(int x, int y, Gait gait) {
    tick++;
    motion.accept(new Report(tick, motion.correction(), new Position(x, y, 0), 0, gait), tick);
    motion.advance(tick);
  }
}
