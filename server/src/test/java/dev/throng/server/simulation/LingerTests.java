package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.core.Ending;
import dev.throng.client.core.view.View;
import dev.throng.protocol.message.Cue;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.server.zone.Presence.Eviction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Leaving, being turned out and coming back, for someone who is in a fight. */
class LingerTests {
  private static Arena arena;

  @BeforeAll
  static void readGame(@TempDir Path folder) throws Exception {
    arena = new Arena(folder);
  }

  private TestRealm realm;
  private Player bully;
  private Player coward;

  @BeforeEach
  void startFight() {
    realm = arena.open(1);
    bully = realm.join("bully", at(0, 0));
    coward = realm.join("coward", at(2, 0));
    var _ = bully.combat.use("wound", coward.entityId());
    realm.run(0.5);
  }

  @Test
  void leavingIsAnsweredAtOnceButTheCharacterStaysToBeHit() {
    var unanswered = coward.combat.use("jab", bully.entityId());
    coward.leave();
    realm.run(5);
    assertThat(coward.ending()).isEqualTo(Reason.LEFT);
    assertThat(unanswered).isCompletedWithValueMatching(it -> it.code().equals("CLOSED"));
    assertThat(bully.cues(Cue.Kind.DAMAGED)).anyMatch(cue -> cue.getTarget() == bully.entityId());

    var _ = bully.combat.use("wound", coward.entityId());
    realm.run(6);
    assertThat(bully.viewOf(coward)).isNull();

    Player back = realm.logInAgain(coward);
    realm.run(0.5);
    assertThat(back.combat.status().orElseThrow().health().points()).isEqualTo(200);
    realm.assertReturnsToBaseline();
  }

  @Test
  void everyEntryMeanwhileIsToldHowLongToWaitAndClaimsNothing() {
    long epoch = realm.store.rowOf(coward.characterId).epoch();
    List<Player> tries = new ArrayList<>(List.of(tryAgain(), tryAgain()));
    realm.run(1);
    assertThat(coward.ending()).isEqualTo(Reason.LOGGED_IN_ELSEWHERE);
    assertThat(tries)
        .map(Player::ending)
        .containsExactly(Reason.LOGGED_IN_ELSEWHERE, Reason.STILL_IN_WORLD);

    realm.run(3);
    Player third = tryAgain();
    realm.run(0.2);
    Ending refusal = third.core.ending();
    assertThat(refusal.reason()).isEqualTo(Reason.STILL_IN_WORLD);
    assertThat(refusal.worthRetrying()).isTrue();
    assertThat(refusal.retryAfterMs()).isBetween(6_000, 6_500);
    assertThat(refusal.message()).contains("fight", "6 s");
    assertThat(realm.store.rowOf(coward.characterId).epoch()).isEqualTo(epoch);
    assertThat(realm.gauge("entering")).isZero();

    realm.run(refusal.retryAfterMs() / 1000.0);
    realm.logInAgain(coward);
    realm.awaitViews(2);
    assertThat(realm.store.fencedSaves).isZero();
    realm.assertReturnsToBaseline();
  }

  @Test
  void evictionDoesNotKeepALoginWaiting() {
    var evicted = realm.presence.evict(coward.characterId, Eviction.LOGGED_IN_ELSEWHERE);
    realm.run(0.5);

    assertThat(evicted).isDone();
    assertThat(bully.viewOf(coward)).isNotNull();
    assertThat(realm.switchboard.unsavedCharacters()).contains(coward.characterId);
    assertThat(realm.presence.evict(coward.characterId, Eviction.LOGGED_OUT))
        .satisfies(again -> realm.await("it is answered", 0.1, again::isDone));
  }

  @Test
  void deathEndsTheWait() {
    coward.leave();
    realm.run(1);
    var _ = bully.combat.use("smite", coward.entityId());
    realm.run(0.5);

    Player back = realm.logInAgain(coward);
    realm.run(0.5);
    assertThat(back.combat.status().orElseThrow().alive()).isFalse();
  }

  @Test
  void characterDeletedMeanwhileGoesWithoutHarm() {
    realm.store.delete(coward.characterId);
    var _ = realm.presence.evict(coward.characterId, Eviction.CHARACTER_DELETED);
    realm.run(11);

    assertThat(bully.viewOf(coward)).isNull();
    assertThat(bully.isPlaying()).isTrue();
    realm.assertReturnsToBaseline();
  }

  @Test
  void shutdownSavesThoseWhoLingerWithoutWaiting() {
    coward.leave();
    realm.run(1);
    var down = realm.switchboard.shutDown();
    realm.run(0.2);

    assertThat(down).isDone();
    assertThat(realm.switchboard.unsavedCharacters()).isEmpty();
  }

  @Test
  void stalledZoneIsNotTakenForOneThatKeepsSomeone() {
    Player peaceful = realm.join("peaceful", at(9, 9));
    realm.missesFrames = true;
    Player again = realm.connect(peaceful.characterId, peaceful.name, new View());
    realm.run(0.085);
    realm.stall(3);
    realm.run(4);

    assertThat(again.isPlaying()).isTrue();
  }

  private Player tryAgain() {
    Player player = realm.connect(coward.characterId, coward.name, new View());
    realm.run(0.05);
    return player;
  }
}
