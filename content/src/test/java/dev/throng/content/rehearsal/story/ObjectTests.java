package dev.throng.content.rehearsal.story;

import static dev.throng.content.rehearsal.TestGame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.api.Event;
import dev.throng.api.Point;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Interact;
import dev.throng.protocol.message.Usables;
import dev.throng.protocol.message.Using;
import dev.throng.protocol.message.Verdict;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjectTests {
  private static final String RULES =
      """
      abilities:
        chant: {name: Chant, aim: self, castTime: 5s}
        shrug: {name: Shrug, aim: self}
      effects:
        dazed: {name: Dazed, stun: true, duration: 5s}
        lucky: {name: Lucky}
      properties:
        coins: {type: integer, saved: true}
        key: {type: flag}
      interactables:
        door: {name: Door, type: door, reset: 10s}
        chest: {name: Chest, type: chest, reset: 1h, reward: {effects: [lucky], properties: {coins: 5}}}
        safe: {name: Safe, type: chest, requires: {properties: {key: 1}}, reward: {properties: {coins: 50, key: -1}}}
        herb: {name: Herb, type: node, range: 2.5, useTime: 2s, reset: 2m, reward: {properties: {coins: 1}}}
        lever: {name: Lever, type: door, requires: {properties: {coins: 5}}}
      """;

  /** A cell to the north, whose only way in is its door. */
  private static final String MAP =
      """
      size: 60
      objects:
        - {name: cell door, kind: door, x: 0, z: 2, width: 4, height: 3, depth: 0.2}
        - {name: west, kind: wall, x: -2, z: 5, width: 0.2, height: 3, depth: 6}
        - {name: east, kind: wall, x: 2, z: 5, width: 0.2, height: 3, depth: 6}
        - {name: north, kind: wall, x: 0, z: 8, width: 4, height: 3, depth: 0.2}
        - {name: inner, kind: chest, x: 1, z: 2.8, width: 0.5, height: 0.5, depth: 0.5}
        - {name: outer, kind: chest, x: -2, z: 0, width: 0.5, height: 0.5, depth: 0.5}
        - {name: high, kind: chest, x: 0, y: 6, z: 0}
        - {name: safe, kind: safe, x: 2, z: 0, width: 0.5, height: 0.5, depth: 0.5}
        - {name: herb, kind: herb, x: 0, z: -2, width: 0.4, height: 0.4, depth: 0.4}
        - {name: lever, kind: lever, x: 2, z: -1.5, width: 0.2, depth: 0.2}
        - {name: long gate, kind: door, x: 20, z: 0, facing: 90, width: 20, height: 3, depth: 0.2}
      """;

  private Playtest game;

  @BeforeEach
  void start(@TempDir Path folder) {
    game = new Playtest(folder, RULES).onMap(MAP).start();
  }

  @Test
  void aPlayerIsToldWhatCanBeUsedAndAgainAfterAReload() {
    assertThat(usables().getLast().getKindsList())
        .extracting(Usables.Kind::getKind, Usables.Kind::getName, Usables.Kind::getRange)
        .hasSize(5)
        .contains(tuple("herb", "Herb", 2_500));
    game.reload("");
    assertThat(usables().getLast().getKindsList()).isEmpty();
  }

  @Test
  void aClosedDoorBlocksWalkingSightAndPaths() {
    game.hero().runTo(at(-1, 6));
    assertThat(game.hero().actor().position().horizontalDistanceMm(at(-1, 6))).isGreaterThan(1_000);
    game.hero().teleport(at(0, 0));
    assertThat(seesIntoCell()).isFalse();
    assertThat(game.use("inner")).isEqualTo(Verdict.NO_LINE_OF_SIGHT);
    assertThat(metresPushedNorth()).isLessThan(2);

    assertThat(game.use("cell door")).isEqualTo(Verdict.ACCEPTED);
    assertThat(seesIntoCell()).isTrue();
    assertThat(game.use("inner")).isEqualTo(Verdict.ACCEPTED);
    assertThat(metresPushedNorth()).isGreaterThan(4);
    game.hero().runTo(at(-1, 6));
    assertThat(game.hero().actor().position().horizontalDistanceMm(at(-1, 6))).isLessThan(200);
  }

  @Test
  void aDoorThatShutsStopsSomeoneWhoIsAlreadyRunningAtIt() {
    game.use("cell door");
    game.hero().teleport(at(0, -1));
    game.hero().setOff(at(0, 6));
    game.run((zone, _) -> zone.setOpen("cell door", false));
    game.pass(2);
    assertThat(game.hero().actor().position().z()).isBetween(1_000, 1_900);
  }

  @Test
  void rangeIsToTheNearestSideAndCountsHeight() {
    assertThat(game.use("long gate")).isEqualTo(Verdict.OUT_OF_RANGE);
    assertThat(game.use("high")).isEqualTo(Verdict.OUT_OF_RANGE);
    game.hero().teleport(at(16.8, 9));
    assertThat(game.use("long gate")).isEqualTo(Verdict.OUT_OF_RANGE);
    game.hero().teleport(at(17, 9));
    assertThat(game.use("long gate")).isEqualTo(Verdict.ACCEPTED);
  }

  @Test
  void onlyTheAbleCanUseAndOnlyWhatIsUsable() {
    assertThat(Stream.of("nothing", "", "west").map(game::use)).containsOnly(Verdict.UNKNOWN);
    assertThat(
            game.hero()
                .act(Action.newBuilder().setInteract(Interact.getDefaultInstance()))
                .getVerdict())
        .isEqualTo(Verdict.INVALID);
    game.run((_, player) -> player.use("chant", null));
    assertThat(game.use("outer")).isEqualTo(Verdict.CASTING);
    game.run((_, player) -> player.applyEffect("dazed", null));
    assertThat(game.use("outer")).isEqualTo(Verdict.STUNNED);
    game.run((_, player) -> player.damage(1_000, null));
    assertThat(game.use("outer")).isEqualTo(Verdict.DEAD);
  }

  @Test
  void aDoorSwingsBothWaysShutsItselfAndCannotBeRattled() {
    assertThat(Stream.generate(() -> game.use("cell door")).limit(6))
        .containsExactly(
            Verdict.ACCEPTED,
            Verdict.ACCEPTED,
            Verdict.ACCEPTED,
            Verdict.ACCEPTED,
            Verdict.ACCEPTED,
            Verdict.TOO_OFTEN);
    game.pass(9.5);
    assertThat(isOpen("cell door")).isTrue();
    game.pass(0.5);
    assertThat(isOpen("cell door")).isFalse();
  }

  @Test
  void aDoorThatWasLeftOpenShutsAfterARestartOrOnceItIsGivenAReset() {
    game.use("cell door");
    game.run((zone, _) -> zone.setOpen("lever", true));
    game.restartAfter(Duration.ofSeconds(5));
    assertThat(isOpen("cell door")).isTrue();
    game.pass(10);
    assertThat(List.of(isOpen("cell door"), isOpen("lever"))).containsExactly(false, true);
    game.reload(RULES.replace("name: Lever,", "name: Lever, reset: 1s,"));
    game.pass(1);
    assertThat(isOpen("lever")).isFalse();
  }

  @Test
  void aChestRewardsEachCharacterOnceUntilItResetsByTheWallClock() {
    assertThat(game.use("outer")).isEqualTo(Verdict.ACCEPTED);
    Output.Save save = game.outputs(Output.Save.class).getLast();
    assertThat(save.commit()).isNotZero();
    assertThat(save.state().fields()).containsKeys("story", "variables");
    assertThat(game.<Integer>ask((_, player) -> player.stacks("lucky"))).isOne();
    assertThat(Playtest.use(game.join("Other", -1, 0), "outer")).isEqualTo(Verdict.ACCEPTED);

    game.restartAfter(Duration.ofMinutes(59));
    assertThat(game.use("outer")).isEqualTo(Verdict.UNAVAILABLE);
    game.rehearsal().skipWallTime(Duration.ofSeconds(65));
    assertThat(game.use("outer")).isEqualTo(Verdict.ACCEPTED);
    assertThat(game.property("coins")).isEqualTo(10L);
  }

  @Test
  void aSafeTakesItsKeyAndNeverFillsAgain() {
    assertThat(game.use("safe")).isEqualTo(Verdict.UNAVAILABLE);
    game.run((_, player) -> player.setProperty("key", true));
    assertThat(game.use("safe")).isEqualTo(Verdict.ACCEPTED);
    assertThat(List.of(game.property("coins"), game.property("key"))).containsExactly(50L, false);
    game.rehearsal().skipWallTime(Duration.ofDays(1_000));
    game.use("outer");
    game.run((_, player) -> player.setProperty("key", true));
    assertThat(game.use("safe")).isEqualTo(Verdict.UNAVAILABLE);
  }

  @Test
  void aNodeTakesTimeAndRewardsOnlyWhoeverFinishesFirst() {
    Performer rival = game.join("Rival", 1, -2);
    game.use("herb");
    assertThat(using().getEndTick() - using().getStartTick()).isEqualTo(60);
    assertThat(Playtest.use(rival, "herb")).isEqualTo(Verdict.ACCEPTED);
    assertThat(game.use("herb"))
        .as("a second click does not start it again")
        .isEqualTo(Verdict.ACCEPTED);
    game.pass(1.8);
    assertThat(game.property("coins")).isEqualTo(0L);
    game.pass(0.3);
    assertThat(
            game.<List<Object>>ask(
                (zone, _) -> zone.players().stream().map(each -> each.property("coins")).toList()))
        .containsExactly(1L, 0L);
    assertThat(using().getObject()).isEmpty();
    assertThat(rival.heard().getLast().hasUsing()).isTrue();
    assertThat(Playtest.use(rival, "herb")).isEqualTo(Verdict.UNAVAILABLE);
  }

  @Test
  void walkingOffAWoundAnAbilityAStunLeavingOrAReloadEndsAUse() {
    List<Runnable> interruptions =
        List.of(
            () -> game.hero().runTo(at(1.2, -1)),
            () -> game.run((_, player) -> player.damage(1, null)),
            () -> game.run((_, player) -> player.use("shrug", null)),
            () -> game.relog(),
            () -> game.run((_, player) -> player.applyEffect("dazed", null)),
            () -> game.reload(RULES.replace("herb:", "weed:")));
    for (Runnable interruption : interruptions) {
      assertThat(game.use("herb")).isEqualTo(Verdict.ACCEPTED);
      interruption.run();
      game.pass(5.1);
      assertThat(isOpen("herb")).isFalse();
    }
    assertThat(using().getObject()).isEmpty();
  }

  @Test
  void aSpentNodeKeepsItsTimeAcrossRestarts() {
    game.use("herb");
    game.pass(2.1);
    game.restartAfter(Duration.ofSeconds(60));
    assertThat(game.use("herb")).isEqualTo(Verdict.UNAVAILABLE);
    game.restartAfter(Duration.ofSeconds(118));
    assertThat(isOpen("herb")).isTrue();
    game.pass(5);
    assertThat(game.use("herb")).isEqualTo(Verdict.ACCEPTED);
  }

  @Test
  void whatAScriptChargesForOneUseIsGoneBeforeTheNextInTheSameTick() {
    game.scriptedBy(
        handlers ->
            handlers.on(
                Event.Interacted.class,
                "lever",
                (_, event) ->
                    event
                        .player()
                        .setProperty("coins", (long) event.player().property("coins") - 5)));
    game.reload(RULES);
    game.use("outer");
    game.hero().heard().clear();
    for (int number = 100; number < 102; number++) {
      Action pull =
          Action.newBuilder()
              .setNumber(number)
              .setInteract(Interact.newBuilder().setObject("lever"))
              .build();
      game.rehearsal().submit(new Input.Act(game.hero().actor().id(), pull));
    }
    game.rehearsal().tick();
    assertThat(game.heard(Envelope::hasActionResult, Envelope::getActionResult))
        .extracting(ActionResult::getVerdict)
        .containsExactly(Verdict.ACCEPTED, Verdict.UNAVAILABLE);
  }

  private double metresPushedNorth() {
    game.run((_, player) -> player.knockBack(new Point(0, 0, -1), 5));
    game.pass(1);
    double metres = game.hero().actor().position().z() / 1_000.0;
    game.hero().teleport(at(0, 0));
    return metres;
  }

  private boolean seesIntoCell() {
    return game.ask((zone, _) -> zone.hasLineOfSight(new Point(0, 1, 0), new Point(0, 1, 5)));
  }

  private boolean isOpen(String object) {
    return game.ask((zone, _) -> zone.isOpen(object));
  }

  private Using using() {
    return game.heard(Envelope::hasUsing, Envelope::getUsing).getLast();
  }

  private List<Usables> usables() {
    return game.heard(Envelope::hasUsables, Envelope::getUsables);
  }
}
