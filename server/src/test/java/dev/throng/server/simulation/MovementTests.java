package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.MovementRules.Mode;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Report;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.wire.MovePacket;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovementTests {
  private static final int RUN_EAST = Step.of(127, 0, 64, true, false);
  private static final int RUN_MM_PER_SECOND = 5_000;

  @Test
  void stepsAtTenTimesTheRateGainOnlyTheAllowance() {
    var realm = TestRealm.seeded(1);
    Puppet cheat = realm.puppet(at(0, 0));
    for (int i = 0; i < 100; i++) {
      cheat.sendSteps(RUN_EAST, 30);
      realm.run(0.1);
    }
    assertThat(cheat.own.getX()).isBetween(9 * RUN_MM_PER_SECOND, 11 * RUN_MM_PER_SECOND);
  }

  @Test
  void anIdleHourEarnsOnlyTheAllowance() {
    var realm = TestRealm.seeded(2);
    Player cheat = realm.join("cheat", at(0, 0));
    cheat.line.blocksUdp = true;
    realm.run(3_600);
    for (int i = 0; i < 10; i++) {
      var move = new MovePacket();
      move.firstStep = 1 + i * MovePacket.MAX_STEPS;
      move.stepCount = MovePacket.MAX_STEPS;
      Arrays.fill(move.steps, RUN_EAST);
      cheat.line.sendFrame(Puppet.frameOf(move));
    }
    realm.run(10);
    assertThat(realm.store.positionOf(cheat.characterId).x()).isBetween(4_000, 6_000);
  }

  @Test
  void smallReportsAtTenTimesTheRateGainOnlyTheAllowance() {
    var realm = TestRealm.seeded(3, plan -> plan.mode = Mode.VALIDATED);
    Puppet cheat = realm.puppet(at(0, 0));
    int x = 0;
    int correction = 0;
    for (int number = 1; number <= 1_000; number++) {
      if (cheat.own.getCorrection() != correction) {
        correction = cheat.own.getCorrection();
        x = cheat.own.getX();
      }
      x += 500;
      report(cheat, number, new Position(x, 0, 0));
      realm.run(0.01);
    }
    assertThat(cheat.own.getX()).isBetween(5 * RUN_MM_PER_SECOND, 11 * RUN_MM_PER_SECOND);
  }

  @ParameterizedTest
  @CsvSource({
    "INPUT,0.5,0", "INPUT,2,1", "INPUT,5,1",
    "VALIDATED,0.5,0", "VALIDATED,2,1", "VALIDATED,5,1"
  })
  void lagCostsNoCorrectionWithinTheAllowanceAndOneBeyond(Mode mode, double seconds, int most) {
    for (boolean serverStalls : new boolean[] {false, true}) {
      var realm = TestRealm.seeded(4, plan -> plan.mode = mode);
      Player runner = realm.join("runner", at(0, 0));
      runner.runEast();
      realm.run(3);
      if (serverStalls) {
        realm.stall(seconds);
      } else {
        runner.line.holdUplink(seconds * 1_000);
      }
      realm.run(seconds + 10);

      assertThat(runner.corrections()).as("stall: %s", serverStalls).isLessThanOrEqualTo(most);
      assertThat(runner.position().x()).isGreaterThan(12 * RUN_MM_PER_SECOND);
      assertThat(realm.gauge("connections")).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {Integer.MIN_VALUE, -1_000_000_000, 9_000_000, Integer.MAX_VALUE})
  void anAbsurdReportIsRefusedAndTheZoneRunsOn(int value) {
    var realm = TestRealm.seeded(5, plan -> plan.mode = Mode.VALIDATED);
    Player bystander = realm.join("bystander", at(1, 1));
    Puppet cheat = realm.puppet(at(0, 0));
    int number = 0;
    for (var to :
        new Position[] {
          new Position(value, 0, 0), new Position(0, value, 0), new Position(value, value, value)
        }) {
      report(cheat, ++number, to);
      realm.run(0.3);
      assertThat(cheat.own.getCorrection()).isEqualTo(number);
    }
    assertThat(bystander.view().entity(cheat.entered.getEntityId()).position().x()).isLessThan(30);
    var teleported =
        realm.presence.teleport(bystander.characterId, new Position(value, 0, 2_000_000_000));
    realm.run(0.1);
    assertThat(teleported).isCompletedWithValue(false);
  }

  @Test
  void aStoredPositionOffTheMapLoadsAtTheSpawn() {
    var realm = TestRealm.seeded(6);
    Player lost = realm.join("lost", new Position(Integer.MAX_VALUE, Integer.MIN_VALUE, 0));
    assertThat(lost.position().horizontalDistanceMm(at(0, 0))).isLessThanOrEqualTo(5_000);
    assertThat(lost.position().y()).isZero();
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void someoneWhoVanishesInMidJumpComesDown(Mode mode) {
    var realm = TestRealm.seeded(7, plan -> plan.mode = mode);
    Player jumper = realm.join("jumper", at(0, 0));
    Player watcher = realm.join("watcher", at(2, 0));
    realm.run(2);
    jumper.steer(Step.of(0, 0, 0, false, true));
    realm.run(0.3);
    jumper.line.dead = true;
    realm.run(0.5);
    assertThat(watcher.viewOf(jumper).position().y()).isGreaterThan(500);

    realm.run(3);
    assertThat(watcher.viewOf(jumper).position()).isEqualTo(at(0, 0));
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void everyCounterWrapsInAStorm(Mode mode) {
    var realm =
        TestRealm.seeded(
            8,
            plan -> {
              plan.mode = mode;
              plan.snapshotsPerSecond = 30;
            });
    Player runner = realm.join("runner", at(0, 0));
    runner.runEast();
    // Steps, reports, ticks and parts all count at 30 Hz, and so pass 65,535 together.
    realm.run((65_536 - 200) / 30.0);
    assertThat(runner.corrections()).isZero();
    runner.line.weather = Weather.STORM;
    realm.run(40);
    runner.line.weather = Weather.CLEAN;
    realm.run(20);

    int before = runner.position().x();
    realm.run(10);
    runner.stop();
    realm.run(9);
    assertThat(realm.store.positionOf(runner.characterId)).isEqualTo(runner.position());
    assertThat(runner.position().x() - before).isGreaterThan(9 * RUN_MM_PER_SECOND);
    assertThat(realm.gauge("throttled.clients")).isZero();
  }

  private static void report(Puppet puppet, int number, Position to) {
    var move = new MovePacket();
    move.report = new Report(number, puppet.own.getCorrection(), to, 0, Gait.RUN);
    puppet.send(move);
  }
}
