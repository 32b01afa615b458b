package dev.throng.content.rehearsal.exchange;

import static dev.throng.content.rehearsal.TestGame.at;
import static dev.throng.content.rehearsal.exchange.Dealer.cancelling;
import static dev.throng.content.rehearsal.exchange.Dealer.locking;
import static dev.throng.content.rehearsal.exchange.Dealer.requesting;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.protocol.message.Trade.State.CANCELLED;
import static dev.throng.protocol.message.Trade.State.INVITED;
import static dev.throng.protocol.message.Trade.State.INVITING;
import static dev.throng.protocol.message.Trade.State.OPEN;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.CHANGED;
import static dev.throng.protocol.message.Verdict.DEAD;
import static dev.throng.protocol.message.Verdict.NO_TARGET;
import static dev.throng.protocol.message.Verdict.OUT_OF_RANGE;
import static dev.throng.protocol.message.Verdict.TOO_OFTEN;
import static dev.throng.protocol.message.Verdict.UNAVAILABLE;
import static dev.throng.protocol.message.Verdict.WRONG_TARGET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Input;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Trade;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How a trade starts, and how it ends without settling. */
class InvitationTests extends Crossroads {
  private Dealer ann;
  private Dealer bob;

  @BeforeEach
  void meet() {
    start(TestGame.withRules(RULES).rebuiltEvery(29));
    ann = join("Ann");
    bob = join("Bob");
  }

  @Test
  void aTradeOpensWhenTheInvitedPlayerAsksBack() {
    assertThat(ann.request(bob)).isEqualTo(ACCEPTED);
    assertThat(ann.state()).isEqualTo(INVITING);
    assertThat(bob.trade())
        .extracting(Trade::getState, Trade::getPartner, Trade::getPartnerName)
        .containsExactly(INVITED, ann.id(), "Ann");
    assertThat(ann.offer(pick(HERBS, 1))).isEqualTo(UNAVAILABLE);
    assertThat(bob.lock()).isEqualTo(UNAVAILABLE);

    assertThat(bob.request(ann)).isEqualTo(ACCEPTED);

    assertThat(List.of(ann.state(), bob.state())).containsOnly(OPEN);
  }

  @Test
  void onlyAnotherLivingPlayerWhoIsNearAndSeenCanBeInvited() {
    assertThat(ann.request(ann)).isEqualTo(WRONG_TARGET);
    assertThat(ann.act(requesting(spawn("pedlar", 1, 0)))).isEqualTo(WRONG_TARGET);
    for (int nobody : new int[] {0, -1, 999, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
      assertThat(ann.act(requesting(nobody))).isEqualTo(NO_TARGET);
    }
    assertThat(ann.request(join("Far", 11, 0))).isEqualTo(OUT_OF_RANGE);

    direct(bob, player -> player.applyEffect("veiled", null));
    assertThat(ann.request(bob)).isEqualTo(NO_TARGET);
    assertThat(bob.request(ann)).isEqualTo(UNAVAILABLE);

    Dealer ghost = join("Ghost");
    direct(ghost, player -> player.damage(1e6, null));
    assertThat(ann.request(ghost)).isEqualTo(WRONG_TARGET);
    assertThat(ghost.request(ann)).isEqualTo(DEAD);
    assertThat(ann.shopper.heard(Envelope::hasTrade, Envelope::getTrade)).isEmpty();
  }

  @Test
  void nobodyIsInTwoTrades() {
    Dealer cat = join("Cat");
    ann.request(bob);
    assertThat(cat.request(bob)).isEqualTo(UNAVAILABLE);
    bob.request(ann);

    assertThat(cat.request(ann)).isEqualTo(UNAVAILABLE);
    assertThat(cat.reason()).isEqualTo("Ann is busy.");
    assertThat(ann.request(cat)).isEqualTo(UNAVAILABLE);
    assertThat(ann.request(bob)).isEqualTo(UNAVAILABLE);
    assertThat(bob.state()).isEqualTo(OPEN);
  }

  @Test
  void anUnwantedInvitationKeepsNobodyFromInvitingAnother() {
    Dealer cat = join("Cat");
    ann.request(bob);

    openTrade(bob, cat);

    assertThat(ann.trade().getMessage()).isEqualTo("Bob has declined.");
    assertThat(bob.trade().getPartnerName()).isEqualTo("Cat");
  }

  @Test
  void anInvitationRunsOutAndRepeatingItNeitherNagsNorProlongsIt() {
    ann.request(bob);
    pass(29);
    assertThat(ann.request(bob)).isEqualTo(ACCEPTED);
    pass(1);

    assertThat(bob.shopper.heard(Envelope::hasTrade, message -> message.getTrade().getState()))
        .containsExactly(INVITED, CANCELLED);
    assertThat(ann.trade().getMessage()).isEqualTo("The invitation has run out.");
    assertThat(ann.request(bob)).isEqualTo(TOO_OFTEN);
  }

  @Test
  void whoeverWasDeclinedMustWaitEvenAfterARelogButCanBeInvitedBack() {
    ann.request(bob);
    assertThat(bob.act(cancelling())).isEqualTo(ACCEPTED);
    ann.relog();
    assertThat(ann.request(bob)).isEqualTo(TOO_OFTEN);
    assertThat(counted("trades.invitations.limited")).isEqualTo(1);

    openTrade(bob, ann);
    ann.act(cancelling());
    pass(30);

    assertThat(ann.request(bob)).isEqualTo(ACCEPTED);
  }

  @Test
  void nobodyCanRingEveryBellInTown() {
    for (int i = 0; i < 5; i++) {
      assertThat(ann.request(join("Neighbour" + i))).isEqualTo(ACCEPTED);
    }

    assertThat(ann.request(bob)).isEqualTo(TOO_OFTEN);
    ann.act(cancelling());
    assertThat(ann.request(bob)).isEqualTo(TOO_OFTEN);
  }

  @Test
  void eitherMayCancelAndTheNextTradeStartsEmptyWithANewRevision() {
    openTrade(ann, bob);
    ann.offer(pick(SWORD, 1));
    ann.agree();
    int old = bob.revision();

    assertThat(bob.act(cancelling())).isEqualTo(ACCEPTED);
    assertThat(ann.trade().getMessage()).isEqualTo("Bob has cancelled.");
    assertThat(bob.act(cancelling())).isEqualTo(UNAVAILABLE);

    openTrade(ann, bob);
    assertThat(bob.trade().getTheirs()).isEqualTo(Trade.Side.getDefaultInstance());
    assertThat(bob.act(locking(old))).isEqualTo(CHANGED);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void leavingDeathDistanceAndHidingEndATradeOrAnInvitation(boolean opened) {
    var ends = new LinkedHashMap<Consumer<Dealer>, String>();
    ends.put(it -> it.performer.leave(), "Cat has gone.");
    ends.put(it -> direct(it, player -> player.damage(1e6, null)), "Cat has died.");
    ends.put(it -> it.performer.teleport(at(10.1, 0)), "You are too far apart.");
    ends.put(it -> direct(it, player -> player.applyEffect("veiled", null)), "Cat has gone.");
    ends.put(it -> rehearsal.submit(new Input.Hide(it.id(), true)), "Cat has gone.");

    ends.forEach(
        (end, why) -> {
          Dealer cat = join("Cat");
          cat.request(ann);
          if (opened) {
            ann.request(cat);
          }
          end.accept(cat);
          rehearsal.tick();

          assertThat(List.of(ann.state(), cat.state())).containsOnly(CANCELLED);
          assertThat(ann.trade().getMessage()).isEqualTo(why);
        });
  }

  @Test
  void aTradeEndsTwoMinutesAfterItsLastStep() {
    openTrade(ann, bob);
    pass(10);
    bob.offer(pick(HERBS, 1));
    pass(119);
    assertThat(ann.state()).isEqualTo(OPEN);

    pass(1);

    assertThat(ann.trade().getMessage()).isEqualTo("The trade stood idle.");
    assertThat(counted("trades.cancelled")).isEqualTo(1);
  }
}
