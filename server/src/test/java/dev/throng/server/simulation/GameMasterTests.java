package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Game;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Disconnect.Reason;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import dev.throng.server.store.social.moderation.Deed;
import dev.throng.server.store.social.moderation.Role;
import dev.throng.server.store.social.moderation.StaffLog;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The staff's slash commands, given on one node about a player on another. */
class GameMasterTests {
  private static Game game;

  private final Precinct precinct = new Precinct(game);
  private final Commons commons = precinct.commons;
  private final TestRealm realm = precinct.realm;
  private final Player ada = precinct.appoint(commons.inTown("Ada"), Role.GM);

  @BeforeAll
  static void load(@TempDir Path folder) throws Exception {
    game = Isles.gameIn(folder);
  }

  @Test
  void muteBanAndTheirLiftingReachAnotherNodeAndTheLog() {
    Player bob = commons.inHarbour("Bob");
    assertThat(bob.node()).isNotSameAs(ada.node());

    assertThat(precinct.succeed(ada, "mute bob 1h sells gold"))
        .isEqualTo("Bob is muted until 2030-01-01 01:01 UTC.");
    assertThat(commons.act(bob, Chatter.say("nearby", "hi")).getVerdict()).isEqualTo(Verdict.MUTED);
    assertThat(precinct.succeed(ada, "find Bob")).contains("in r/harbour at 20.0", "is muted");
    precinct.succeed(ada, "unmute Bob");
    commons.succeed(bob, Chatter.say("nearby", "hi"));

    precinct.succeed(ada, "ban Bob forever sells gold");
    assertThat(bob.ending()).isEqualTo(Reason.BANNED);
    assertThat(bob.core.ending().message()).endsWith("for good. Reason: sells gold");
    precinct.succeed(ada, "unban Bob appeal");
    Isles.again(realm, bob);

    assertThat(precinct.log())
        .containsExactly(
            "Ada gm mute Bob done",
            "Ada gm find Bob done",
            "Ada gm unmute Bob done",
            "Ada gm ban Bob done",
            "Ada gm unban Bob done");
  }

  @Test
  void kickedPlayerIsSavedWhereItStoodAndWithWhatItHad() {
    Player bob = commons.inHarbour("Bob");
    precinct.giveLogin(bob);
    var _ = Isles.discardPie(bob);
    bob.moveTo(at(20, 26));
    realm.run(2);
    Position stood = bob.position();
    assertThat(realm.store.positionOf(bob.characterId)).isNotEqualTo(stood);

    precinct.succeed(ada, "kick Bob calm down");

    assertThat(bob.ending()).isEqualTo(Reason.KICKED);
    assertThat(realm.store.positionOf(bob.characterId)).isEqualTo(stood);
    realm.laterLogins.put(bob.characterId, "next");
    assertThat(Isles.pies(Isles.again(realm, bob))).isEqualTo(8);
  }

  @Test
  void nobodyActsOnAnEqualOrASeniorOrBeyondItsRole() {
    Player bob = precinct.appoint(commons.inHarbour("Bob"), Role.MODERATOR);
    precinct.appoint(commons.inTown("Cy"), Role.GM);
    Player eve = commons.inTown("Eve");

    assertRefused(eve, "mute Bob 1h no", Verdict.NOT_PERMITTED);
    assertRefused(bob, "give Bob pie", Verdict.NOT_PERMITTED);
    assertRefused(bob, "mute Ada 1h no", Verdict.NOT_PERMITTED);
    assertRefused(ada, "summon Cy", Verdict.NOT_PERMITTED);
    assertRefused(ada, "ban Ada 1h no", Verdict.NOT_PERMITTED);
    precinct.succeed(ada, "mute Bob 1h yes");
    assertRefused(bob, "unmute Bob", Verdict.NOT_PERMITTED);

    assertThat(Chatter.commands(eve)).doesNotContain("mute", "give");
    assertThat(Chatter.commands(bob)).contains("mute").doesNotContain("give");
    assertThat(precinct.log())
        .containsExactly(
            "Bob moderator mute Ada refused",
            "Ada gm summon Cy refused",
            "Ada gm ban Ada refused",
            "Ada gm mute Bob done",
            "Bob moderator unmute Bob refused");
  }

  @Test
  void sanctionOfASeniorCanBeNeitherLiftedNorCutShortWhileItHolds() {
    Player bob = precinct.appoint(commons.inHarbour("Bob"), Role.MODERATOR);
    Player eve = commons.inTown("Eve");
    precinct.succeed(bob, "mute Eve 1h spam");
    precinct.succeed(ada, "mute Eve 3s spam");

    assertThat(assertRefused(bob, "unmute Eve", Verdict.NOT_PERMITTED))
        .isEqualTo("Eve has a mute from a role above yours (gm).");
    assertRefused(bob, "mute Eve 1s a favour", Verdict.NOT_PERMITTED);
    realm.run(3);
    precinct.succeed(bob, "mute Eve 1h again");
    precinct.succeed(bob, "unmute Eve");

    precinct.impose(Deed.BAN, eve, null);
    assertRefused(ada, "unban Eve", Verdict.NOT_PERMITTED);
  }

  @Test
  void logIsClearedOutAfterTwoYearsButForGiftsAndRoles() {
    precinct.succeed(ada, "find Ada");
    precinct.succeed(ada, "give Ada pie");
    Instant due = precinct.now().plus(StaffLog.KEPT);

    Precinct.STORE.tidy(due.minusSeconds(60));
    assertThat(precinct.entries()).hasSize(3);
    Precinct.STORE.tidy(due);
    assertThat(precinct.entries()).map(StaffLog.Entry::deed).containsExactly("role", "give");
  }

  @Test
  void roleThatWasTakenAwayIsOfNoUseBeforeItsNodeHasHeard() {
    var command = Chatter.command("give", "Ada pie");
    Precinct.STORE.staff().appoint(precinct.order(Deed.ROLE, ada), Role.PLAYER);

    assertThat(commons.act(ada, command).getMessage()).isEqualTo("Your role does not allow that.");
    assertThat(Isles.pies(ada)).isEqualTo(9);
    assertThat(precinct.log()).containsExactly("Ada player give Ada refused");
  }

  @Test
  void teleportGoesToAPointASpawnAndAnInstance() {
    precinct.succeed(ada, "teleport 40 -30.5");
    assertThat(ada.position()).isEqualTo(at(40, -30.5));

    precinct.succeed(ada, "teleport Harbour 3 4");
    arrive(ada, "harbour");
    assertThat(ada.position()).isEqualTo(at(3, 4));

    precinct.succeed(ada, "teleport cave");
    arrive(ada, "cave");

    assertThat(precinct.entries().subList(1, 4))
        .extracting(it -> it.detail() + " " + it.outcome())
        .containsExactly("town 40.0 0.0 -30.5 done", "harbour 3.0 0.0 4.0 done", "cave mouth done");
  }

  @Test
  void gotoEntersAFullInstanceWhoseWayOutLeadsBack() {
    Player bob = commons.inTown("Bob");
    Isles.go(realm, bob, Isles.TO_SHARED_CAVE, "cave");
    Isles.go(realm, commons.inTown("Cy"), Isles.TO_SHARED_CAVE, "cave");

    precinct.succeed(ada, "goto Bob");
    arrive(ada, "cave");

    assertThat(ada.zone()).isEqualTo(bob.zone());
    assertThat(ada.position()).isEqualTo(bob.position());
    Isles.go(realm, ada, Isles.WAY_OUT, "town");
  }

  @Test
  void summonBringsAPlayerFromAnotherNodeAndFromTheSameZone() {
    Player bob = commons.inHarbour("Bob");
    precinct.succeed(ada, "teleport 40 40");

    assertThat(precinct.succeed(ada, "summon Bob")).isEqualTo("Bob has been summoned.");
    arrive(bob, "town");
    assertThat(bob.position()).isEqualTo(at(40, 40));

    precinct.succeed(ada, "teleport -40 40");
    precinct.succeed(ada, "summon Bob");
    assertThat(bob.position()).isEqualTo(at(-40, 40));
    assertThat(precinct.log()).hasSize(4).allMatch(entry -> entry.endsWith("done"));
  }

  @Test
  void giftIsAnsweredOnceItIsStoredAndOneThatDoesNotFitMakesNothing() {
    Player bob = commons.inHarbour("Bob");
    realm.store.commitMs = 1_000;

    var answer = commons.begin(ada, Chatter.command("give", "Bob PIE 12 lost to a bug"));
    realm.run(0.8);
    assertThat(answer).isNotDone();
    assertThat(precinct.log()).containsExactly("Ada gm give Bob begun");
    realm.run(1);
    assertThat(answer.join().orElseThrow().getMessage()).isEqualTo("Bob has been given 12 Pie.");

    assertRefused(ada, "give Bob pie 1000", Verdict.NO_ROOM);
    assertThat(Isles.pies(bob)).isEqualTo(21);
    assertThat(precinct.entries().subList(1, 3))
        .extracting(it -> String.join("|", it.detail(), it.reason(), it.outcome()))
        .containsExactly("12 pie|lost to a bug|done", "1000 pie||refused");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 60, 120, 200})
  void giftToSomeoneInMidTravelIsMadeOnceOrRefused(int afterMs) {
    Player bob = commons.inTown("Bob");
    Isles.setOut(realm, bob, Isles.TO_HARBOUR);
    realm.run(afterMs / 1e3);

    Verdict verdict = precinct.run(ada, "give Bob pie").getVerdict();
    arrive(bob, "harbour");

    boolean given = verdict == Verdict.ACCEPTED;
    assertThat(Isles.pies(bob)).as("after %s", verdict).isEqualTo(given ? 10 : 9);
    assertThat(precinct.log()).containsExactly("Ada gm give Bob " + (given ? "done" : "refused"));
  }

  @Test
  void giftsDuringALiveMoveAreEachMadeOnceOrRefused() {
    Player bob = commons.inHarbour("Bob");
    var _ = bob.node().moves.drainToStop(ofSeconds(10));

    int given = 0;
    for (int tries = 0; tries < 20; tries++) {
      var answer = commons.begin(ada, Chatter.command("give", "Bob pie"));
      realm.await("Ada is answered", 15, answer::isDone);
      given += answer.join().orElseThrow().getVerdict() == Verdict.ACCEPTED ? 1 : 0;
    }
    realm.run(3);

    assertThat(bob.node()).isSameAs(ada.node());
    assertThat(given).isPositive();
    assertThat(Isles.pies(bob)).isEqualTo(9 + given);
    assertThat(precinct.log()).filteredOn(it -> it.endsWith("done")).hasSize(given);
    assertThat(precinct.log()).noneMatch(it -> it.endsWith("begun"));
  }

  @Test
  void hiddenMasterStaysUnseenThroughTravelUntilItsRoleIsTaken() {
    Player bob = commons.inHarbour("Bob");
    precinct.succeed(ada, "hide");
    precinct.succeed(ada, "goto Bob");
    arrive(ada, "harbour");
    assertThat(bob.viewOf(ada)).isNull();

    precinct.succeed(ada, "hide off");
    assertThat(bob.viewOf(ada)).isNotNull();
    precinct.succeed(ada, "hide");
    assertThat(bob.viewOf(ada)).isNull();

    precinct.appoint(ada, Role.MODERATOR);
    assertThat(bob.viewOf(ada)).isNotNull();
  }

  @Test
  void mistakesAreNamedAndDoNothing() {
    commons.enrol("Bob");

    assertThat(assertRefused(ada, "mute Bob 1h", Verdict.INVALID))
        .contains("/mute NAME DURATION REASON");
    assertThat(assertRefused(ada, "mute Bob soon spam", Verdict.INVALID)).contains("30m");
    assertThat(assertRefused(ada, "mute Bob 1h a\033[2Jb", Verdict.INVALID)).contains("control");
    assertThat(assertRefused(ada, "give Ada pei", Verdict.INVALID)).contains("nearest is pie");
    assertThat(assertRefused(ada, "give Ada pie -1", Verdict.INVALID)).contains("1 to 1000");
    assertThat(assertRefused(ada, "teleport harbor", Verdict.INVALID)).contains("is harbour");
    assertRefused(ada, "teleport 5000 0", Verdict.OUT_OF_RANGE);
    assertThat(precinct.log()).isEmpty();

    assertRefused(ada, "find Nemo", Verdict.UNKNOWN);
    assertRefused(ada, "goto Bob", Verdict.OFFLINE);
    assertRefused(ada, "give Bob pie", Verdict.OFFLINE);
    assertThat(precinct.log()).hasSize(3).allMatch(entry -> entry.endsWith("refused"));
  }

  private String assertRefused(Player player, String line, Verdict verdict) {
    ActionResult result = precinct.run(player, line);
    assertThat(result.getVerdict()).as("%s: %s", line, result.getMessage()).isEqualTo(verdict);
    return result.getMessage();
  }

  private void arrive(Player player, String map) {
    realm.await(player + " comes to the " + map, 10, () -> player.isIn(map));
    realm.run(0.5);
  }
}
