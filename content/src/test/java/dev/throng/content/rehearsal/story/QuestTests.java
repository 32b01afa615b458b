package dev.throng.content.rehearsal.story;

import static dev.throng.content.rehearsal.TestGame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Event;
import dev.throng.api.Point;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.protocol.message.AbandonQuest;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.QuestUpdate;
import dev.throng.protocol.message.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuestTests {
  private static final String RULES =
      """
      levels: {experience: [100, 1000]}
      properties:
        coins: {type: integer, saved: true}
      npcs:
        elder: {name: Elder}
        boar: {name: Boar}
        hare: {name: Hare}
      interactables:
        bell: {name: Bell, type: door}
      quests:
        trial:
          name: Trial
          stages:
            - {id: hunt, text: Hunt, kill: boar, count: 2}
            - {id: climb, text: Climb, reach: shrine}
            - {id: ring, text: Ring, use: bell}
            - {id: pray, text: Pray, scripted: true}
            - {id: report, text: Report, talk: elder}
          reward: {experience: 100, properties: {coins: 5}}
        chore:
          name: Chore
          repeatable: true
          stages: [{id: sweep, text: Sweep, scripted: true}]
          reward: {properties: {coins: 1}}
        sequel:
          name: Sequel
          requires: {completed: [chore]}
          stages: [{id: wait, text: Wait, scripted: true}]
      """;

  private static final String MAP =
      """
      size: 60
      objects: [{name: bell, kind: bell, x: 12, z: 10}]
      triggers: [{name: shrine, x: 10, z: 10, width: 4, depth: 4}]
      spawners: [{npc: elder, x: 10, z: 12}]
      """;

  private Playtest game;

  @BeforeEach
  void start(@TempDir Path folder) {
    game =
        new Playtest(folder, RULES)
            .onMap(MAP)
            .scriptedBy(
                handlers ->
                    handlers.on(
                        Event.StageReached.class, null, (zone, event) -> zone.log(event.stage())))
            .start();
  }

  @Test
  void eachKindOfStageCountsItsOwnDeedAndOnlyInItsTurn() {
    kill("boar");
    start("trial");
    kill("hare");
    advance("trial", "pray");
    kill("boar");
    kill("boar");
    game.hero().teleport(at(10, 10));
    game.talkTo("elder");
    game.use("bell");
    assertThat(stage("trial")).isEqualTo("pray");
    advance("trial", "pray");
    game.talkTo("elder");
    game.rehearsal().tick();
    assertThat(updates())
        .containsExactly(
            "Hunt 0/2",
            "Hunt 1/2",
            "Climb 0/1",
            "Ring 0/1",
            "Pray 0/1",
            "Report 0/1",
            "trial COMPLETED");
    assertThat(game.hero().actor().level()).isEqualTo(2);
    start("trial");
    assertThat(stage("trial")).isNull();
    assertThat(game.<Boolean>ask((_, player) -> player.hasCompleted("trial"))).isTrue();
  }

  @Test
  void someoneWhoIsAlreadyThereHasReachedIt() {
    game.hero().teleport(at(10, 10));
    start("trial");
    kill("boar");
    kill("boar");
    assertThat(stage("trial")).isEqualTo("ring");
    assertThat(game.log()).containsExactly("hunt", "climb", "ring");
  }

  @Test
  void completionAndRewardAreInOneSaveAndThePlayerHearsOnlyOnceItIsStored() {
    start("chore");
    advance("chore", "sweep");
    assertThat(updates()).containsExactly("Sweep 0/1");
    Output.Save save = game.outputs(Output.Save.class).getLast();
    assertThat(save.commit()).isNotZero();
    assertThat(save.state().table("story").table("completed").integer("chore", 0)).isOne();
    assertThat(
            save.state().table("variables").table("properties").table("number").integer("coins", 0))
        .isOne();
    game.rehearsal().tick();
    assertThat(updates()).endsWith("chore COMPLETED");
  }

  @Test
  void theNextRoundOfARepeatableQuestDoesNotOvertakeTheNewsOfTheLast() {
    start("chore");
    game.run(
        (_, player) -> {
          player.advanceQuest("chore", "sweep");
          player.advanceQuest("chore", "sweep");
          player.startQuest("chore");
        });
    advance("chore", "sweep");
    game.rehearsal().tick();
    assertThat(updates())
        .containsExactly("Sweep 0/1", "chore COMPLETED", "Sweep 0/1", "chore COMPLETED");
    assertThat(game.property("coins")).isEqualTo(2L);
  }

  @Test
  void prerequisitesMustHold() {
    start("sequel");
    assertThat(stage("sequel")).isNull();
    assertThat(canStart()).containsExactly("chore");
    start("chore");
    advance("chore", "sweep");
    game.relog();
    assertThat(canStart()).containsExactly("chore", "sequel");
    start("sequel");
    assertThat(stage("sequel")).isEqualTo("wait");
    assertThat(canStart()).containsExactly("chore");
  }

  @Test
  void abandoningLosesProgressAndStartingTwiceDoesNot() {
    assertThat(List.of(abandon("nothing"), abandon("trial")))
        .containsExactly(Verdict.UNKNOWN, Verdict.UNAVAILABLE);
    start("trial");
    kill("boar");
    start("trial");
    assertThat(abandon("trial")).isEqualTo(Verdict.ACCEPTED);
    start("trial");
    assertThat(updates()).containsExactly("Hunt 0/2", "Hunt 1/2", "trial ABANDONED", "Hunt 0/2");
  }

  @Test
  void progressIsSavedByStageSoStagesCanBeAddedRoundIt() {
    start("trial");
    kill("boar");
    game.hero().leave();
    game.reload(
        RULES.replace(
            "- {id: hunt,", "- {id: new, text: New, scripted: true}\n      - {id: hunt,"));
    game.hero().heard().clear();
    game.hero().enter();
    assertThat(updates()).containsExactly("Hunt 1/2");
  }

  @Test
  void someoneWhoseStageIsTakenOutGoesOnAfterTheLastThatTheyDid() {
    start("trial");
    kill("boar");
    kill("boar");
    game.relog();
    game.reload(RULES.replaceAll(".*id: climb.*\n", ""));
    assertThat(updates()).containsExactly("Climb 0/1", "Ring 0/1");
    assertThat(game.log()).endsWith("ring");
    game.reload(RULES.replaceAll(".*id: (climb|ring|pray|report).*\n", ""));
    game.rehearsal().tick();
    assertThat(updates()).endsWith("trial COMPLETED");
    assertThat(game.property("coins")).isEqualTo(5L);
  }

  @Test
  void aCountThatIsLoweredToWhatHasBeenDoneEndsTheStage() {
    start("trial");
    kill("boar");
    game.reload(RULES.replace("count: 2", "count: 1"));
    assertThat(updates()).endsWith("Hunt 1/2", "Climb 0/1");
  }

  @Test
  void aQuestThatIsRemovedIsKeptUntilItComesBack() {
    start("trial");
    kill("boar");
    game.reload(RULES.replace("trial:", "other:"));
    assertThat(updates()).endsWith("trial ABANDONED");
    kill("boar");
    game.relog();
    assertThat(updates()).isEmpty();
    game.reload(RULES);
    assertThat(updates()).containsExactly("Hunt 1/2");
  }

  @Test
  void anEditedRowLoadsAtASafePlace() {
    Map<String, ?> active =
        Map.of("trial", Map.of("stage", "hunt", "count", -1e30, "done", 4), "chore", "what");
    game.relogWith(
        Stored.of(Map.of("story", Map.of("active", active, "completed", 3, "chests", List.of()))));
    assertThat(updates()).containsExactly("Sweep 0/1", "Hunt 0/2");
  }

  @Test
  void aCharacterIsOnAtMostFiftyQuests() {
    String more =
        IntStream.rangeClosed(0, 50)
            .mapToObj("  q%d: {name: Q, stages: [{id: s, text: S, scripted: true}]}\n"::formatted)
            .collect(Collectors.joining());
    game.reload(RULES + more);
    game.run((_, player) -> IntStream.rangeClosed(0, 50).forEach(i -> player.startQuest("q" + i)));
    assertThat(updates()).hasSize(50);
    abandon("q0");
    start("q50");
    assertThat(stage("q50")).isEqualTo("s");
  }

  private void start(String quest) {
    game.run((_, player) -> player.startQuest(quest));
  }

  private void advance(String quest, String stage) {
    game.run((_, player) -> player.advanceQuest(quest, stage));
  }

  private List<String> canStart() {
    return game.ask((_, me) -> Stream.of("chore", "sequel").filter(me::canStartQuest).toList());
  }

  private String stage(String quest) {
    return game.ask((_, player) -> player.questStage(quest));
  }

  private void kill(String kind) {
    game.run((zone, _) -> zone.spawn(kind, new Point(5, 0, 5), null));
    game.run((zone, player) -> zone.npcs(kind).getLast().damage(1_000, player));
  }

  private Verdict abandon(String quest) {
    return game.hero()
        .act(Action.newBuilder().setAbandonQuest(AbandonQuest.newBuilder().setQuest(quest)))
        .getVerdict();
  }

  private List<String> updates() {
    return game.heard(Envelope::hasQuestUpdate, each -> describe(each.getQuestUpdate()));
  }

  static String describe(QuestUpdate update) {
    return update.getState() == QuestUpdate.State.ACTIVE
        ? update.getText() + " " + update.getProgress() + "/" + update.getCount()
        : update.getId() + " " + update.getState();
  }
}
