package dev.throng.content.rehearsal.story;

import static dev.throng.content.rehearsal.TestGame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Event;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Choose;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DialogueTests {
  private static final String RULES =
      """
      levels: {experience: [10]}
      classes: {monk: {name: Monk}, thief: {name: Thief}}
      effects: {unseen: {name: Unseen, stealth: true}}
      properties:
        coins: {type: integer, initial: 15}
      npcs:
        elder: {name: Elder, dialogue: elder}
        hermit: {name: Hermit}
      quests:
        visit:
          name: Visit
          stages:
            - {id: go, text: Go, talk: hermit}
            - {id: back, text: Come back, talk: elder}
      dialogues:
        elder:
          pages:
            hello:
              text: Hello.
              choices:
                - {text: Fence., requires: {classes: [thief]}}
                - {text: Boast., requires: {level: 2}}
                - {text: Buy., requires: {properties: {coins: 10}}, signal: buy, next: hello}
                - {text: Help., starts: visit, next: thanks}
                - {text: Bye.}
            thanks: {text: Thank you.}
            waiting: {opens: {active: [visit]}, text: Well?}
            done: {opens: {completed: [visit]}, text: Well done.}
      """;

  private static final String MAP =
      """
      size: 60
      objects: [{name: wall, kind: wall, x: 0, z: -2, width: 3, height: 3, depth: 0.2}]
      spawners: [{npc: elder, x: 3, z: 0}, {npc: hermit, x: 0, z: -4}]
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
                        Event.Chose.class,
                        null,
                        (_, event) ->
                            event
                                .player()
                                .setProperty(
                                    "coins", (long) event.player().property("coins") - 10)))
            .start();
  }

  @Test
  void aPageOffersOnlyTheChoicesWhoseConditionsHold() {
    assertThat(game.talkTo("elder")).isEqualTo(Verdict.ACCEPTED);
    assertThat(game.page().getNpc()).isEqualTo(game.npc("elder").id());
    assertThat(game.page().getText()).isEqualTo("Hello.");
    assertThat(game.page().getChoicesList()).containsExactly("Buy.", "Help.", "Bye.");
    assertThat(game.choose("Bye.")).isEqualTo(Verdict.ACCEPTED);
    assertThat(game.page().getText()).isEmpty();
    game.run((_, player) -> player.giveExperience(10));
    game.talkTo("elder");
    assertThat(game.page().getChoicesList()).startsWith("Boast.");
  }

  @Test
  void theNextPageSeesWhatAScriptMadeOfTheAnswer() {
    game.talkTo("elder");
    game.choose("Buy.");
    assertThat(game.page().getChoicesList()).containsExactly("Help.", "Bye.");
    assertThat(game.property("coins")).isEqualTo(5L);
  }

  @Test
  void aConditionIsCheckedAgainWhenItsChoiceIsPicked() {
    game.talkTo("elder");
    game.run((_, player) -> player.setProperty("coins", 9));
    assertThat(game.choose("Buy.")).isEqualTo(Verdict.UNAVAILABLE);
    assertThat(game.page().getChoicesList()).containsExactly("Help.", "Bye.");
    assertThat(game.property("coins")).isEqualTo(9L);
  }

  @Test
  void aLateOrWildAnswerPicksNothing() {
    assertThat(game.choose(0, 0)).isEqualTo(Verdict.UNAVAILABLE);
    game.talkTo("elder");
    int first = game.page().getNumber();
    assertThat(List.of(game.choose(first, 3), game.choose(first, -1)))
        .containsOnly(Verdict.INVALID);
    game.choose("Buy.");
    assertThat(game.choose(first, 0)).isEqualTo(Verdict.UNAVAILABLE);
    assertThat(game.heard(Envelope::hasQuestUpdate, Envelope::getQuestUpdate)).isEmpty();

    game.hero()
        .act(Action.newBuilder().setChoose(Choose.newBuilder().setTalk(game.page().getNumber())));
    assertThat(game.page().getText()).isEmpty();
    assertThat(game.choose(game.page().getNumber(), 0)).isEqualTo(Verdict.UNAVAILABLE);
  }

  @Test
  void theOpeningPageFollowsAQuestThatThisVeryTalkCompletes() {
    game.talkTo("elder");
    game.choose("Help.");
    assertThat(game.page().getText()).isEqualTo("Thank you.");
    game.talkTo("elder");
    assertThat(game.page().getText()).isEqualTo("Well?");
    game.hero().teleport(at(3, -3));
    game.talkTo("hermit");
    assertThat(game.page().getText()).as("the hermit has no dialogue").isEmpty();
    assertThat(game.rehearsal().world().describe(game.npc("hermit")).getTalks()).isTrue();
    game.talkTo("elder");
    assertThat(game.page().getText()).isEqualTo("Well done.");
  }

  @Test
  void onlyALivingNpcInRangeAndInSightCanBeSpokenTo() {
    assertThat(game.talkTo("hermit")).isEqualTo(Verdict.NO_LINE_OF_SIGHT);
    assertThat(game.talkTo(game.hero().actor().id())).isEqualTo(Verdict.WRONG_TARGET);
    assertThat(List.of(game.talkTo(0), game.talkTo(999), game.talkTo(-1)))
        .containsOnly(Verdict.NO_TARGET);
    game.hero().teleport(at(8.1, 0));
    assertThat(game.talkTo("elder")).isEqualTo(Verdict.OUT_OF_RANGE);
    game.hero().teleport(at(7.9, 0));
    game.run((zone, _) -> zone.npcs("elder").getFirst().applyEffect("unseen", null));
    assertThat(game.talkTo("elder")).isEqualTo(Verdict.NO_TARGET);
    game.run((zone, _) -> zone.npcs("elder").getFirst().damage(1_000, null));
    assertThat(game.talkTo("elder")).isEqualTo(Verdict.WRONG_TARGET);
  }

  @Test
  void aTalkEndsWithDistanceWithTimeAndWithItsNpc() {
    game.talkTo("elder");
    game.hero().teleport(at(12.9, 0));
    assertThat(game.page().getText()).isNotEmpty();
    game.hero().teleport(at(13.1, 0));
    assertThat(game.page().getText()).isEmpty();

    game.hero().teleport(at(0, 0));
    game.talkTo("elder");
    game.rehearsal()
        .world()
        .tick(game.rehearsal().world().now() + 17_998, List.of(), new ArrayList<>());
    game.rehearsal().tick();
    assertThat(game.page().getText()).isNotEmpty();
    game.rehearsal().tick();
    assertThat(game.page().getText()).isEmpty();

    game.talkTo("elder");
    game.run((zone, _) -> zone.npcs("elder").getFirst().despawn());
    assertThat(game.page().getText()).isEmpty();
  }

  @Test
  void aReloadShowsThePageAnewOrEndsTheTalk() {
    game.talkTo("elder");
    int before = game.page().getNumber();
    game.reload(RULES.replaceAll(".*Fence.*\n", ""));
    assertThat(game.choose(before, 0)).isEqualTo(Verdict.UNAVAILABLE);
    game.choose("Help.");
    game.reload(RULES.replace("thanks", "gratitude"));
    assertThat(game.page().getText()).isEmpty();
  }
}
