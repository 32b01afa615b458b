package dev.throng.content.rehearsal.exchange;

import static dev.throng.content.rehearsal.exchange.Dealer.confirming;
import static dev.throng.content.rehearsal.exchange.Dealer.letter;
import static dev.throng.content.rehearsal.exchange.Dealer.sending;
import static dev.throng.content.rehearsal.goods.Shopper.BAG;
import static dev.throng.content.rehearsal.goods.Shopper.BANK;
import static dev.throng.content.rehearsal.goods.Shopper.GEAR;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.content.rehearsal.goods.Shopper.using;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.BUSY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Plugin;
import dev.throng.api.Point;
import dev.throng.engine.Input;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Enhance;
import dev.throng.protocol.message.Interact;
import dev.throng.protocol.message.Verdict;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Players who time their actions, their leaving and the database's refusals to suit themselves. */
class CheatTests extends Crossroads {
  private static final String GAME =
      """
      combat: {linger: 0s}
      levels: {experience: [10]}
      currencies: {gold: {name: Gold}}
      gearSlots: {hand: {name: Hand}}
      enhancements: {forge: {steps: [{chance: 50, failure: destroy}]}}
      loot: {prize: {oneOf: [{item: herb}, {item: gold}]}}
      items:
        herb: {name: Herb, stack: 10}
        sword: {name: Sword, slots: [hand], enhancement: forge}
        wand: {name: Wand, use: {keeps: true}}
        scroll: {name: Scroll, stack: 10, use: {}}
        box: {name: Box, stack: 10, use: {loot: prize}}
      interactables: {chest: {name: Chest, type: chest, reward: {loot: prize}}}
      quests:
        errand: {name: Errand, stages: [{id: go, text: Go, scripted: true}], reward: {loot: prize}}
      classes:
        monk: {name: Monk, items: {gold: 50, herb: 5, sword: 2, wand: 1, scroll: 1, box: 1}}
      """;
  private static final String MAP =
      "objects: [{name: chest, kind: chest, x: 0, z: 2, width: 0.4, height: 0.4, depth: 0.4}]";
  private static final Point HERE = new Point(1, 0, 0);

  private Dealer ann;
  private Dealer bob;

  @Test
  void chargesCannotBeSpentTwiceInOneTick() {
    play(
        handlers ->
            handlers.on(
                Event.ItemUsed.class,
                "wand",
                (_, it) -> {
                  if (!it.data().containsKey("spent")) {
                    it.player().setItemData(it.id(), "spent", true);
                    it.player().grant("gold", 1);
                  }
                }));
    for (int i = 0; i < 3; i++) {
      ann.send(using(ann.shopper.slotOf("wand"), 0));
    }
    pass(0.2);
    assertThat(ann.count("gold")).isEqualTo(51);
  }

  @ParameterizedTest
  @ValueSource(strings = {"item", "chest", "quest", "level", "variable"})
  void nothingFallsForADeedThatIsThenUndone(String deed) {
    play(
        handlers -> {
          for (Class<? extends Event> type :
              List.of(
                  Event.ItemUsed.class,
                  Event.Interacted.class,
                  Event.QuestCompleted.class,
                  Event.LevelledUp.class)) {
            handlers.on(type, null, (zone, _) -> zone.drop(HERE, "gold", 9, null));
          }
        });
    clerk().stall();
    switch (deed) {
      case "item" -> ann.send(using(ann.shopper.slotOf("scroll"), 0));
      case "chest" -> ann.send(opening());
      case "quest" -> direct(ann, CheatTests::runErrand);
      case "level" -> direct(ann, player -> player.giveExperience(10));
      default ->
          rehearsal.direct(
              zone -> {
                entity(zone, ann).setVariable("paid", true);
                zone.drop(HERE, "gold", 9, null);
              });
    }
    pass(GLANCE_SECONDS);
    assertThat(bob.sees()).isEmpty();

    clerk().resume();
    pass(GLANCE_SECONDS);
    assertThat(bob.sees()).containsExactly("9 gold");
  }

  @Test
  void aScrollIsNotSpentWithoutItsJourney() {
    play(
        handlers ->
            handlers.on(
                Event.ItemUsed.class,
                "scroll",
                (_, it) -> it.player().teleport(new Point(9, 0, 0))));
    ann.shopper.relog();
    assertThat(ann.shopper.use("scroll")).isEqualTo(ACCEPTED);
    assertThat(ann.performer.stored().position().x()).isEqualTo(9_000);
  }

  @Test
  void leavingInTheSameTickDoesNotKeepWhatGearGave() {
    play(
        handlers -> {
          handlers.on(
              Event.Equipped.class, null, (_, it) -> it.player().setVariable("armed", true));
          handlers.on(
              Event.Unequipped.class, null, (_, it) -> it.player().setVariable("armed", false));
        });
    ann.send(ann.shopper.moving(pick(gear("hand"), 1), BAG));
    ann.relog();
    assertThat(ann.shopper.in(GEAR)).isEmpty();
    assertThat(rehearsal.<Object>look(zone -> entity(zone, ann).variable("armed")))
        .isEqualTo(false);
  }

  @Test
  void norDoesItKeepTheSpoilsFromAKiller() {
    play(
        handlers ->
            handlers.on(
                Event.Died.class,
                null,
                (zone, it) -> {
                  if (it.victim().take("gold", 50)) {
                    zone.drop(HERE, "gold", 50, null);
                  }
                }));
    rehearsal.submit(new Input.Leave(ann.id()));
    rehearsal.direct(zone -> entity(zone, ann).damage(1e6, entity(zone, bob)));
    pass(GLANCE_SECONDS);
    assertThat(ann.performer.isPresent()).isFalse();
    assertThat(bob.sees()).containsExactly("50 gold");
  }

  @Test
  void aStalledDatabaseKeepsNobodyInTheWorldForLong() {
    play(_ -> {});
    clerk().stall();
    ann.send(ann.shopper.moving(pick(gear("hand"), 1), BAG));
    rehearsal.submit(new Input.Leave(ann.id()));
    pass(0.9);
    assertThat(ann.performer.isPresent()).isTrue();
    pass(0.2);
    assertThat(ann.performer.isPresent()).isFalse();
  }

  /** Each could be made to go through only after bad luck, and the database to refuse it. */
  @ParameterizedTest
  @ValueSource(strings = {"letter", "trade", "bank"})
  void aTryIsNotUndoneByWhatFollowsIt(String spoiler) {
    play(_ -> {});
    openTrade(ann, bob);
    bob.offer(pick(bag(0), 1));
    ann.agree();
    bob.lock();
    clerk()
        .refuse(
            commit ->
                !commit.letters().isEmpty()
                    || commit.shares().size() > 1
                    || commit.shares().getFirst().shared() != null);
    Supplier<Verdict> spoiling = null;
    if (spoiler.equals("letter")) {
      spoiling = ann.send(sending(letter("Bob")));
      rehearsal.tick(); // Its recipient is found in the next.
    }
    Supplier<Verdict> trying =
        ann.send(Action.newBuilder().setEnhance(Enhance.newBuilder().setItem(pick(bag(1), 1))));
    if (spoiler.equals("trade")) {
      spoiling = bob.send(confirming(bob.revision()));
    } else if (spoiler.equals("bank")) {
      spoiling = ann.send(banking());
    }
    pass(0.2);
    assertThat(List.of(trying.get(), spoiling.get())).containsExactly(ACCEPTED, BUSY);
  }

  @ParameterizedTest
  @ValueSource(strings = {"box", "chest", "quest", "script"})
  void norIsADraw(String source) {
    play(_ -> {});
    switch (source) {
      case "box" -> ann.send(using(ann.shopper.slotOf("box"), 0));
      case "chest" -> ann.send(opening());
      case "quest" -> rehearsal.world().direct(zone -> runErrand(entity(zone, ann)));
      default ->
          rehearsal
              .world()
              .direct(zone -> entity(zone, ann).exchange(Map.of(), zone.drawLoot("prize", null)));
    }
    assertThat(ann.act(banking())).isEqualTo(BUSY);
    assertThat(ann.act(banking())).isEqualTo(ACCEPTED);
  }

  private void play(Plugin plugin) {
    scriptedBy(plugin);
    start(GAME, MAP);
    ann = join("Ann");
    bob = join("Bob");
  }

  private Action.Builder banking() {
    return ann.shopper.moving(pick(bag(0), 1), BANK);
  }

  private static Action.Builder opening() {
    return Action.newBuilder().setInteract(Interact.newBuilder().setObject("chest"));
  }

  private static void runErrand(Entity player) {
    player.startQuest("errand");
    player.advanceQuest("errand", "go");
  }
}
