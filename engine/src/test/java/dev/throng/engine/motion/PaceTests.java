package dev.throng.engine.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Report;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.MapLayout;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a client that ignores a change of pace gets for it. Honest ones are in the simulation. */
class PaceTests {
  private static final int RUN_EAST = Step.of(127, 0, 64, true, false);
  private static final int ALLOWANCE = MovementRules.DEFAULT.allowanceTicks();
  private static final Pace KNOCKED_WEST = Pace.USUAL.withPush(-500, 0, 10);

  private final Walker walker =
      new Walker(
          MovementRules.DEFAULT, new ChunkMap(new MapLayout(Bounds.square(500_000), 64_000, true)));
  private final Position origin = new Position(0, 0, 0);
  private PlayerMotion motion;
  private int tick;

  @ParameterizedTest
  @EnumSource
  void aStunHoldsAtOnce(MovementRules.Mode mode) {
    start(mode);
    motion.order(Pace.of(0, true), tick);
    runEast(60);
    assertThat(motion.body.position()).isEqualTo(origin);
    assertThat(motion.body.facing()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void aSlowCannotBeIgnoredForLongerThanTheAllowance(MovementRules.Mode mode) {
    start(mode);
    motion.order(Pace.of(50, false), tick);
    runEast(10 * ALLOWANCE);
    // At full speed for one allowance, and with another in hand.
    assertThat(motion.body.x()).isBetween(5_000 * 5, 5_000 + 2_500 * 10 + 200);
  }

  @ParameterizedTest
  @EnumSource
  void aMountThatWasNeverOrderedGivesNoSpeed(MovementRules.Mode mode) {
    start(mode);
    for (int i = 0; i < 10 * ALLOWANCE; i++) {
      send(Step.atPace(RUN_EAST, i % Pace.NUMBERS), 332);
    }
    assertThat(motion.body.x()).isLessThanOrEqualTo(5_000 * 11);
  }

  @ParameterizedTest
  @EnumSource
  void aSilentClientIsKnockedBackAllTheSame(MovementRules.Mode mode) {
    start(mode);
    motion.order(KNOCKED_WEST, tick);
    IntStream.range(0, ALLOWANCE + 12).forEach(_ -> motion.advance(++tick));
    assertThat(motion.body.x()).isEqualTo(-5_000);
  }

  @ParameterizedTest
  @EnumSource
  void runningOnDoesNotEscapeAKnockback(MovementRules.Mode mode) {
    start(mode);
    motion.order(KNOCKED_WEST, tick);
    runEast(2 * ALLOWANCE);
    assertThat(motion.body.x()).isLessThanOrEqualTo(2 * 5_000 - 5_000);
  }

  @Test
  void aRootedClientCannotReportAJumpOrPlayDead() {
    start(MovementRules.Mode.VALIDATED);
    motion.order(Pace.of(0, false), tick);
    var reported = (ReportedMotion) motion;
    reported.accept(new Report(1, 0, new Position(0, 400, 0), 0, Gait.JUMP), ++tick);
    assertThat(motion.correction()).isEqualTo(1);
    reported.accept(new Report(2, 1, origin, 9, Gait.DEAD), ++tick);
    assertThat(motion.body.facing()).isEqualTo(9);
    assertThat(motion.body.gait()).isEqualTo(Gait.IDLE);
  }

  @Test
  void rockingToAndFroDoesNotPassForAKnockback() {
    start(MovementRules.Mode.VALIDATED);
    motion.order(KNOCKED_WEST, tick);
    IntStream.range(0, ALLOWANCE + 10).forEach(i -> send(0, i % 2 == 0 ? -160 : 160));
    assertThat(motion.body.x()).isLessThan(-4_000);
  }

  @Test
  void aKnockbackPaysForNoMoveAgainstIt() {
    start(MovementRules.Mode.VALIDATED);
    motion.order(Pace.USUAL.withPush(-500, 0, 60), tick);
    send(0, 25_000);
    assertThat(motion.body.position()).isEqualTo(origin);
  }

  @Test
  void goingSilentInTheAirDoesNotEscapeAKnockback() {
    start(MovementRules.Mode.VALIDATED);
    motion.order(KNOCKED_WEST, tick);
    ((ReportedMotion) motion).accept(new Report(1, 0, new Position(0, 400, 0), 0, Gait.JUMP), tick);
    IntStream.range(0, ALLOWANCE + 12).forEach(_ -> motion.advance(++tick));
    assertThat(motion.body.position()).isEqualTo(new Position(-5_000, 0, 0));
  }

  @Test
  void aKnockbackDoesNotLetTheStunnedWalk() {
    start(MovementRules.Mode.VALIDATED);
    motion.order(Pace.of(0, true).withPush(-500, 0, 10), tick);
    IntStream.range(0, 10).forEach(_ -> send(0, -500));
    runEast(20);
    assertThat(motion.body.x()).isEqualTo(-5_000);
  }

  @Test
  void aRunnerWhoIsStunnedAndKnockedBackIsNotCorrectedOnTheWay() {
    start(MovementRules.Mode.VALIDATED);
    motion.order(Pace.of(0, true).withPush(-500, 0, 10), tick);
    for (int x : new int[] {500, 1_000, -500, -2_000, -3_500, -4_000}) {
      var report = new Report(++tick, 0, new Position(x, 0, 0), 64, Gait.RUN);
      ((ReportedMotion) motion).accept(report, tick);
    }
    IntStream.range(0, 2 * ALLOWANCE).forEach(_ -> motion.advance(++tick));
    assertThat(motion.body.x()).isEqualTo(-4_000);
    assertThat(motion.correction()).isZero();
  }

  @Test
  void aPushMayRunOnAfterATeleportButNeedNot() {
    for (int stepMm : new int[] {-500, 0}) {
      start(MovementRules.Mode.VALIDATED);
      motion.order(Pace.USUAL.withPush(-500, 0, 40), tick);
      motion.place(new Position(100_000, 0, 0), 0);
      IntStream.range(0, 40).forEach(_ -> send(0, stepMm));
      IntStream.range(0, 2 * ALLOWANCE).forEach(_ -> motion.advance(++tick));
      assertThat(motion.body.x()).isEqualTo(100_000 + 40 * stepMm);
      assertThat(motion.correction()).isEqualTo(1);
    }
  }

  /**
   * A client that has stalled takes the steps that it missed at the pace that it has just heard.
   */
  @Test
  void aClientMayCatchUpAsALongRootEnds() {
    start(MovementRules.Mode.VALIDATED);
    motion.order(Pace.of(0, false), tick);
    IntStream.range(0, 2 * ALLOWANCE).forEach(_ -> motion.advance(++tick));
    motion.order(Pace.USUAL, tick);
    send(0, 4 * 166);
    assertThat(motion.correction()).isZero();
  }

  private void start(MovementRules.Mode mode) {
    motion =
        mode == MovementRules.Mode.INPUT
            ? new SteppedMotion(walker, origin, 0, 0)
            : new ReportedMotion(walker, new Reach(walker.rules(), walker.map()), origin, 0, 0);
  }

  private void runEast(int ticks) {
    IntStream.range(0, ticks).forEach(_ -> send(RUN_EAST, 166));
  }

  private void send(int step, int eastMm) {
    tick++;
    switch (motion) {
      case SteppedMotion stepped -> stepped.accept(new int[] {step}, tick);
      case ReportedMotion reported ->
          reported.accept(
              new Report(
                  tick,
                  motion.correction(),
                  new Position(motion.body.x() + eastMm, 0, 0),
                  64,
                  Gait.RUN),
              tick);
    }
    motion.advance(tick);
  }
}
