package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.core.view.View;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.EnterGame;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Resume;
import dev.throng.protocol.movement.Position;
import dev.throng.server.zone.Presence.Eviction;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTests {
  /** Every few milliseconds from connecting until after the character is in. */
  static IntStream momentsOfALogin() {
    return IntStream.iterate(0, ms -> ms <= 210, ms -> ms + 7);
  }

  @ParameterizedTest
  @MethodSource("momentsOfALogin")
  void ofTwoLoginsAtOnceOnlyOneSurvives(int gapMs) {
    var realm = TestRealm.seeded(gapMs);
    realm.store.claimMs = 30;
    Player watcher = realm.join("watcher", at(1, 1));
    Player first = realm.connect("twin", at(0, 0));
    realm.run(gapMs / 1e3);
    Player second = realm.connect(first.characterId, "twin", new View());
    realm.run(2);

    assertThat(List.of(first, second))
        .extracting(Player::ending)
        .containsExactlyInAnyOrder(null, Reason.LOGGED_IN_ELSEWHERE);
    assertThat(watcher.view().size()).isEqualTo(1);
    assertThat(realm.store.fencedSaves).isZero();
    realm.assertReturnsToBaseline();
  }

  @ParameterizedTest
  @MethodSource("momentsOfALogin")
  void aNewLoginTakesOverFromALinkThatWentSilent(int cutAtMs) {
    var realm = TestRealm.seeded(cutAtMs, plan -> plan.capacity = 1);
    realm.store.claimMs = 30;
    Player ghost = realm.connect("ghost", at(0, 0));
    realm.run(cutAtMs / 1e3);
    ghost.line.dead = true;
    realm.run(1);

    Player again = realm.connect(ghost.characterId, "ghost", new View());
    realm.await("the takeover", 0.5, again::isPlaying);
    assertThat(realm.presence.population("r")).isEqualTo(1);
    realm.assertReturnsToBaseline();
  }

  @Test
  void aSecondLoginStartsWhereTheFirstWasTurnedOut() {
    var realm = TestRealm.seeded(1);
    Player first = realm.join("twin", at(0, 0));
    first.runEast();
    realm.run(2);
    first.stop();
    realm.run(0.3);

    assertThat(realm.logInAgain(first).position())
        .isEqualTo(first.position())
        .isNotEqualTo(at(0, 0));
  }

  @Test
  void aSessionThatAnotherNodeHasClaimedEndsAtItsNextSave() {
    var realm = TestRealm.seeded(2);
    Player player = realm.join("twin", at(0, 0));
    realm.store.fence(player.characterId);
    player.runEast();
    realm.run(9);

    assertThat(player.ending()).isEqualTo(Reason.LOGGED_IN_ELSEWHERE);
    assertThat(realm.store.positionOf(player.characterId)).isEqualTo(at(0, 0));
    realm.assertReturnsToBaseline();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 5, 25})
  void aDroppedLinkResumesWithNothingMissed(int secondsDown) {
    var realm = TestRealm.seeded(3);
    Player player = realm.join("player", at(0, 0));
    Player leaver = realm.join("leaver", at(2, 0));
    realm.run(2);
    int entityId = player.entityId();
    player.line.dead = true;
    leaver.leave();
    Player newcomer = realm.join("newcomer", at(4, 0));
    realm.run(1.5);
    player.line.reset();
    realm.run(secondsDown);
    assertThat(newcomer.viewOf(player)).isNotNull();
    player.line.dead = false;
    realm.awaitViews(8);

    assertThat(player.isPlaying()).isTrue();
    assertThat(player.entityId()).isEqualTo(entityId);
    realm.await("UDP again", 1, player.core::usesUdp);
  }

  @Test
  void aCharacterWhoseClientNeverReturnsIsSavedAndRemoved() {
    var realm = TestRealm.seeded(4);
    Player player = realm.join("player", at(0, 0));
    Player watcher = realm.join("watcher", at(2, 0));
    realm.run(1);
    player.line.dead = true;
    realm.run(44);
    assertThat(watcher.view().size()).isEqualTo(1);
    realm.run(2);
    assertThat(watcher.view().size()).isZero();

    var late = new Puppet(realm, realm.newAddress());
    var resume = Resume.newBuilder().setMaxVersion(1);
    late.send(
        Envelope.newBuilder()
            .setResume(resume.setResumeToken(player.core.entered().getResumeToken())));
    realm.run(1);
    assertThat(late.farewell.getReason()).isEqualTo(Reason.BAD_TOKEN);
  }

  @Test
  void theStoreIsNeverMoreThanTenSecondsBehindAndTheIdleAreNotWritten() {
    var realm = TestRealm.seeded(5);
    Player runner = realm.join("runner", at(0, 0));
    runner.runEast();
    for (int second = 0; second < 30; second++) {
      realm.run(1);
      assertThat(runner.position().x() - realm.store.positionOf(runner.characterId).x())
          .isLessThan(10 * 5_000);
    }
    runner.stop();
    realm.run(10);
    assertThat(realm.store.positionOf(runner.characterId)).isEqualTo(runner.position());
    int saves = realm.store.saves;
    realm.run(60);
    assertThat(realm.store.saves).isEqualTo(saves);
  }

  @Test
  void shuttingDownSavesEveryoneAndLetsNobodyIn() {
    var realm = TestRealm.seeded(6);
    List<Player> crowd = Habits.crowd(realm, 1_000, 2_000, "extra");
    crowd.forEach(Player::runEast);
    realm.run(0.5);
    crowd.forEach(Player::stop);
    realm.run(0.5);
    crowd.getFirst().line.dead = true;
    crowd.getFirst().line.reset();
    realm.store.claimMs = 500;
    Player loading = realm.connect("loading", at(0, 0));
    realm.run(0.2);

    var done = realm.switchboard.shutDown();
    Player late = realm.connect("late", at(0, 0));
    realm.await("the end", 1, done::isDone);
    assertThat(crowd).allMatch(p -> realm.store.positionOf(p.characterId).equals(p.position()));
    realm.run(0.5);
    assertThat(List.of(crowd.getLast(), loading, late))
        .allMatch(p -> p.ending() == Reason.SHUTTING_DOWN && p.core.ending().retryAfterMs() > 0);
  }

  @ParameterizedTest
  @MethodSource("momentsOfALogin")
  void shuttingDownAtAnyMomentOfALoginLeavesNobodyUnsaved(int afterMs) {
    var realm = TestRealm.seeded(afterMs);
    realm.connect("player", at(0, 0));
    realm.run(afterMs / 1e3);
    var done = realm.switchboard.shutDown();
    var unsavedWhenDone = done.thenApply(_ -> realm.switchboard.unsavedCharacters());
    realm.run(0.2);
    assertThat(unsavedWhenDone).isCompletedWithValue(List.of());
    assertThat(realm.switchboard.unsavedCharacters()).isEmpty();
    assertThat(realm.store.seats).isEmpty();
  }

  @Test
  void whileTheStoreIsDownTheGameGoesOnAndEntriesFailCleanly() {
    var realm = TestRealm.seeded(7);
    Player runner = realm.join("runner", at(0, 0));
    realm.store.down = true;
    Player refused = realm.connect("refused", at(0, 0));
    runner.runEast();
    realm.run(2);
    assertThat(refused.ending()).isEqualTo(Reason.SERVER_FAULT);
    assertThat(runner.corrections()).isZero();

    realm.store.down = false;
    realm.logInAgain(refused);
    realm.assertReturnsToBaseline();
  }

  @Test
  void aZoneThatFailsRestartsFromWhatWasStored() {
    var realm = TestRealm.seeded(8);
    Player player = realm.join("player", at(7, 0));
    player.runEast();
    realm.store.throwsOnSave = true;
    realm.await("the fault", 9, () -> player.ending() == Reason.SERVER_FAULT);

    assertThat(realm.logInAgain(player).position()).isEqualTo(at(7, 0));
    realm.join("another", at(0, 0));
    realm.awaitViews(2);
    realm.assertReturnsToBaseline();
  }

  @ParameterizedTest
  @ValueSource(ints = {150, 450, 900})
  void loggingOutEndsAGameAtAnyStageOfEntering(int afterMs) {
    var realm = TestRealm.seeded(9);
    realm.redeemMs = 300;
    realm.store.claimMs = 300;
    Player player = realm.connect("player", at(0, 0));
    realm.run(afterMs / 1e3);
    realm.loggedOut.add(player.characterId);
    var evicted = realm.presence.evict(player.characterId, Eviction.LOGGED_OUT);
    realm.run(1);

    assertThat(evicted).isCompleted();
    assertThat(player.ending()).isEqualTo(Reason.LOGGED_OUT);
    realm.assertReturnsToBaseline();
  }

  @Test
  void eachRefusalToEnterSaysWhy() {
    var realm = TestRealm.seeded(10);
    long characterId = realm.createCharacter("someone", new Position(0, 0, 0));
    String token = realm.ticketFor(characterId, false);
    var enter = EnterGame.newBuilder().setEnterToken(token).setCharacterId(characterId);

    assertThat(answerTo(realm, enter.setMinVersion(2).setMaxVersion(9)))
        .isEqualTo(Reason.UNSUPPORTED_VERSION);
    realm.store.delete(characterId);
    assertThat(answerTo(realm, enter.setMinVersion(1))).isEqualTo(Reason.CHARACTER_DELETED);
    assertThat(answerTo(realm, enter)).isEqualTo(Reason.BAD_TOKEN);
    realm.assertReturnsToBaseline();
  }

  private static Reason answerTo(TestRealm realm, EnterGame.Builder enter) {
    var puppet = new Puppet(realm, realm.newAddress());
    puppet.send(Envelope.newBuilder().setEnterGame(enter));
    realm.await("a close", 1, () -> puppet.closed);
    return puppet.farewell.getReason();
  }
}
