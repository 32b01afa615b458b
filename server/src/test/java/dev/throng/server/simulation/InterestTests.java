package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.core.view.Entity;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.wire.MovePacket;
import dev.throng.server.link.Stream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InterestTests {
  @Test
  void watcherSeesWhereRunnerStoppedDespiteLoss() {
    var realm = TestRealm.seeded(7, plan -> plan.weather = Weather.STORM);
    Player runner = realm.join("runner", at(0, 0));
    Player watcher = realm.join("watcher", at(5, 5));
    runner.runEast();
    realm.run(10);
    runner.stop();
    realm.run(15);

    assertThat(runner.position().x()).isGreaterThan(30_000);
    assertThat(watcher.viewOf(runner).position()).isEqualTo(runner.position());
  }

  @Test
  void watcherSeesAJumpRiseAndFall() {
    var realm = TestRealm.seeded(1);
    Player jumper = realm.join("jumper", at(0, 0));
    Player watcher = realm.join("watcher", at(5, 5));
    realm.run(3);
    jumper.steer(Step.of(0, 0, 0, false, true));
    jumper.stop();

    realm.await("a rise", 1, () -> watcher.viewOf(jumper).gait() == Gait.JUMP);
    realm.await("the top", 1, () -> watcher.viewOf(jumper).position().y() > 1_200);
    realm.await("a fall", 1, () -> watcher.viewOf(jumper).gait() == Gait.FALL);
    realm.awaitViews(2);
  }

  @Test
  void runnerPicksUpAndLetsGoOfThoseWhoRestAlongTheWay() {
    var realm = TestRealm.seeded(2);
    Player behind = realm.join("behind", at(-90, 0));
    Player ahead = realm.join("ahead", at(200, 0));
    Player runner = realm.join("runner", at(0, 0));
    realm.awaitViews(2);
    assertThat(runner.view().entities()).extracting(Entity::name).containsExactly(behind.name);

    runner.runEast();
    realm.run(22);
    runner.stop();
    realm.awaitViews(3);
    assertThat(runner.view().entities()).extracting(Entity::name).containsExactly(ahead.name);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void someoneTeleportedBesideAMotionlessWatcherIsSeen(boolean firstSnapshotsAreLost) {
    var realm = TestRealm.seeded(3);
    Player watcher = realm.join("watcher", at(0, 0));
    Player visitor = realm.join("visitor", at(5_000, -5_000));
    realm.run(3);
    if (firstSnapshotsAreLost) {
      watcher.line.weather = new Weather(0.999, 0, 0, 0);
      visitor.line.weather = watcher.line.weather;
    }
    realm.teleport(visitor, at(2, 0));
    realm.run(1.3);
    watcher.line.weather = Weather.CLEAN;
    visitor.line.weather = Weather.CLEAN;
    realm.run(1.5);

    assertThat(watcher.viewOf(visitor).position()).isEqualTo(at(2, 0));
    assertThat(visitor.viewOf(watcher).position()).isEqualTo(at(0, 0));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.034, 0.1, 0.2, 1.05})
  void someoneTeleportedAwayAndBackIsStillSeen(double secondsAway) {
    var realm = TestRealm.seeded(4);
    Player watcher = realm.join("watcher", at(0, 0));
    Player visitor = realm.join("visitor", at(2, 0));
    realm.run(3);
    realm.teleport(visitor, at(5_000, 0));
    realm.run(secondsAway);
    realm.teleport(visitor, at(2, 0));
    realm.run(3);

    assertThat(watcher.viewOf(visitor).position()).isEqualTo(at(2, 0));
    realm.awaitViews(0);
  }

  @Test
  void nothingOfAHiddenOrDistantPlayerIsSentEvenWhenAskedFor() {
    var realm = TestRealm.seeded(5);
    Player ghost = realm.join("ghost", at(1, 0));
    Player distant = realm.join("distant", at(300, 0));
    Player neighbour = realm.join("neighbour", at(3, 0));
    realm.hide(ghost, true);
    ghost.spin();
    distant.spin();
    realm.run(0.5);

    Puppet snoop = realm.puppet(at(0, 0));
    var move = new MovePacket();
    for (int id : new int[] {ghost.entityId(), distant.entityId(), neighbour.entityId(), 0xFFFF}) {
      move.wanted[move.wantedCount++] = id;
    }
    snoop.send(move);
    realm.run(2);
    ghost.stop();
    realm.run(3);

    assertThat(snoop.paged())
        .filteredOn(Envelope::hasEntityDescriptor)
        .extracting(message -> message.getEntityDescriptor().getName())
        .containsExactly("puppet", "neighbour");
    assertThat(snoop.paged())
        .flatMap(message -> message.getCellChanges().getRestedList())
        .extracting(resting -> resting.getId())
        .containsOnly(neighbour.entityId(), snoop.entered.getEntityId());
    assertThat(snoop.heard)
        .flatMap(message -> message.getMoveBatch().getMoversList())
        .extracting(mover -> mover.getId())
        .isSubsetOf(neighbour.entityId(), snoop.entered.getEntityId());
    assertThat(ghost.viewOf(neighbour)).isNotNull();
  }

  @Test
  void thoseWhoRestCostNothing() {
    var realm = TestRealm.seeded(6);
    Player watcher = realm.join("watcher", at(0, 0));
    realm.run(3);
    long alone = bytesPerSecond(realm, watcher, 2);
    Habits.crowd(realm, 200, 30, "extra");
    realm.run(3);
    realm.awaitViews(3);

    assertThat(bytesPerSecond(realm, watcher, 2)).isEqualTo(alone);
  }

  @ParameterizedTest
  @ValueSource(ints = {6_600, 16_000})
  void crowdKeepsToTheBudgetAndTheNearestFiftyAreAlwaysFresh(int budget) {
    var realm = TestRealm.seeded(8, plan -> plan.budgetBytesPerSecond = budget);
    List<Player> crowd = Habits.crowd(realm, 300, 30, "extra");
    Player witness = realm.join("witness", at(3, -3));
    realm.players.forEach(Player::spin);
    realm.awaitViews(10);

    assertThat(bytesPerSecond(realm, witness, 4)).isBetween(budget * 9L / 10, (long) budget);
    for (int i = 0; i < 40; i++) {
      long newest = witness.core.newestTick() + 3;
      realm.run(0.1);
      assertThat(crowd.stream().map(witness::viewOf)).allMatch(seen -> newest - seen.tick() < 60);
      assertThat(
              crowd.stream()
                  .sorted(comparingDouble(p -> p.position().horizontalDistanceMm(at(3, -3))))
                  .limit(50)
                  .map(witness::viewOf))
          .allMatch(seen -> seen.tick() == newest && seen.precise());
    }
  }

  @Test
  void aPileOnOneSpotWithTheLongestNamesArrivesWholeOnEveryTransport() {
    var realm = TestRealm.seeded(9);
    List<Player> pile = Habits.crowd(realm, 1_100, 0.01, "\uD840\uDC00".repeat(28));
    pile.subList(0, 300).forEach(Player::spin);
    for (Stream.Dialect dialect : List.of(Stream.Dialect.TCP, Stream.Dialect.WEB_SOCKET)) {
      realm.connect("by " + dialect, at(1, 1)).line.dialect = dialect;
    }
    realm.run(1);
    realm.awaitViews(20);

    assertThat(realm.players).allMatch(Player::isPlaying);
  }

  @Test
  void aFriendStaysNearBesideAPileThatIsTooLargeToSendWhole() {
    var realm = TestRealm.seeded(11);
    Habits.crowd(realm, 300, 0.01, "extra");
    Player witness = realm.join("witness", at(4, 4));
    Player friend = realm.join("friend", at(5, 5));
    realm.players.forEach(Player::spin);
    realm.run(2);

    assertThat(witness.viewOf(friend).precise()).isTrue();
    assertThat(witness.viewOf(friend).tick()).isEqualTo(witness.core.newestTick());
  }

  @Test
  void aLateWitnessOnATightBudgetLearnsABusySquareOfIdlers() {
    var realm = TestRealm.seeded(12, plan -> plan.budgetBytesPerSecond = 4_000);
    List<Player> square = Habits.crowd(realm, 1_400, 10, "");
    // The idlers' own clients would only slow the test, and their characters stay 45 s.
    square.subList(40, 1_400).forEach(idler -> idler.line.dead = true);
    for (Player fidget : square.subList(0, 40)) {
      fidget.habit =
          () ->
              fidget.steer(
                  Step.idle(
                      fidget.core.avatar().facing() + (realm.random.nextInt(50) == 0 ? 1 : 0)));
    }
    realm.run(1.5);
    Player witness = realm.join("witness", at(60, 0));

    realm.await(
        "every name",
        42,
        () ->
            witness.view().entities().stream().filter(seen -> seen.name() != null).count()
                == 1_400);
  }

  @Test
  void aThinLinkIsSentLessUntilItRecovers() {
    var realm = TestRealm.seeded(10);
    Habits.crowd(realm, 400, 30, "extra").forEach(Player::spin);
    Player witness = realm.join("witness", at(0, 0));
    realm.awaitViews(10);
    long usual = bytesPerSecond(realm, witness, 2);

    witness.line.downlinkBytesPerMs = 10;
    realm.run(10);
    assertThat(usual).isGreaterThan(18_000);
    assertThat(bytesPerSecond(realm, witness, 8)).isBetween(4_000L, 11_000L);
    assertThat(realm.gauge("throttled.clients")).isEqualTo(1);
    realm.awaitViews(0);

    witness.line.downlinkBytesPerMs = 1_000;
    realm.await("the full budget", 12, () -> realm.gauge("throttled.clients") == 0);
  }

  private static long bytesPerSecond(TestRealm realm, Player player, int seconds) {
    long before = player.line.udpBytesDown;
    realm.run(seconds);
    return (player.line.udpBytesDown - before) / seconds;
  }
}
