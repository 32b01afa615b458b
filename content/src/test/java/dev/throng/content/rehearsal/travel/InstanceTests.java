package dev.throng.content.rehearsal.travel;

import static dev.throng.content.rehearsal.TestGame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Event;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Rehearsal;
import dev.throng.engine.map.Destination;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.LeaveInstance;
import dev.throng.protocol.message.Respawn;
import dev.throng.protocol.message.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class InstanceTests extends Harbour {
  @Test
  void eachPlayerHasItsOwnAndComesBackToTheSameOne() {
    start();
    Performer other = game.join("Other", 0, 0);
    walk(hero, 0, -12);
    walk(other, 0, -12);
    Rehearsal own = hero.zone();
    assertThat(List.of(own.map(), other.zone().map())).containsOnly("cave");
    assertThat(other.zone()).isNotSameAs(own);

    walk(hero, 50, 45);
    walk(hero, 0, -12);
    assertThat(hero.zone()).isSameAs(own);
  }

  @Test
  void wayBackEndsOutsideThePortalAndFacesAwayFromIt() {
    start();
    walk(hero, 0, -12);
    walk(hero, 50, 45);

    assertThat(hero.zone().map()).isEqualTo("test");
    assertThat(hero.actor().position().z()).isBetween(-9_000, -7_000);
    assertThat(hero.actor().body().facing()).isZero();
    assertThat(journeys()).hasSize(2);
  }

  @Test
  void wayBackIsClearOfAPortalThatWasEnteredAtAGlance() {
    start();
    hero.teleport(at(-2.9, -9.4));
    walk(hero, 2.9, -9.8);

    assertThat(journeys().getFirst().from().z()).isGreaterThan(-9_000);
  }

  @Test
  void wayBackIsOutsideTheTriggerWhoseScriptSentThePlayer() {
    start(
        handlers ->
            handlers.on(
                Event.Entered.class,
                "well",
                (_, event) -> event.player().enterInstance("cave", null, null, "altar")));
    walk(hero, -10, 10);
    assertThat(hero.actor().position()).isEqualTo(at(70, 50));

    leave();
    game.pass(1);
    assertThat(hero.zone().map()).isEqualTo("test");
    assertThat(hero.actor().position().horizontalDistanceMm(at(-10, 10))).isBetween(2_000d, 5_000d);
  }

  @Test
  void scriptsLearnWhereTheyAreFromTheFirstEvent() {
    start(
        handlers ->
            handlers.on(
                Event.Started.class,
                null,
                (zone, _) ->
                    zone.log(
                        "%s %d %d %s"
                            .formatted(
                                zone.map(),
                                zone.layer(),
                                zone.instance(),
                                zone.parameter("depth")))));
    walk(hero, 10, -10);

    assertThat(game.log()).containsExactly("test 1 0 null", "cave 0 1 2");
    assertThat(hero.zone().located().parameters().fields())
        .isEqualTo(Map.of("depth", 2L, "dark", true, "name", "7"));
  }

  @Test
  void otherParametersAreAnotherInstanceOfOnesOwn() {
    start();
    walk(hero, 0, -12);
    leave();
    walk(hero, 10, -10);

    assertThat(hero.zone().located().instance()).isEqualTo(2);
  }

  @Test
  void allWhoShareAKeyMeetUntilItIsFull() {
    start();
    Performer second = game.join("Second", 5, 5);
    Performer third = game.join("Third", 5, 5);
    send(hero, me -> me.enterInstance("CAVE", "miners", Map.of("seam", List.of(1, 2)), null));
    walk(second, 10, 10);
    walk(third, 10, 10);

    assertThat(second.zone()).isSameAs(hero.zone());
    assertThat(second.zone().<Object>look(zone -> zone.parameter("seam")))
        .isEqualTo(List.of(1L, 2L));
    assertThat(refusals(third)).singleElement().asString().startsWith("FULL");
  }

  @Test
  void noKeyOfTheGamesLeadsIntoAPlayersOwn() {
    start();
    Performer other = game.join("Other", 0, 0);
    walk(hero, 0, -12);
    String own = ((Destination.ToInstance) journeys().getFirst().to()).key();
    send(other, me -> me.enterInstance("cave", own, null, null));

    assertThat(other.zone().map()).isEqualTo("cave");
    assertThat(other.zone()).isNotSameAs(hero.zone());
  }

  @Test
  void leavingIsForInstancesAndIsNoWayOutOfAFight() {
    start();
    assertThat(leave().getMessage()).contains("not in an instance");
    assertThat(game.failureOf((_, me) -> me.leaveInstance())).contains("not an instance");

    walk(hero, 0, -12);
    game.run((zone, me) -> zone.spawn("boar", me.position(), null));
    jabBoar(hero);
    assertThat(leave().getMessage()).contains("in a fight");
  }

  @Test
  void theDeadRespawnInsideOrLeaveDead() {
    start();
    walk(hero, 0, -12);
    send(hero, me -> me.damage(1_000, null));
    act(hero, Action.newBuilder().setRespawn(Respawn.getDefaultInstance()));
    assertThat(hero.actor().position()).isEqualTo(at(70, 50));

    send(hero, me -> me.damage(1_000, null));
    leave();
    assertThat(hero.zone().map()).isEqualTo("test");
    assertThat(hero.actor().isAlive()).isFalse();
  }

  @Test
  void newInstanceRefillsANodeButNotAChest() {
    start();
    walk(hero, 0, -12);
    assertThat(List.of(game.use("chest"), game.use("vein"))).containsOnly(Verdict.ACCEPTED);
    leave();
    game.rehearsal().skipWallTime(Duration.ofMinutes(2));
    walk(hero, 0, -12);

    assertThat(hero.zone().located().instance()).isEqualTo(2);
    assertThat(game.use("vein")).isEqualTo(Verdict.ACCEPTED);
    assertThat(game.use("chest")).isEqualTo(Verdict.UNAVAILABLE);
  }

  private ActionResult leave() {
    return act(hero, Action.newBuilder().setLeaveInstance(LeaveInstance.getDefaultInstance()));
  }
}
