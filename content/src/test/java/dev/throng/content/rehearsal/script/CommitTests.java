package dev.throng.content.rehearsal.script;

import static dev.throng.content.rehearsal.script.GoodsTests.dropsSeenBy;
import static dev.throng.content.rehearsal.script.GoodsTests.friend;
import static dev.throng.content.rehearsal.script.Village.boar;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Plugin;
import dev.throng.api.Zone;
import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.engine.Output;
import dev.throng.engine.ledger.Books;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How a handler's goods meet a database that is slow, or refuses them. */
class CommitTests {
  @TempDir Path folder;
  private Playtest game;
  private Performer other;

  @BeforeEach
  void start() {
    play(_ -> {});
  }

  @AfterEach
  void audit() {
    game.clerk().vault().audit();
  }

  @Test
  void nothingReportsSuccessBeforeTheCommit() {
    game.hero().heard().clear();
    game.clerk().stall();
    var answer = game.hero().send(game.running(CommitTests::sell));
    game.pass(2);
    assertThat(game.hero().heard()).noneMatch(Envelope::hasGained);
    assertThat(wordsTo(game.hero())).isEmpty();
    assertThat(dropsSeenBy(game.hero())).isEmpty();
    assertThat(game.log()).isEmpty();
    assertThat(Playtest.notices(other)).as("who is not in the commit").containsExactly("Aside.");

    game.clerk().resume();
    game.pass(1);
    assertThat(wordsTo(game.hero())).containsExactly("NOTICE", "GAME_MESSAGE", "ACTION_RESULT");
    assertThat(answer.get().orElseThrow().getVerdict()).isEqualTo(Verdict.ACCEPTED);
    assertThat(dropsSeenBy(game.hero())).hasSize(1);
    assertThat(game.log()).containsExactly("sold");
  }

  @Test
  void aHandlerWhoseGoodsWereAllRefusedWaitsForNothing() {
    game.clerk().stall();
    game.run((zone, player) -> player.tell(player.take("herb", 1) ? "" : zone.refusal().message()));
    assertThat(Playtest.notices(game.hero())).containsExactly("That takes 1 more Herb.");
  }

  @Test
  void aRefusedCommitKeepsNeitherGoodsNorVariablesAndNothingFollowsIt() {
    game.clerk().refuse(_ -> true);
    assertThat(game.attempt(CommitTests::sell)).isEqualTo(Verdict.NOT_SAVED);
    game.pass(1);
    assertThat(game.hero().isPresent()).isFalse();
    assertThat(wordsTo(game.hero())).endsWith("ACTION_RESULT").doesNotContain("NOTICE");
    assertThat(dropsSeenBy(other)).isEmpty();
    assertThat(game.log()).isEmpty();
    game.hero().enter();
    assertThat(game.<Object>ask((_, player) -> player.variable("sold"))).isNull();
    assertThat(game.owned("gold")).isZero();
  }

  @Test
  void everyoneWhoseSavedStateTheHandlerChangedIsInItsCommit() {
    List<Consumer<Entity>> changes =
        List.of(
            friend -> friend.setVariable("voucher", "spent"),
            friend -> friend.setProperty("coins", 0),
            friend -> friend.giveExperience(1),
            friend -> friend.startQuest("errand"),
            friend -> friend.advanceQuest("errand", "fetch"));
    for (Consumer<Entity> change : changes) {
      game.run(
          (zone, player) -> {
            player.grant("gold", 1);
            change.accept(friend(zone));
          });
      assertThat(game.outputs(Output.Commit.class).getLast().shares())
          .filteredOn(share -> share.characterId() == other.stored().characterId())
          .singleElement()
          .matches(share -> share.save() != null);
    }
    game.run(
        (zone, player) -> {
          player.grant("gold", 1);
          friend(zone).setProperty("title", "Not saved");
          boar(zone).setVariable("seen", true);
        });
    assertThat(game.outputs(Output.Commit.class).getLast().shares()).hasSize(1);
  }

  @Test
  void aMessageWaitsForGoodsThatWentToSomeoneElse() {
    game.clerk().stall();
    var answer = game.hero().send(game.running((zone, _) -> friend(zone).grant("gold", 1)));
    game.pass(1);
    assertThat(answer.get()).isEmpty();
    game.clerk().resume();
    game.pass(0.1);
    assertThat(answer.get()).isPresent();
  }

  @Test
  void aMessageWithSeveralHandlersIsAnsweredOnceAndNotAsASuccessIfOneFails() {
    play(
        handlers ->
            handlers.on(Event.Message.class, "run", (_, it) -> it.player().grant("gold", 1)));
    game.run((_, player) -> player.grant("herb", 1));
    game.failureOf((_, player) -> player.grant("herb", 0));
    game.pass(0.2);
    assertThat(game.heard(Envelope::hasActionResult, each -> each.getActionResult().getVerdict()))
        .containsExactly(Verdict.ACCEPTED, Verdict.SCRIPT_FAILED);
    assertThat(List.of(game.owned("gold"), game.owned("herb"))).containsExactly(2L, 1L);
  }

  @Test
  void aCallAnswersBusyAtOnceAndMailStillGoesThrough() {
    var answers = new ArrayList<String>();
    game.clerk().stall();
    for (int i = 0; i < Books.MOST_PENDING + 2; i++) {
      game.rehearsal()
          .direct(
              zone -> {
                Entity player = zone.players().getFirst();
                answers.add(player.grant("gold", 1) ? "granted" : zone.refusal().reason());
                if (zone.refusal() != null) {
                  player.mail("Owed", "", Map.of("gold", 1L));
                }
              });
    }
    assertThat(answers.subList(Books.MOST_PENDING - 1, answers.size()))
        .containsExactly("granted", "busy", "busy");
    game.clerk().resume();
    assertThat(game.owned("gold")).isEqualTo(Books.MOST_PENDING);
    assertThat(game.letters()).hasSize(2);
  }

  @Test
  void aGrantThatHasBeenAnsweredIsNotLostToAnothersBacklog() {
    game.clerk().stall();
    for (int i = 0; i < Books.MOST_PENDING; i++) {
      game.rehearsal().direct(zone -> friend(zone).grant("gold", 1));
    }
    game.rehearsal()
        .direct(
            zone -> {
              Entity player = zone.players().getFirst();
              assertThat(player.grant("herb", 2)).isTrue();
              assertThat(player.transfer(friend(zone), "herb", 1)).isFalse();
              friend(zone).setVariable("saw", true);
            });
    game.clerk().resume();
    assertThat(game.failures()).isEmpty();
    assertThat(game.owned("herb")).isEqualTo(2);
    assertThat(other.stored().state().table("variables").table("variables").fields())
        .containsKey("saw");
  }

  @Test
  void namedHandlersRunOnceEachAndInOrderThoughTheScriptsAreReloadedMeanwhile() {
    game.clerk().stall();
    for (String name : List.of("first", "second")) {
      game.rehearsal()
          .direct(
              zone -> {
                friend(zone).afterCommit(name);
                friend(zone).afterCommit(name);
              });
    }
    game.reload(Village.RULES);
    assertThat(game.log()).isEmpty();
    game.clerk().resume();
    game.pass(0.2);
    assertThat(game.log()).containsExactly("first", "second");
  }

  @Test
  void whatAHandlerOfLeavingGrantsIsCommittedButNoHandlerFollowsForTheNextToHaveItsId() {
    play(handlers -> handlers.on(Event.Leaving.class, null, (zone, it) -> sell(zone, it.player())));
    int id = game.hero().actor().id();
    game.hero().leave();
    assertThat(game.owned("gold")).isEqualTo(5);
    game.rehearsal().afterEachTick(() -> {}); // An id rests too long to rebuild all the while.
    game.pass(151);
    game.hero().enter();
    assertThat(game.hero().actor().id()).isEqualTo(id);
    game.run((_, player) -> player.afterCommit("later"));
    assertThat(game.log()).containsExactly("later");
  }

  @Test
  void aStateThatThrowsAfterPaymentChangesNothingAndTheFormulaCanOnlyCount() {
    play(
        handlers -> {
          handlers.state(
              "boar",
              "greedy",
              (zone, _) -> {
                zone.players().getFirst().take("gold", 1);
                throw new IllegalStateException("before the reward");
              });
          handlers.damageFormula(
              (zone, blow) -> {
                zone.log("has " + blow.target().count("gold"));
                return blow.target().take("gold", 1) ? 0 : 1;
              });
        });
    game.run(
        (zone, player) -> {
          player.grant("gold", 5);
          player.damage(1, null);
          boar(zone).setState("greedy");
        });
    game.pass(0.5);
    assertThat(game.failures())
        .anyMatch(line -> line.endsWith("before the reward"))
        .anyMatch(line -> line.endsWith("may change nothing"));
    assertThat(game.log()).containsExactly("has 5");
    assertThat(game.owned("gold")).isEqualTo(5);
  }

  private void play(Plugin plugin) {
    game =
        Village.scriptedBy(
            folder,
            handlers -> {
              handlers.on(Event.Committed.class, null, (zone, event) -> zone.log(event.name()));
              plugin.register(handlers);
            });
    other = game.join("Friend", 1, 1);
  }

  private static void sell(Zone zone, Entity player) {
    player.tell("Thank you.");
    player.grant("gold", 5);
    player.setVariable("sold", true);
    player.send("score", Map.of("points", 1));
    player.afterCommit("sold");
    friend(zone).tell("Aside.");
    zone.drop(player.position(), "herb", 1, null);
  }

  private static List<String> wordsTo(Performer player) {
    return player.heard().stream()
        .filter(each -> each.hasNotice() || each.hasGameMessage() || each.hasActionResult())
        .map(
            each ->
                each.hasNotice()
                    ? "NOTICE"
                    : each.hasGameMessage() ? "GAME_MESSAGE" : "ACTION_RESULT")
        .toList();
  }
}
