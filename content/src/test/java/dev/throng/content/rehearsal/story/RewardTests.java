package dev.throng.content.rehearsal.story;

import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.content.rehearsal.Playtest;
import dev.throng.content.rehearsal.goods.Shopper;
import dev.throng.engine.Output;
import dev.throng.engine.Stored;
import dev.throng.engine.goods.Letter;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Interact;
import dev.throng.protocol.message.InventoryMove;
import dev.throng.protocol.message.Verdict;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RewardTests extends Errands {
  @Test
  void aChestIsAnsweredOnceItsGoodsAndItsEmptinessAreStored() {
    game.clerk().stall();
    var answer = game.hero().send(opening("chest"));
    game.pass(0.5);
    assertThat(answer.get()).isEmpty();
    assertThat(game.use("chest")).isEqualTo(Verdict.UNAVAILABLE);
    game.clerk().resume();
    game.rehearsal().tick();
    assertThat(answer.get().orElseThrow().getVerdict()).isEqualTo(Verdict.ACCEPTED);
    assertThat(List.of(game.owned("sword"), game.owned("gold"))).containsExactly(1L, 100L);
  }

  @Test
  void aChestThatDoesNotFitIsRefusedWholeAndStaysFull() {
    grant("gold", 999);
    assertThat(game.use("chest")).isEqualTo(Verdict.TOO_RICH);
    take("gold", 999);
    grant("pelt", 30);
    assertThat(game.use("chest")).isEqualTo(Verdict.NO_ROOM);
    take("pelt", 30);
    clog();
    assertThat(game.use("chest")).isEqualTo(Verdict.BUSY);
    game.clerk().resume();
    assertThat(game.property("fame")).isEqualTo(0L);
    assertThat(List.of(game.owned("sword"), game.owned("gold"))).containsOnly(0L);
    assertThat(game.use("chest")).isEqualTo(Verdict.ACCEPTED);
    assertThat(game.property("fame")).isEqualTo(1L);
  }

  @Test
  void aBagWithRoomForOnlyOnePrizeCannotBeUsedToDrawUntilItComes() {
    grant("gem", 21);
    for (int round = 0; round < 4; round++) {
      while (game.use("casket") == Verdict.ACCEPTED) {
        take("gem", 1);
        game.pass(1.1);
      }
      game.relog();
      for (int i = 0; i < 10; i++) {
        assertThat(game.use("casket")).isEqualTo(Verdict.NO_ROOM);
      }
      take("gem", 1);
      assertThat(game.use("casket")).isEqualTo(Verdict.ACCEPTED);
      assertThat(journal().table("draws").fields()).isEmpty();
      take("sword", 1);
      grant("gem", 1);
      game.pass(1.1);
    }
  }

  @ParameterizedTest
  @CsvSource({"dodo, 1", "sword, 4", "gold, 1001", "gem, -1"})
  void aKeptDrawThatCouldNeverBeGivenIsDrawnAgain(String goods, long count) {
    Map<String, ?> draws = Map.of("lucky", Map.of(goods, count));
    game.relogWith(Stored.of(Map.of("story", Map.of("draws", draws))));
    assertThat(game.use("casket")).isEqualTo(Verdict.ACCEPTED);
    assertThat(game.owned("gem") + game.owned("sword")).isOne();
    assertThat(journal().table("draws").fields()).isEmpty();
  }

  @Test
  void aNodeIsRefusedAtTheStartOrAtTheEndAndIsThenNotSpent() {
    grant("pelt", 30);
    assertThat(game.use("vein")).isEqualTo(Verdict.NO_ROOM);
    take("pelt", 10);
    assertThat(game.use("vein")).isEqualTo(Verdict.ACCEPTED);
    grant("pelt", 10);
    game.pass(1.2);
    assertThat(Playtest.notices(game.hero())).containsExactly("Your bag is full.");
    take("pelt", 10);
    game.use("vein");
    game.pass(1.2);
    assertThat(game.owned("gem")).isEqualTo(2);
    assertThat(game.use("vein")).isEqualTo(Verdict.UNAVAILABLE);
  }

  @Test
  void aConditionCountsWhatIsWornAndNotWhatHasJustBeenSpent() {
    grant("sword", 1);
    assertThat(game.use("door")).isEqualTo(Verdict.UNAVAILABLE);
    grant("gold", 5);
    var equip = InventoryMove.newBuilder().setFrom(Shopper.pick(bag(0), 1)).setTo(gear("hand"));
    game.hero().act(Action.newBuilder().setInventoryMove(equip));
    assertThat(game.use("door")).isEqualTo(Verdict.ACCEPTED);
    game.clerk().stall();
    direct(player -> player.take("gold", 1));
    assertThat(game.use("door")).isEqualTo(Verdict.UNAVAILABLE);
  }

  @Test
  void aQuestIsRewardedHoweverFullTheBagAndHoweverSlowTheDatabase() {
    grant("gold", 999);
    direct(player -> player.startQuest("hoard"));
    clog();
    direct(player -> player.advanceQuest("hoard", "wait"));
    game.pass(1);
    assertThat(updates()).containsExactly("Wait 0/1");
    game.clerk().resume();
    game.rehearsal().tick();
    assertThat(updates()).endsWith("hoard COMPLETED");
    assertThat(List.of(game.owned("gem"), game.owned("gold"))).containsExactly(1L, 999L);
    assertThat(game.letters())
        .extracting(
            Letter::subject,
            letter -> letter.attachments().stacks().size(),
            letter -> letter.attachments().money("gold"))
        .containsExactly(tuple("Hoard", 0, 100L), tuple("Hoard", 3, 0L));
  }

  @Test
  void whatIsHandedInMakesRoomForTheReward() {
    grant("gem", 20);
    tanPelts();
    game.talkTo("elder");
    assertThat(game.owned("sword")).isOne();
    assertThat(game.letters()).isEmpty();
  }

  /** What the database holds between any two writes is what a crash there would leave. */
  @ParameterizedTest
  @ValueSource(ints = {-1, 0, 1, 2})
  void neitherACrashNorARefusalPartsARewardFromWhatEarnedIt(int refused) {
    game.rehearsal().listen(_ -> assertStoredWhole());
    var commits = new AtomicInteger();
    game.clerk().refuse(_ -> commits.getAndIncrement() == refused);
    repeatUntil(() -> game.owned("pelt") == 3, () -> direct(player -> player.grant("pelt", 3)));
    repeatUntil(
        () -> completions("pelts") == 1,
        () -> {
          direct(
              player -> {
                player.startQuest("pelts");
                player.advanceQuest("pelts", "tan");
                player.advanceQuest("pelts", "tan");
              });
          game.talkTo("elder");
        });
    repeatUntil(() -> game.owned("sword") == 2, () -> game.use("chest"));
    assertStoredWhole();
    assertThat(game.outputs(Output.Unsound.class)).hasSize(refused < 0 ? 0 : 1);
  }

  private void assertStoredWhole() {
    long quests = completions("pelts");
    long chests = journal().table("chests").table("test").fields().size();
    assertThat(game.owned("sword")).isEqualTo(quests + chests);
    assertThat(game.hero().stored().level()).isEqualTo(1 + quests);
    assertThat(game.owned("pelt") * quests).isZero();
  }

  /** One commit is refused at most, so a second try must do. */
  private void repeatUntil(BooleanSupplier done, Runnable deed) {
    for (int tries = 0; tries < 2 && !done.getAsBoolean(); tries++) {
      deed.run();
      game.pass(0.2);
      if (!game.hero().isPresent()) {
        game.hero().enter();
      }
    }
    assertThat(done.getAsBoolean()).isTrue();
  }

  private static Action.Builder opening(String object) {
    return Action.newBuilder().setInteract(Interact.newBuilder().setObject(object));
  }
}
