package dev.throng.content.rehearsal.travel;

import static dev.throng.content.rehearsal.TestGame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.Actor;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.map.Destination;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Trade;
import dev.throng.protocol.message.TradeRequest;
import dev.throng.protocol.message.TravelRefused;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import org.junit.jupiter.api.Test;

class PortalTests extends Harbour {
  @Test
  void portalLeadsToASpawnPointOfTheMapAsItsFolderIsSpelt() {
    start();
    walk(hero, 10, 0);

    assertThat(journeys())
        .map(Output.Travel::to)
        .containsExactly(new Destination.ToMap("Island", "cove"));
    assertThat(game.heard(Envelope::hasDeparting, told -> told.getDeparting().getMap()))
        .containsExactly("Island");
    assertThat(hero.zone().map()).isEqualTo("Island");
    assertThat(hero.actor().position()).isEqualTo(at(30, 5));
    assertThat(hero.actor().body().facing()).isEqualTo(64);
  }

  @Test
  void cooldownsEffectsWoundsAndQuestsComeAlong() {
    start();
    jabBoar(hero);
    game.run(
        (_, me) -> {
          me.applyEffect("blessed", null);
          me.damage(30, null);
          me.startQuest("voyage");
        });
    walk(hero, 10, 0);

    assertThat(jabBoar(hero).getVerdict()).isEqualTo(Verdict.NOT_READY);
    game.run(
        (_, me) -> {
          assertThat(me.stacks("blessed")).isOne();
          assertThat(me.health()).isEqualTo(70);
          assertThat(me.hasCompleted("voyage")).as("its trigger is on this map").isTrue();
        });
  }

  @Test
  void fighterDoesNotLinger() {
    start();
    jabBoar(hero);
    walk(hero, 10, 0);

    assertThat(hero.zone().map()).isEqualTo("Island");
    assertThat(game.outputs(Output.Lingering.class)).isEmpty();
  }

  @Test
  void conditionsKeepOutWithTheGamesOwnWords() {
    start();
    walk(hero, 0, 10);
    assertThat(refusals(hero)).containsExactly("NOT_ALLOWED Come back when you are older.");
    assertThat(journeys()).isEmpty();

    game.run((_, me) -> me.giveExperience(100));
    walk(hero, 0, 3);
    walk(hero, 0, 10);
    assertThat(hero.zone().map()).isEqualTo("keep");
    assertThat(game.owned("gold")).isEqualTo(50);
  }

  @Test
  void oneWhoIsRefusedIsNotTriedAgainUntilItWalksInAgain() {
    start();
    guide().block("Island");
    walk(hero, 10, 0);
    game.pass(2);
    walk(hero, 10.5, 0.5);
    assertThat(refusals(hero)).singleElement().asString().startsWith("UNAVAILABLE");

    walk(hero, 7, 0);
    walk(hero, 10, 0);
    assertThat(journeys()).hasSize(2);
  }

  @Test
  void ditheringOnTheThresholdIsHeardOnceASecond() {
    start();
    walk(hero, 0, 8.3);
    long began = game.rehearsal().world().now();
    for (int i = 0; i < 10; i++) {
      hero.runTo(at(0, 9.2));
      hero.runTo(at(0, 8.2));
    }
    long seconds = (game.rehearsal().world().now() - began) / 30;

    assertThat(seconds).isLessThan(8);
    assertThat(refusals(hero)).hasSizeBetween(2, (int) seconds + 1);
  }

  @Test
  void oneWhoIsPutDownInAPortalStays() {
    start();
    hero.teleport(at(10, 0));
    game.relog();
    game.pass(1);

    assertThat(journeys()).isEmpty();
  }

  @Test
  void departingPlayerCannotMoveActOrBeHurtUntilTheDeadlineLetsItGo() {
    start();
    guide().stall();
    walk(hero, 10, 0);
    Position held = hero.actor().position();

    int east = Step.of(Step.FULL_PUSH, 0, 64, true, false); // It claims not to have heard.
    game.rehearsal()
        .submit(new Input.Steps(hero.actor().id(), 1_000, new int[] {east, east, east}));
    send(hero, me -> me.damage(1_000, null));
    assertThat(hero.actor().position()).isEqualTo(held);
    assertThat(hero.actor().health()).isEqualTo(Actor.WHOLE);
    assertThat(hero.act(using("chant", 0)).getMessage()).contains("on your way");

    game.pass(18);
    assertThat(refusals(hero)).isEmpty();
    game.pass(2);
    assertThat(refusals(hero)).singleElement().asString().startsWith("UNAVAILABLE");
    assertThat(hero.actor().pace()).isEqualTo(Pace.USUAL);
    assertThat(hero.act(using("chant", 0)).getVerdict()).isEqualTo(Verdict.ACCEPTED);
  }

  @Test
  void settingOutEndsACastAndATrade() {
    start();
    Performer other = game.join("Other", 1, 0);
    hero.act(asking(other));
    other.act(asking(hero));
    hero.act(using("chant", 0));
    assertThat(game.rehearsal().world().status(hero.actor()).hasCast()).isTrue();
    guide().stall();
    send(hero, me -> me.travel("island", null));

    assertThat(game.rehearsal().world().status(hero.actor()).hasCast()).isFalse();
    assertThat(other.heard())
        .filteredOn(Envelope::hasTrade)
        .map(told -> told.getTrade().getState())
        .endsWith(Trade.State.OPEN, Trade.State.CANCELLED);
    assertThat(other.act(asking(hero)).getVerdict()).isEqualTo(Verdict.NO_TARGET);
  }

  @Test
  void answerToNoJourneyDoesNothing() {
    start();
    game.rehearsal().submit(new Input.Stay(hero.actor().id(), TravelRefused.getDefaultInstance()));
    game.rehearsal().submit(new Input.Depart(game.npc("boar").id()));
    game.rehearsal().submit(new Input.Depart(999));
    game.pass(0.1);

    assertThat(refusals(hero)).isEmpty();
    assertThat(game.rehearsal().npcs("boar")).hasSize(1);
  }

  @Test
  void hiddenOperatorArrivesHiddenButLogsInSeen() {
    start();
    game.rehearsal().submit(new Input.Hide(hero.actor().id(), true));
    walk(hero, 10, 0);
    assertThat(hero.zone().map()).isEqualTo("Island");
    assertThat(hero.actor().hidden()).isTrue();

    game.relog();
    assertThat(hero.actor().hidden()).isFalse();
  }

  private static Action.Builder asking(Performer other) {
    return Action.newBuilder()
        .setTradeRequest(TradeRequest.newBuilder().setPlayer(other.actor().id()));
  }
}
