package dev.throng.content.rehearsal.travel;

import static dev.throng.content.rehearsal.TestGame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Plugin;
import dev.throng.api.Zone;
import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ScriptedTravelTests extends Harbour {
  private static final BiConsumer<Zone, Entity> SAIL =
      (_, me) -> {
        me.take("gold", 10);
        me.travel("island", "cove");
      };

  private static final Plugin REFUNDS =
      handlers ->
          handlers.on(
              Event.TravelFailed.class,
              "island",
              (zone, event) -> {
                zone.log(event.map() + " " + event.portal() + " " + event.reason());
                event.player().grant("gold", 10);
              });

  @Test
  void playerWaitsUntilItsFareIsInTheDatabase() {
    start();
    game.clerk().stall();
    hero.send(game.running(SAIL));
    game.pass(2);
    assertThat(hero.actor().isDeparting()).isTrue();
    assertThat(journeys()).isEmpty();

    game.clerk().resume();
    game.pass(0.3);
    assertThat(hero.zone().map()).isEqualTo("Island");
    assertThat(game.owned("gold")).isEqualTo(40);
  }

  @Test
  void nobodyGoesOnAFareThatTheDatabaseRefusesAndNobodyIsPaidBackForIt() {
    start(REFUNDS);
    Performer friend = game.join("Friend", 1, 0);
    game.pass(0.1);
    var first = new AtomicBoolean(true);
    game.clerk().refuse(_ -> first.getAndSet(false));
    hero.send(
        game.running(
            (zone, me) -> {
              me.take("gold", 10);
              zone.players().forEach(each -> each.travel("island", null));
            }));
    game.pass(2);

    assertThat(journeys()).isEmpty();
    assertThat(game.outputs(Output.Unsound.class)).hasSize(2);
    assertThat(List.of(game.owned("gold"), game.owned(friend, "gold"))).containsOnly(50L);
  }

  @Test
  void callThatFailsSendsNobody() {
    start();
    game.failureOf(SAIL.andThen((_, me) -> me.applyEffect("unknown", null)));
    game.pass(0.3);

    assertThat(journeys()).isEmpty();
    assertThat(hero.actor().isDeparting()).isFalse();
    assertThat(game.owned("gold")).isEqualTo(50);
  }

  @Test
  void fareIsPaidBackWhenTheWayIsShut() {
    start(REFUNDS);
    guide().block("Island");
    game.run(SAIL);
    game.pass(0.3);

    assertThat(game.log()).containsExactly("Island null unavailable");
    assertThat(game.owned("gold")).isEqualTo(50);
  }

  @Test
  void fareIsPaidBackWhenTheDatabaseIsTooSlow() {
    start(REFUNDS);
    game.clerk().stall();
    hero.send(game.running(SAIL));
    game.pass(10.2);
    assertThat(hero.actor().isDeparting()).isFalse();
    game.clerk().resume();
    game.pass(0.3);

    assertThat(journeys()).isEmpty();
    assertThat(game.clerk().vault().ledger()).filteredOn(line -> line.count() == 10).hasSize(2);
    assertThat(game.owned("gold")).isEqualTo(50);
  }

  @Test
  void fareIsPaidBackToOneWhoLogsOutWhileItWaits() {
    start(REFUNDS);
    guide().stall();
    game.run(SAIL);
    assertThat(game.owned("gold")).isEqualTo(40);
    hero.leave();

    assertThat(game.owned("gold")).isEqualTo(50);
  }

  @Test
  void secondJourneyFailsAndTheFirstGoesOn() {
    start(REFUNDS);
    game.run(SAIL.andThen(SAIL));
    game.pass(0.3);

    assertThat(hero.zone().map()).isEqualTo("Island");
    assertThat(refusals(hero)).isEmpty();
    assertThat(game.owned("gold")).isEqualTo(40);
  }

  @Test
  void oneWhoLingersInAFightCannotBeSentOutOfIt() {
    start(REFUNDS);
    jabBoar(hero);
    game.rehearsal().submit(new Input.Leave(hero.actor().id()));
    send(hero, me -> me.travel("island", null));

    assertThat(journeys()).isEmpty();
    assertThat(game.log()).hasSize(1);
  }

  @Test
  void hookTakesATollOrRefuses() {
    start(
        handlers ->
            handlers.on(
                Event.Departing.class,
                "cave",
                (_, event) -> {
                  if (!event.player().take("gold", 30)) {
                    event.player().refuseTravel("The " + event.portal() + " costs 30 gold.");
                  }
                }));
    walk(hero, 0, -12);
    walk(hero, 50, 45);
    walk(hero, 0, -12);

    assertThat(game.owned("gold")).isEqualTo(20);
    assertThat(refusals(hero)).containsExactly("NOT_ALLOWED The mouth costs 30 gold.");
    assertThat(hero.zone().map()).isEqualTo("test");
  }

  @Test
  void hookThatFailsKeepsThePlayerOut() {
    start(
        handlers ->
            handlers.on(Event.Departing.class, null, (_, event) -> event.player().stacks("none")));
    walk(hero, 10, 0);

    assertThat(journeys()).isEmpty();
    assertThat(refusals(hero)).singleElement().asString().contains("NOT_ALLOWED", "has failed");
  }

  @Test
  void handlersThatKeepSendingAndRefusingAreCutShort() {
    start(
        handlers ->
            handlers.on(
                Event.TravelFailed.class, null, (_, event) -> event.player().travel("keep", null)));
    walk(hero, 0, 10);

    assertThat(game.failures()).singleElement().asString().contains("cut short");
    assertThat(hero.actor().isDeparting()).isFalse();
  }

  @Test
  void travelToTheZonesOwnMapIsATeleport() {
    start();
    hero.teleport(at(5, 5));
    send(hero, me -> me.travel("test", null));

    assertThat(hero.actor().position()).isEqualTo(at(0, 0));
    assertThat(journeys()).isEmpty();
  }

  @Test
  void triggerOfAnotherMapCanBeNamedAnywhere() {
    start(handlers -> handlers.on(Event.Entered.class, "beach", (zone, _) -> zone.log(zone.map())));
    assertThat(game.<Boolean>ask((_, me) -> me.isInside("beach"))).isFalse();
    walk(hero, 10, 0);

    assertThat(game.log()).containsExactly("Island");
  }

  @Test
  void wrongArgumentsNameTheirCause() {
    start();
    Map<String, Consumer<Entity>> mistakes =
        Map.of(
            "no map called 'ilsand'; did you mean 'Island'?", me -> me.travel("ilsand", null),
            "no map called null", me -> me.travel(null, null),
            "no spawn point called 'cave'; did you mean 'cove'?", me -> me.travel("island", "cave"),
            "is instanced; use enter_instance", me -> me.travel("cave", null),
            "is not instanced; use travel", me -> me.enterInstance("keep", null, null, null),
            "key must not be empty", me -> me.enterInstance("cave", "", null, null),
            "limit of 2000 bytes",
                me -> me.enterInstance("cave", null, Map.of("a", "x".repeat(2_000)), null),
            "not an entity", me -> me.enterInstance("cave", null, Map.of("a", me), null),
            "this player's departing event", me -> me.refuseTravel("No."));

    mistakes.forEach(
        (cause, deed) -> assertThat(game.failureOf((_, me) -> deed.accept(me))).contains(cause));
    assertThat(game.failureOf((zone, _) -> zone.npcs("boar").getFirst().travel("keep", null)))
        .contains("is an NPC");
    assertThat(journeys()).isEmpty();
  }
}
