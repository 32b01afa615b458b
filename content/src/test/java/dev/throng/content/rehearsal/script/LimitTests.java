package dev.throng.content.rehearsal.script;

import static dev.throng.content.rehearsal.script.Village.boar;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Event;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.engine.Input;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Interact;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitTests {
  private static final String STURDY = Village.RULES.replace("max: 100}", "max: 1000000}");

  @TempDir Path folder;

  @Test
  void aHandlerThatSetsItselfOffIsCutAfterThirtyTwoLinks() {
    Playtest game = echoing(1);
    game.run((_, player) -> player.damage(1, null));
    assertThat(game.<Integer>ask((_, player) -> player.maxHealth() - player.health()))
        .isEqualTo(33);
    assertThat(game.failures())
        .singleElement()
        .asString()
        .contains("without end", "Damaged of monk");
  }

  @Test
  void aChainThatBranchesIsCutByTheBudgetAndStarvesNoTimer() {
    Playtest game = echoing(3);
    game.run((zone, _) -> zone.startTimer("bell", 0));
    game.run((_, player) -> player.damage(1, null));
    assertThat(game.log()).containsExactly("bell");
    assertThat(game.<Integer>ask((_, player) -> player.maxHealth() - player.health()))
        .isBetween(10_000, 20_100);
    assertThat(game.failures()).hasSizeBetween(1, 10);
  }

  @Test
  void aChainThatRunsAwayCostsNobodyTheRewardsOfAKill() {
    Playtest game = echoing(3);
    game.run((_, player) -> player.startQuest("errand"));
    game.run((_, player) -> player.startTimer("slay", 0));
    game.run((_, player) -> player.damage(1, null));

    assertThat(game.failures()).isNotEmpty();
    assertThat(game.log()).containsExactly("slay", "rewarded");
  }

  @Test
  void aPlayerWhoseActionsAreCostlyWaitsAndStarvesNobody() {
    Playtest game =
        Village.scriptedBy(
            folder,
            handlers ->
                handlers.on(
                    Event.Talked.class,
                    "elder",
                    (zone, event) -> {
                      repeat(5_000, () -> event.player().heal(1, null));
                      zone.log(event.player().name());
                    }));
    Performer other = game.join("Other", -1, 0);
    Action.Builder talk =
        Action.newBuilder().setInteract(Interact.newBuilder().setNpc(game.npc("elder").id()));
    for (int number = 1; number <= 6; number++) {
      game.rehearsal()
          .submit(new Input.Act(game.hero().actor().id(), talk.setNumber(number).build()));
    }
    other.act(talk);
    game.pass(0.2);

    assertThat(game.failures()).isEmpty();
    assertThat(game.log()).hasSize(7).startsWith("Hero", "Other");
  }

  @Test
  void twoThousandFightersWithAFormulaAndAHandlerAreNotStarved() {
    var formulas = new AtomicInteger();
    var events = new AtomicInteger();
    var game = new Playtest(folder, Village.RULES);
    game.scriptedBy(
        handlers -> {
          handlers.damageFormula(
              (_, blow) -> {
                formulas.incrementAndGet();
                return blow.usual();
              });
          handlers.on(Event.Damaged.class, null, (_, _) -> events.incrementAndGet());
          handlers.on(
              Event.Timer.class,
              "flurry",
              (_, event) -> IntStream.range(0, 12).forEach(_ -> event.entity().damage(5, null)));
        });
    game.start().rehearsal().afterEachTick(() -> {});
    for (int i = 1; i < 2_000; i++) {
      game.rehearsal().submit(new Input.Join(100 + i, "Fighter", null, 0));
    }
    game.run((zone, _) -> zone.players().forEach(player -> player.startTimer("flurry", 0)));
    game.rehearsal().tick();
    assertThat(game.failures()).isEmpty();
    assertThat(List.of(formulas.get(), events.get())).containsOnly(24_000);
  }

  @Test
  void oneCallMayCommandAndSearchOnlySoMuch() {
    Playtest game = Village.plain(folder);
    assertThat(game.failureOf((_, player) -> repeat(10_001, () -> player.tell("Again."))))
        .contains("at most 10000 commands");
    assertThat(game.failureOf((zone, _) -> repeat(1_001, zone::players)))
        .contains("at most 1000 times");
    assertThat(Playtest.notices(game.hero())).isEmpty();
  }

  @Test
  void logLinesAreFewShortAndOneLineEach() {
    Playtest game = Village.plain(folder);
    game.run((zone, _) -> repeat(500, () -> zone.log("one\r\nERROR two" + "!".repeat(5_000))));
    assertThat(game.log())
        .hasSize(50)
        .allSatisfy(line -> assertThat(line).startsWith("one  ERROR two").hasSize(1_003));
  }

  @Test
  void aSayingReachesTheNearestFiftyWithinEarshot() {
    Playtest game = Village.plain(folder);
    game.rehearsal().afterEachTick(() -> {});
    Performer far = game.join("Far", 3, 31);
    game.run((zone, _) -> boar(zone).say("Oink."));
    assertThat(Playtest.notices(far)).isEmpty();
    assertThat(game.hero().heard().stream().filter(each -> each.hasNotice()))
        .singleElement()
        .satisfies(
            each -> assertThat(each.getNotice().getSpeaker()).isEqualTo(game.npc("boar").id()))
        .satisfies(each -> assertThat(each.getNotice().getSpeakerName()).isEqualTo("Boar"));

    var furthestFirst = new ArrayList<Performer>();
    for (int i = 55; i > 0; i--) {
      furthestFirst.add(game.join("Listener", 0, i * 0.5));
    }
    game.run((_, player) -> player.say("Friends!"));
    assertThat(furthestFirst.subList(0, 5)).allMatch(each -> Playtest.notices(each).isEmpty());
    assertThat(furthestFirst.subList(5, 55)).allMatch(each -> Playtest.notices(each).size() == 1);
  }

  @Test
  void nobodyElseHearsOrFindsSomeoneHidden() {
    Playtest game = Village.plain(folder);
    Performer other = game.join("Other", 1, 1);
    game.run(
        (_, player) -> {
          player.applyEffect("unseen", null);
          player.say("Psst.");
        });
    assertThat(Playtest.notices(game.hero())).containsExactly("Psst.");
    assertThat(Playtest.notices(other)).isEmpty();
    assertThat(game.<Object>ask((zone, player) -> zone.entityByClientId(player.clientId())))
        .isNull();
  }

  /** A game in which each wound deals so many more. */
  private Playtest echoing(int echoes) {
    return new Playtest(folder, STURDY)
        .onMap(Village.MAP)
        .scriptedBy(
            handlers -> {
              handlers.on(
                  Event.Damaged.class,
                  "monk",
                  (_, event) -> repeat(echoes, () -> event.target().damage(1, null)));
              handlers.on(Event.Timer.class, null, (zone, event) -> zone.log(event.name()));
              handlers.on(
                  Event.Timer.class,
                  "slay",
                  (zone, event) -> boar(zone).damage(1e9, event.entity()));
              handlers.on(
                  Event.Defeated.class,
                  null,
                  (_, event) -> event.player().advanceQuest("errand", "fetch"));
              handlers.on(Event.QuestCompleted.class, null, (zone, _) -> zone.log("rewarded"));
            })
        .start();
  }

  private static void repeat(int times, Runnable action) {
    IntStream.range(0, times).forEach(_ -> action.run());
  }
}
