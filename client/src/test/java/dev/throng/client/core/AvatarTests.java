package dev.throng.client.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.throng.client.core.view.View;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.OwnState;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Report;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.snapshot.Own;
import dev.throng.protocol.wire.MovePacket;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AvatarTests {
  private static final int EAST = Step.of(127, 0, 64, true, false);
  private static final int STRIDE = 166;

  private final Rig rig = new Rig(new View());

  @Test
  void agreeingServerCorrectsNothingAcrossTheWrap() {
    Avatar avatar = enter(Rig.welcome().setOwn(OwnState.newBuilder().setAck(65_530)));
    avatar.steer(EAST);
    rig.pass(1_000);
    own(3, 4, 0, 10 * STRIDE);
    assertThat(avatar.position().x()).isEqualTo(31 * STRIDE);
    assertThat(avatar.corrections()).isZero();
    assertThat(rig.nextMove().firstStep).isEqualTo(5);
  }

  @Test
  void disagreementReplaysTheRestAndIsEasedIn() {
    Avatar avatar = runEastForOneSecond();
    double drawn = avatar.poseAt(rig.nowMs).x();
    own(3, 10, 0, 5 * STRIDE);
    assertThat(avatar.position().x()).isEqualTo(26 * STRIDE);
    assertThat(avatar.corrections()).isEqualTo(1);
    assertThat(avatar.poseAt(rig.nowMs).x()).isCloseTo(drawn, within(1e-9));
    assertThat(avatar.poseAt(rig.nowMs + 1_000).x()).isCloseTo(26 * 0.166, within(0.001));
  }

  @Test
  void placementIsNotEasedAndAnOlderSnapshotCannotUndoIt() {
    Avatar avatar = runEastForOneSecond();
    own(6, 31, 1, 90_000);
    own(3, 10, 0, 10 * STRIDE);
    assertThat(avatar.poseAt(rig.nowMs).x()).isCloseTo(90, within(0.2));
    assertThat(avatar.settled()).isTrue();
  }

  @Test
  void stoppingSendsOneStillStepAndTapOfJumpIsKept() {
    Avatar avatar = runEastForOneSecond();
    avatar.steer(Step.idle(64));
    rig.pass(500);
    assertThat(rig.nextMove().stepCount).isEqualTo(32);
    avatar.steer(Step.of(0, 0, 64, false, true));
    avatar.steer(Step.idle(64));
    rig.pass(40);
    assertThat(avatar.gait()).isEqualTo(Gait.JUMP);
  }

  @Test
  void callerAtTenHertzWithJitterSendsThreeStepsEachTime() {
    enter(Rig.welcome()).steer(EAST);
    var random = new Random(8);
    for (int i = 0; i < 20; i++) {
      rig.core.advance(rig.nowMs + 100 * i + random.nextInt(15));
    }
    assertThat(rig.moves).hasSize(20);
    for (int i = 0; i < 20; i++) {
      assertThat(rig.moves.get(i).stepCount).isEqualTo(1 + 3 * i);
    }
  }

  @Test
  void longStallMakesUpLessThanTheAllowance() {
    enter(Rig.welcome()).steer(EAST);
    rig.core.advance(rig.nowMs);
    rig.core.advance(rig.nowMs + 5_000);
    assertThat(rig.moves.getLast().stepCount).isEqualTo(21);
  }

  @Test
  void reportIsRepeatedUntilAcknowledged() {
    Avatar avatar = enterValidated();
    var there = new Position(100, 0, 0);
    avatar.report(there, 64, Gait.WALK);
    assertThat(rig.nextMove().report).isEqualTo(new Report(1, 0, there, 64, Gait.WALK));
    own(3, 0, 0, 0);
    assertThat(rig.nextMove().report).isEqualTo(new Report(1, 0, there, 64, Gait.WALK));
    own(6, 1, 0, 100);
    assertThat(rig.nextMove().report).isNull();
    assertThat(avatar.corrections()).isZero();
  }

  @Test
  void refusedReportIsObeyedOnce() {
    Avatar avatar = enterValidated();
    avatar.report(new Position(99_000, 0, 0), 64, Gait.RUN);
    rig.nextMove();
    own(3, 1, 1, 40);
    assertThat(avatar.position().x()).isEqualTo(40);
    avatar.steer(EAST);
    MovePacket move = rig.nextMove();
    own(6, 1, 1, 40);
    assertThat(move.report).isEqualTo(new Report(2, 1, avatar.position(), 64, Gait.RUN));
    assertThat(avatar.corrections()).isEqualTo(1);
  }

  @Test
  void reportingInInputModeIsAnError() {
    Avatar avatar = enter(Rig.welcome());
    assertThatIllegalStateException()
        .isThrownBy(() -> avatar.report(new Position(1, 0, 0), 0, Gait.WALK));
  }

  private Avatar enter(Entered.Builder entered) {
    return rig.enter(entered).core.avatar();
  }

  private Avatar enterValidated() {
    Entered.Builder entered = Rig.welcome();
    return enter(entered.setRules(entered.getRules().toBuilder().setValidated(true)));
  }

  /** Takes 31 steps, as the first is at once. */
  private Avatar runEastForOneSecond() {
    Avatar avatar = enter(Rig.welcome());
    avatar.steer(EAST);
    rig.pass(1_000);
    return avatar;
  }

  private void own(long tick, int ack, int correction, int x) {
    rig.snapshot(tick, out -> out.own(new Own(ack, correction, x, 0, 0, 0, 64, Gait.RUN.code())));
  }
}
