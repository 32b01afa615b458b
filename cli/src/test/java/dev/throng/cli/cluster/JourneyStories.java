package dev.throng.cli.cluster;

import static dev.throng.cli.cluster.Archipelago.PIES;
import static dev.throng.cli.cluster.Sailor.answer;
import static dev.throng.cli.cluster.Sailor.assertTogether;
import static dev.throng.cli.sdk.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.Ticket;
import dev.throng.client.auth.AuthClient;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** From a zone on one node to a zone on another, and what can happen halfway. */
abstract class JourneyStories extends Stories {
  private final String eastIsle = cluster.isleOn(east);
  private final String westIsle = cluster.isleOn(west);

  @Test
  void travellerAndThoseWhoStandStillSeeEachOtherAndNobodyElse() throws Exception {
    Sailor ann = cluster.newcomerOn(east);
    Sailor bob = cluster.newcomerOn(east);
    Sailor cy = cluster.newcomerOn(west);
    assertThat(answer(cy.game.moveTo(2, 0, 1, true))).isTrue();
    assertTogether(ann, bob);

    ann.sailTo(westIsle);
    assertThat(records.nodeOf(ann)).isEqualTo("west");
    assertTogether(ann, cy);
    assertTogether(bob);

    ann.sailTo(eastIsle);
    assertTogether(ann, bob);
    assertTogether(cy);
  }

  @Test
  void cooldownRunsOnAtTheFarNode() throws Exception {
    Sailor ann = cluster.newcomerOn(east);
    assertThat(answer(ann.game.combat().use("vigil")).code()).isEqualTo("ACCEPTED");

    ann.sailTo(westIsle);
    assertThat(answer(ann.game.combat().use("vigil")).code()).isEqualTo("NOT_READY");
    eventually(() -> assertThat(ann.game.combat().readyIn("vigil")).isPositive());
  }

  @Test
  void goodsThatASlowLinkHasYetToWriteComeAlong() throws Exception {
    Sailor ann = cluster.newcomerOn(east);
    east.toDatabase().delay(Duration.ofMillis(150));
    var _ = ann.game.story().send(Archipelago.FORGE, Map.of());
    var _ = ann.startEatingPie();

    ann.sailTo(westIsle);
    assertThat(ann.swords()).hasSize(1);
    assertThat(ann.pies()).isEqualTo(PIES - 1);
  }

  @Test
  void travellerArrivesWithItsLastSaveThoughThatTakesLongerThanANodeWillWait() throws Exception {
    Sailor ann = cluster.newcomerOn(east);
    records.withholdSaves(ann);
    ann.sing();
    double before = entriesGivenUp();

    ann.setOutFor(westIsle);
    eventually(() -> assertThat(entriesGivenUp()).isGreaterThan(before));
    assertThat(ann.arrivals).hasSize(1);
    records.allowSaves();

    assertThat(ann.awaitIn(westIsle).verses()).isOne();
    cluster.assertOnlyCopiesAre(ann);
  }

  @Test
  void travellerCannotWalkWhileTheFarZoneIsMadeReady() throws Exception {
    Sailor ann = cluster.newcomerOn(east);
    Sailor bob = cluster.newcomerOn(east);
    west.pause();
    ann.setOutFor(westIsle);
    eventually(() -> assertThat(ann.game.travel().underWay()).isTrue());

    ann.game.steer(1, 0, true);
    assertThat(answer(bob.game.moveTo(0, 0, 4, true))).isTrue();
    assertThat(bob.sightOf(ann).x()).isZero();
    ann.game.steer(0, 0, false);
    assertTogether(ann, bob);

    west.resume();
    assertThat(ann.awaitIn(westIsle).game.self().x()).isZero();
  }

  @Test
  void letterThatIsSentHalfwayArrivesOnce() throws Exception {
    Sailor ann = cluster.newcomerOn(east);
    Sailor bob = cluster.newcomerOn(east);
    long sword = bob.forge();
    cluster.holdHalfway(ann, west);

    bob.mailSword(sword, ann);
    records.allowSaves();

    ann.awaitIn(westIsle).takeLetter();
    assertThat(ann.swords()).containsExactly(sword);
    assertThat(bob.swords()).isEmpty();
  }

  @Test
  void logoutHalfwayEndsTheGameAndLosesNothing() throws Exception {
    AuthClient login = cluster.signUp("quitter", cluster.api);
    Sailor ann = cluster.enter(login).sailTo(eastIsle);
    ann.sing();
    cluster.holdHalfway(ann, west);

    login.logout();
    records.allowSaves();
    assertThat(ann.ending()).isEqualTo("LOGGED_OUT");
    cluster.assertOnlyCopiesAre();

    Sailor again = cluster.enter(cluster.logIn("quitter", cluster.otherApi));
    assertThat(again.arrival().zone().map()).isEqualTo(westIsle);
    assertThat(again.verses()).isOne();
  }

  @Test
  void secondLoginHalfwayEndsTheFirstAndFinishesItsJourney() throws Exception {
    Sailor first = cluster.enter(cluster.signUp("twin", cluster.api)).sailTo(eastIsle);
    first.sing();
    cluster.holdHalfway(first, west);

    Ticket fromBefore = cluster.logIn("twin", cluster.otherApi).selectRealm(TestCluster.MAIN);
    assertThat(fromBefore.port()).isEqualTo(east.game().getPort());
    records.allowSaves();
    Sailor second = cluster.enterOnce(fromBefore).awaitIn(westIsle);

    assertThat(first.ending()).isIn("LOGGED_OUT", "LOGGED_IN_ELSEWHERE");
    assertThat(second.verses()).isOne();
    cluster.assertOnlyCopiesAre(second);
  }

  @Test
  void travellerWhoHangsUpHalfwayLeavesNoCopyAndNextLogsInAtTheFarEnd() throws Exception {
    int bot = cluster.newBot();
    Sailor ann = cluster.enter(() -> cluster.ticketFor(bot, eastIsle));
    ann.sing();
    cluster.holdHalfway(ann, west);

    ann.leave();
    records.allowSaves();
    cluster.assertOnlyCopiesAre();

    Sailor again = cluster.enter(() -> cluster.ticketFor(bot, null));
    assertThat(again.arrival().zone().map()).isEqualTo(westIsle);
    assertThat(again.verses()).isOne();
  }

  /** At the far node, or at the first, to which a client that has waited long turns again. */
  private double entriesGivenUp() {
    return cluster.total("throng_disconnects_total{reason=\"still_in_world\"}")
        + cluster.total("throng_disconnects_total{reason=\"server_fault\"}");
  }
}
