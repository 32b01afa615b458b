package dev.throng.content.rehearsal.story;

import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.Performer;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.content.rehearsal.goods.Shopper;
import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.engine.Input;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.InventoryDiscard;
import dev.throng.protocol.message.InventoryMove;
import dev.throng.protocol.message.TradeConfirm;
import dev.throng.protocol.message.TradeLock;
import dev.throng.protocol.message.TradeOffer;
import dev.throng.protocol.message.TradeRequest;
import dev.throng.protocol.message.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollectTests extends Errands {
  @Test
  void progressIsWhatTheDatabaseHoldsAndTheGoodsAreTakenAtTheEnd() {
    grant("pelt", 1);
    direct(player -> player.startQuest("pelts"));
    direct(player -> player.advanceQuest("pelts", "skin"));
    game.clerk().stall();
    direct(player -> player.grant("pelt", 4));
    game.pass(1);
    assertThat(updates()).containsExactly("Skin 1/3");
    game.clerk().resume();
    direct(player -> player.advanceQuest("pelts", "skin"));
    direct(player -> player.advanceQuest("pelts", "tan"));
    direct(player -> player.advanceQuest("pelts", "tan"));
    assertThat(game.owned("pelt")).isEqualTo(5);
    game.talkTo("elder");
    game.rehearsal().tick();
    assertThat(updates())
        .containsExactly("Skin 1/3", "Tan 0/2", "Tan 1/2", "Report 0/1", "pelts COMPLETED");
    assertThat(List.of(game.owned("pelt"), game.owned("sword"))).containsExactly(2L, 1L);
    assertThat(game.owned("gold")).isBetween(10L, 20L);
  }

  @Test
  void losingTheGoodsSetsItBackAndRegainingThemFindsTheRestAsItWas() {
    grant("pelt", 3);
    direct(player -> player.startQuest("pelts"));
    direct(player -> player.advanceQuest("pelts", "tan"));
    take("pelt", 2);
    direct(player -> player.advanceQuest("pelts", "tan"));
    assertThat(updates()).containsExactly("Tan 0/2", "Tan 1/2", "Skin 1/3");
    assertThat(game.<String>ask((_, player) -> player.questStage("pelts"))).isEqualTo("skin");
    game.relog();
    grant("gem", 1);
    grant("pelt", 2);
    assertThat(updates()).containsExactly("Skin 1/3", "Tan 1/2");
    assertThat(game.log()).containsExactly("skin", "tan");
  }

  @Test
  void goodsCountOnceForEachStageAndEachRound() {
    grant("pelt", 7);
    game.run(
        (_, player) -> {
          player.startQuest("tithe");
          player.startQuest("tithe");
        });
    assertThat(updates()).containsExactly("tithe COMPLETED", "More 2/2", "More 1/2");
    assertThat(List.of(game.owned("pelt"), game.owned("gold"))).containsExactly(3L, 1L);
  }

  @Test
  void twoQuestsThatWantTheSameGoodsCannotBothHaveThem() {
    tanPelts();
    direct(player -> player.startQuest("tithe"));
    grant("pelt", 1);
    game.talkTo("elder");
    game.pass(0.2);
    assertThat(List.of(completions("tithe"), completions("pelts"))).containsExactly(1L, 0L);
    assertThat(updates()).contains("Skin 0/3");
  }

  @ParameterizedTest
  @CsvSource({"true, false", "false, false", "true, true", "false, true"})
  void goodsAreHandedInOrTradedAwayButNeverBoth(boolean tradeFirst, boolean ticksApart) {
    Performer friend = game.join("Friend", 1, 1);
    tanPelts();
    Action.Builder confirm = offerPeltsTo(friend);
    game.clerk().stall();
    game.hero().send(tradeFirst ? confirm : report());
    game.pass(ticksApart ? 0.2 : 0);
    game.hero().send(tradeFirst ? report() : confirm);
    game.pass(0.2);
    game.clerk().resume();
    game.pass(0.2);
    assertThat(game.owned("pelt")).isZero();
    assertThat(game.owned(friend, "pelt")).isEqualTo(tradeFirst ? 3 : 0);
    assertThat(completions("pelts")).isEqualTo(game.owned("sword")).isEqualTo(tradeFirst ? 0 : 1);
    assertThat(updates()).endsWith(tradeFirst ? "Skin 0/3" : "pelts COMPLETED");
  }

  @Test
  void noDeedCountsWhileTheLossOfTheGoodsIsStillBeingStored() {
    tanPelts();
    game.clerk().stall();
    direct(player -> player.take("pelt", 1));
    game.talkTo("elder");
    game.clerk().resume();
    grant("pelt", 1);
    assertThat(updates()).endsWith("Skin 2/3", "Report 0/1");
    assertThat(completions("pelts")).isZero();
  }

  @Test
  void aLossThatTheDatabaseRefusesLetsTheQuestEndAfterAll() {
    grant("pelt", 4);
    game.clerk().stall();
    game.clerk().refuse(commit -> commit.transfers().getFirst().reason().equals("discard"));
    var discard = InventoryDiscard.newBuilder().setItem(Shopper.pick(bag(0), 1));
    game.hero().send(Action.newBuilder().setInventoryDiscard(discard));
    game.rehearsal().tick();
    direct(player -> player.startQuest("tithe"));
    game.clerk().resume();
    game.pass(0.2);
    assertThat(completions("tithe")).isOne();
    assertThat(game.owned("pelt")).isZero();
  }

  @Test
  void anEditThatEndsAQuestStillTakesTheGoodsOrWaitsForThem() {
    tanPelts();
    take("pelt", 1);
    game.reload(RULES.replaceAll(".*id: report.*\n", ""));
    assertThat(updates()).endsWith("Skin 2/3");
    game.hero().leave();
    game.reload(RULES.replaceAll(".*id: report.*\n", "").replace("count: 3", "count: 2"));
    game.hero().enter();
    assertThat(completions("pelts")).isOne();
    assertThat(List.of(game.owned("pelt"), game.owned("sword"))).containsExactly(0L, 1L);
  }

  @Test
  void aReloadCanCompleteAQuestInTheTickInWhichACommitIsRefused() {
    tanPelts();
    game.clerk().refuse(commit -> commit.transfers().isEmpty());
    var move = InventoryMove.newBuilder().setFrom(Shopper.pick(bag(0), 3)).setTo(bag(2));
    game.clerk().stall();
    game.hero().send(Action.newBuilder().setInventoryMove(move));
    game.rehearsal().tick();
    Game next =
        TestGame.withRules(RULES.replaceAll(".*id: report.*\n", "")).onMap(MAP).readIn(folder);
    game.rehearsal().submit(new Input.Reload(0, next, Hooks.of(next)));
    game.clerk().resume();
    game.rehearsal().tick();
    assertThat(completions("pelts")).isOne();
  }

  /** Gives the hero's confirmation, which is all that the trade lacks. */
  private Action.Builder offerPeltsTo(Performer friend) {
    Performer hero = game.hero();
    hero.act(inviting(friend));
    friend.act(inviting(hero));
    var offer = TradeOffer.newBuilder().addItems(Shopper.pick(bag(0), 3));
    hero.act(Action.newBuilder().setTradeOffer(offer));
    for (Performer each : List.of(hero, friend)) {
      var lock = TradeLock.newBuilder().setRevision(revisionSeenBy(each));
      each.act(Action.newBuilder().setTradeLock(lock));
    }
    assertThat(friend.act(confirming(friend)).getVerdict()).isEqualTo(Verdict.ACCEPTED);
    return confirming(hero);
  }

  private static Action.Builder inviting(Performer other) {
    var request = TradeRequest.newBuilder().setPlayer(other.actor().id());
    return Action.newBuilder().setTradeRequest(request);
  }

  private static Action.Builder confirming(Performer player) {
    var confirm = TradeConfirm.newBuilder().setRevision(revisionSeenBy(player));
    return Action.newBuilder().setTradeConfirm(confirm);
  }

  private static int revisionSeenBy(Performer player) {
    return player.heard().stream()
        .filter(Envelope::hasTrade)
        .toList()
        .getLast()
        .getTrade()
        .getRevision();
  }
}
