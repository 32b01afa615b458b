package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.map.ChunkLimits;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.MovementRules.Mode;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Moving about a map that has a shape. */
class TerrainTests {
  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("throng.seeds", 8));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void randomWalksNeedNoCorrection(int seed) {
    var realm =
        TestRealm.seeded(
            seed,
            plan -> {
              plan.map = Vale.withoutTriggers();
              plan.weather = Weather.JITTERY;
              plan.mode = seed % 2 == 0 ? Mode.INPUT : Mode.VALIDATED;
            });
    for (int i = 0; i < 24; i++) {
      Position start = i < 12 ? Habits.anywhere(realm, 8) : Habits.anywhere(realm, 200);
      Habits.wander(realm, realm.connect("p" + i, start));
    }
    realm.await("all enter", 10, () -> realm.players.stream().allMatch(Player::isPlaying));
    var gaits = EnumSet.noneOf(Gait.class);
    for (int tenth = 0; tenth < 900; tenth++) {
      realm.run(0.1);
      realm.players.forEach(player -> gaits.add(player.core.avatar().gait()));
    }
    realm.players.forEach(Player::stop);
    realm.run(4);

    assertThat(gaits).isEqualTo(EnumSet.complementOf(EnumSet.of(Gait.DEAD)));
    assertThat(realm.players)
        .allSatisfy(
            player ->
                assertThat(player.corrections())
                    .as("%s at %s", player, player.position())
                    .isZero());
    realm.awaitViews(10);
  }

  @ParameterizedTest
  @EnumSource
  void watcherSeesOneOnTheBridgeAndOneBeneathIt(Mode mode) {
    var realm = vale(mode);
    Player above = realm.join("above", at(-2, 10));
    Player below = realm.join("below", at(14, -2));
    Player watcher = realm.join("watcher", at(0, 0));
    above.moveTo(new Position(14_000, 3_000, 10_000));
    below.moveTo(at(14, 10));
    realm.run(7);

    assertThat(watcher.viewOf(above).position().y()).isEqualTo(3_000);
    assertThat(watcher.viewOf(below).position().y()).isZero();
    assertThat(above.position().horizontalDistanceMm(below.position())).isLessThan(120);
    assertThat(above.corrections() + below.corrections()).isZero();

    above.leave();
    below.leave();
    realm.run(1);
    assertThat(realm.logInAgain(above).position().y()).isEqualTo(3_000);
    assertThat(realm.logInAgain(below).position().y()).isZero();
  }

  @Test
  void reportsCannotPassWallOrChangeFloors() {
    var realm = vale(Mode.VALIDATED);
    assertRefused(realm, at(9.5, -10), at(10.5, -10));
    assertRefused(realm, at(14, 10), new Position(14_000, 3_000, 10_000));
    assertRefused(realm, new Position(14_000, 3_000, 10_000), at(14, 10));
    assertRefused(realm, at(14, 7), new Position(14_000, 3_000, 8_500));
  }

  @Test
  void reportsMayBrushWallThatStepsKeepOff() {
    var realm = vale(Mode.VALIDATED);
    Player player = realm.join("thin", at(9, -10));
    for (Position to : List.of(at(9.65, -10), at(9.67, -9), at(9.67, -8))) {
      player.core.avatar().report(to, 0, Gait.WALK);
      realm.run(0.5);
    }
    assertThat(player.corrections()).isZero();
  }

  @Test
  void characterWhosePlaceHasBecomeSolidIsPutBesideIt() {
    var realm = vale(Mode.INPUT);
    Position inTree = new Position(60_000, Vale.height(60_000, 48_000), 48_000);
    assertThat(realm.join("tree", inTree).position().horizontalDistanceMm(inTree))
        .isBetween(690.0, 6_000.0);

    Position buried = new Position(106_000, -50_000, 96_000);
    assertThat(realm.join("buried", buried).position())
        .isEqualTo(new Position(106_000, Vale.height(106_000, 96_000), 96_000));
  }

  @Test
  void slowChunksDelayStepsAndCorrectNobody() {
    var realm = TestRealm.seeded(3, plan -> plan.map = Vale.map());
    realm.chunkMs = 150;
    Player player = realm.join("runner", at(-1, 20));
    player.runEast();
    realm.run(8);
    assertThat(player.position().x()).isGreaterThan(20_000);
    assertThat(player.corrections()).isZero();
  }

  @Test
  void chunksFollowPlayersAndAreEvictedBehindThem() {
    var realm = vale(Mode.INPUT);
    Player player = realm.join("traveller", at(1, 1));
    realm.run(1);
    assertThat(realm.gauge("chunks.active")).isEqualTo(9);

    realm.teleport(player, Vale.FAR_AWAY);
    realm.run(2);
    assertThat(player.position().x()).isEqualTo(Vale.FAR_AWAY.x());
    assertThat(realm.gauge("chunks.active")).isEqualTo(18);
    assertThat(player.chunks().at(0, 0)).isNull();
    assertThat(player.chunks().size()).isEqualTo(25);

    player.leave();
    realm.run(12);
    assertThat(realm.gauge("chunks.active")).isEqualTo(9);
  }

  @Test
  void atTheLimitChunksUnderfootComeFirstAndTheRestIsSolid() {
    var realm =
        TestRealm.seeded(4, plan -> plan.map = Vale.map(new ChunkLimits(64_000, 64_000, 16)));
    Player runner = realm.join("runner", at(-25, 20));
    var others = new ArrayList<Player>();
    for (int i = 1; i <= 8; i++) {
      others.add(realm.join("far" + i, at(16 + 320 * i, 16)));
    }
    runner.runEast();
    realm.run(10);
    runner.stop();
    assertThat(runner.position().x()).isGreaterThan(20_000);
    assertThat(runner.corrections()).isZero();
    assertThat(realm.gauge("chunks.active")).isEqualTo(16);
    assertThat(realm.gauge("chunks.refused")).isPositive();

    for (int i = 9; i <= 20; i++) {
      others.add(realm.connect("far" + i, at(16 + 320 * i, 16)));
    }
    realm.run(8);
    assertThat(realm.gauge("chunks.active")).isEqualTo(16);
    assertThat(others).filteredOn(Player::isPlaying).hasSizeBetween(14, 15);
    assertThat(realm.disconnects("realm_full")).isGreaterThanOrEqualTo(5);
  }

  @Test
  void steeringEndsJourney() {
    var realm = vale(Mode.INPUT);
    Player player = realm.join("walker", at(0, 0));
    var first = player.moveTo(at(0, -20));
    realm.run(1);
    var second = player.moveTo(at(3, 3));
    realm.run(3);
    assertThat(first).containsExactly(false);
    assertThat(second).containsExactly(true);
    assertThat(player.position().horizontalDistanceMm(at(3, 3))).isLessThanOrEqualTo(60);

    var third = player.moveTo(at(25, 3));
    realm.run(1);
    player.steer(Step.idle(0));
    Position stopped = player.position();
    realm.run(1);
    assertThat(third).containsExactly(false);
    assertThat(player.position()).isEqualTo(stopped);
  }

  private static void assertRefused(TestRealm realm, Position from, Position to) {
    Player cheat = realm.join("cheat", from);
    Position start = cheat.position();
    realm.run(1);
    cheat.core.avatar().report(to, 0, Gait.RUN);
    realm.run(1);
    assertThat(cheat.position()).as("from %s to %s", from, to).isEqualTo(start);
  }

  private static TestRealm vale(Mode mode) {
    return TestRealm.seeded(
        1,
        plan -> {
          plan.map = Vale.map();
          plan.mode = mode;
        });
  }
}
