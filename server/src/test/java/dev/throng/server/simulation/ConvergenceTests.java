package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.movement.MovementRules.Mode;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ConvergenceTests {
  /** Set {@code -Dthrong.seeds=500} to search further. */
  static IntStream seeds() {
    return IntStream.rangeClosed(1, Integer.getInteger("throng.seeds", 8));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyViewConvergesInAStorm(int seed) {
    var realm =
        TestRealm.seeded(
            seed,
            plan -> {
              plan.weather = Weather.STORM;
              plan.mode = seed % 2 == 0 ? Mode.INPUT : Mode.VALIDATED;
              plan.snapshotsPerSecond = seed % 3 == 0 ? 30 : 10;
            });
    for (int i = 0; i < 30; i++) {
      Habits.wander(realm, realm.connect("p" + i, Habits.anywhere(realm, 120)));
    }
    for (int i = 0; i < 200; i++) {
      realm.run(realm.random.nextDouble(0.6));
      upset(realm, realm.players.get(realm.random.nextInt(realm.players.size())));
    }

    // Some rest and some never do, and the storm goes on.
    realm.players.forEach(player -> settle(realm, player));
    realm.run(3);
    realm.awaitViews(60);

    assertThat(realm.players).filteredOn(Player::isPlaying).hasSizeGreaterThan(20);
    assertThat(realm.drops("datagram_replayed")).isPositive();
    realm.assertReturnsToBaseline();
  }

  @Test
  void viewsOfACrowdConvergeInAStorm() {
    var realm = TestRealm.seeded(11, plan -> plan.weather = Weather.STORM);
    List<Player> crowd = Habits.crowd(realm, 400, 60, "extra");
    for (int i = 0; i < 8; i++) {
      realm.connect("witness" + i, Habits.anywhere(realm, 130));
    }
    realm.players.forEach(player -> Habits.wander(realm, player));
    for (int i = 0; i < 100; i++) {
      realm.run(0.1);
      upset(realm, crowd.get(realm.random.nextInt(crowd.size())));
    }

    realm.players.forEach(Player::spin);
    crowd.subList(0, 50).forEach(Player::stop);
    realm.run(3);
    realm.awaitViews(60);

    Player witness = realm.join("late", at(0, 0));
    realm.awaitViews(60);
    assertThat(witness.view().entities()).anyMatch(seen -> !seen.precise());
  }

  @ParameterizedTest
  @CsvSource({"INPUT,5", "INPUT,10", "INPUT,30", "VALIDATED,5", "VALIDATED,10", "VALIDATED,30"})
  void honestClientsAreNeverCorrectedOnALinkThatLosesNothing(Mode mode, int snapshotsPerSecond) {
    var realm =
        TestRealm.seeded(
            snapshotsPerSecond,
            plan -> {
              plan.mode = mode;
              plan.snapshotsPerSecond = snapshotsPerSecond;
            });
    for (int i = 0; i < 8; i++) {
      Player player = realm.connect("p" + i, Habits.anywhere(realm, 30));
      player.line.weather = i % 2 == 0 ? Weather.CLEAN : Weather.JITTERY;
      player.line.blocksUdp = i % 4 < 2;
      Habits.wander(realm, player);
    }
    realm.run(120);
    realm.players.forEach(Player::stop);
    realm.run(2);
    realm.awaitViews(2);

    assertThat(realm.players).allMatch(Player::isPlaying).allMatch(p -> p.corrections() == 0);
    assertThat(realm.gauge("throttled.clients")).isZero();
  }

  @Test
  void oneSeedAlwaysGivesOneStory() {
    assertThat(story(5)).isEqualTo(story(5)).isNotEqualTo(story(6));
  }

  private static List<String> story(long seed) {
    var realm = TestRealm.seeded(seed, plan -> plan.weather = Weather.STORM);
    for (int i = 0; i < 6; i++) {
      Habits.wander(realm, realm.join("p" + i, at(i, 0)));
    }
    realm.run(20);
    return realm.players.stream().map(p -> p.position() + " " + p.line.udpBytesDown).toList();
  }

  private static void settle(TestRealm realm, Player player) {
    if (realm.random.nextBoolean()) {
      player.stop();
    } else {
      player.spin();
    }
  }

  private static void upset(TestRealm realm, Player player) {
    if (!player.isPlaying()) {
      return;
    }
    switch (realm.random.nextInt(8)) {
      case 0, 1 -> realm.teleport(player, Habits.anywhere(realm, 200));
      case 2 -> realm.hide(player, !player.hidden && realm.random.nextBoolean());
      case 3 -> player.line.reset();
      case 4 -> player.line.moveTo(realm.newAddress());
      case 5 -> player.line.blocksUdp = !player.line.blocksUdp;
      case 6 -> player.line.holdUplink(realm.random.nextInt(3_000));
      default -> {
        player.leave();
        Habits.wander(realm, realm.connect(player.name + "'", Habits.anywhere(realm, 120)));
      }
    }
  }
}
