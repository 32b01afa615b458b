package dev.throng.content.rehearsal.exchange;

import static dev.throng.content.rehearsal.exchange.Dealer.cancelling;
import static dev.throng.content.rehearsal.exchange.Dealer.confirming;
import static dev.throng.content.rehearsal.exchange.Dealer.locking;
import static dev.throng.content.rehearsal.exchange.Dealer.offering;
import static dev.throng.content.rehearsal.exchange.Dealer.requesting;
import static dev.throng.content.rehearsal.goods.Shopper.amount;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.protocol.message.Trade.State.CANCELLED;
import static dev.throng.protocol.message.Trade.State.COMPLETED;
import static dev.throng.protocol.message.Trade.State.INVITING;
import static dev.throng.protocol.message.Trade.State.OPEN;
import static dev.throng.protocol.message.Trade.State.SETTLING;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.BUSY;
import static dev.throng.protocol.message.Verdict.CHANGED;
import static dev.throng.protocol.message.Verdict.NOT_READY;
import static dev.throng.protocol.message.Verdict.NOT_SAVED;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.TOO_RICH;
import static dev.throng.protocol.message.Verdict.UNAVAILABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Input;
import dev.throng.engine.goods.Transfer;
import dev.throng.engine.ledger.Books;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.InventoryUpdate;
import dev.throng.protocol.message.Stack;
import dev.throng.protocol.message.Verdict;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TradeTests extends Crossroads {
  private Dealer ann;
  private Dealer bob;

  @BeforeEach
  void meet() {
    start(RULES);
    ann = join("Ann");
    bob = join("Bob");
    openTrade(ann, bob);
  }

  @Test
  void bothSidesChangeHandsInOneOperation() {
    Stack sword = ann.shopper.at(SWORD);
    ann.act(offering(List.of(pick(SWORD, 1), pick(HERBS, 4)), amount("gems", 2)));
    bob.offer(amount("gold", 60));
    assertThat(ann.trade().getMine().getItems(0).getSlot()).isEqualTo(SWORD);
    assertThat(bob.trade().getTheirs().getItems(0))
        .isEqualTo(InventoryUpdate.Content.newBuilder().setStack(sword).build());
    assertThat(ann.agree()).isEqualTo(ACCEPTED);
    assertThat(bob.trade().getTheirs().getConfirmed()).isTrue();
    assertThat(ledger("trade")).isEmpty();

    assertThat(bob.agree()).isEqualTo(ACCEPTED);

    assertThat(List.of(ann.state(), bob.state())).containsOnly(COMPLETED);
    assertThat(bob.shopper.at(bag(4))).isEqualTo(sword);
    assertThat(Stream.of("sword", "herb", "gems", "gold").map(ann::count))
        .containsExactly(0L, 6L, 5L, 160L);
    assertThat(Stream.of("sword", "herb", "gems", "gold").map(bob::count))
        .containsExactly(2L, 14L, 9L, 40L);
    assertThat(vault().ledger())
        .filteredOn(line -> line.reason().equals("trade"))
        .extracting(Transfer::operation)
        .hasSize(4)
        .containsOnly(vault().ledger().getLast().operation());
  }

  @Test
  void anyOfferClearsBothLocksAndConfirmationsAndOutdatesTheRevision() {
    ann.offer(pick(SWORD, 1));
    ann.agree();
    bob.lock();
    int seen = bob.revision();

    ann.offer(pick(HERBS, 1));

    assertThat(List.of(bob.trade().getMine(), bob.trade().getTheirs()))
        .noneMatch(side -> side.getLocked() || side.getConfirmed());
    assertThat(bob.act(locking(seen))).isEqualTo(CHANGED);
    assertThat(bob.confirm()).isEqualTo(NOT_READY);
    bob.lock();
    assertThat(bob.act(confirming(seen))).isEqualTo(CHANGED);
    assertThat(bob.confirm()).isEqualTo(ACCEPTED);

    bob.offer();
    assertThat(ann.agree()).isEqualTo(ACCEPTED);
    assertThat(ann.state()).isEqualTo(OPEN);
  }

  @Test
  void nothingForNothingIsNoTrade() {
    assertThat(ann.agree()).isEqualTo(UNAVAILABLE);
  }

  @Test
  void aSwapTakesFourSendsAndEachPlayerGetsOneMessageForEach() {
    ann.act(cancelling());
    ann.shopper.forget();

    ann.request(bob);
    bob.send(requesting(ann.id()));
    bob.send(offering(List.of(pick(HERBS, 3))));
    rehearsal.tick();
    int next = ann.revision() + 1;
    ann.send(offering(List.of(), amount("gold", 9)));
    ann.send(locking(next));
    ann.send(confirming(next));
    rehearsal.tick();
    bob.send(locking(bob.revision()));
    assertThat(bob.confirm()).isEqualTo(ACCEPTED);

    assertThat(ledger("trade")).containsExactlyInAnyOrder("3 herb", "9 gold");
    assertThat(ann.shopper.heard(Envelope::hasTrade, message -> message.getTrade().getState()))
        .containsExactly(INVITING, OPEN, OPEN, SETTLING, COMPLETED);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLockSentAheadNeverFallsOnAnOfferThatWasNotSeen(boolean ownOfferIsRefused) {
    ann.offer(pick(SWORD, 1));
    bob.offer(amount("gold", 100));
    int next = ann.revision() + 1;

    bob.send(offering(List.of(), amount("gold", 1)));
    bob.send(locking(bob.revision() + 1));
    bob.send(confirming(bob.revision() + 1));
    ann.send(offering(List.of(pick(ownOfferIsRefused ? RELIC : SWORD, 1))));
    var ahead = List.of(ann.send(locking(next)), ann.send(confirming(next)));
    pass(0.1);

    assertThat(ahead).extracting(Supplier::get).containsOnly(CHANGED);
    assertThat(ledger("trade")).isEmpty();
  }

  @Test
  void twoFullBagsAndPursesCanSwap() {
    for (Dealer each : dealers) {
      grant(each, "rock", 2);
      grant(each, "gold", 900);
    }
    ann.act(offering(List.of(pick(SWORD, 1)), amount("gold", 5)));
    bob.act(offering(List.of(pick(HERBS, 10)), amount("gold", 5)));

    ann.agree();

    assertThat(bob.agree()).isEqualTo(ACCEPTED);
    assertThat(ann.count("herb")).isEqualTo(20);
  }

  @Test
  void aFullBagRefusesTheWholeTradeAndBothAreToldWhoseItIs() {
    grant(ann, "rock", 2);
    ann.offer(amount("gold", 10));
    bob.offer(pick(SWORD, 1));
    ann.agree();

    assertThat(bob.agree()).isEqualTo(NO_ROOM);

    assertThat(bob.reason()).isEqualTo("Ann's bag is full.");
    assertThat(ann.trade().getMessage()).isEqualTo("Your bag is full.");
    assertThat(ann.trade().getMine().getConfirmed()).isFalse();
    assertThat(ledger("trade")).isEmpty();

    ann.shopper.discard(HERBS, 10);
    bob.agree();
    assertThat(ann.agree()).isEqualTo(ACCEPTED);
    assertThat(ann.count("sword")).isEqualTo(2);
    assertThat(ann.trade().getMessage()).isEmpty();
  }

  @Test
  void aFullPurseRefusesTheWholeTrade() {
    grant(bob, "gold", 899);
    ann.offer(amount("gold", 100));
    bob.offer(pick(SWORD, 1));
    ann.agree();

    assertThat(bob.agree()).isEqualTo(TOO_RICH);

    assertThat(bob.reason()).isEqualTo("Your purse can hold no more than 1000 Gold.");
    assertThat(ann.trade().getMessage()).startsWith("Bob's purse");
    assertThat(ledger("trade")).isEmpty();
  }

  @Test
  void whileItSettlesNobodyIsShownTheGoodsOrCanBackOut() {
    Supplier<Verdict> last = settleSlowly();

    assertThat(List.of(ann.state(), bob.state())).containsOnly(SETTLING);
    assertThat(last.get()).isNull();
    assertThat(bob.count("sword")).isEqualTo(1);
    assertThat(ann.act(cancelling())).isEqualTo(UNAVAILABLE);
    assertThat(ann.confirm()).isEqualTo(UNAVAILABLE);
    assertThat(ann.request(bob)).isEqualTo(UNAVAILABLE);
    assertThat(ann.shopper.discard(SWORD, 1)).isEqualTo(CHANGED);

    clerk().resume();
    rehearsal.tick();
    assertThat(last.get()).isEqualTo(ACCEPTED);
    assertThat(bob.count("sword")).isEqualTo(2);
    openTrade(ann, bob);
  }

  @Test
  void ifTheStoreRefusesItBothAreAsTheyWereAndCanTryAgain() {
    Supplier<Verdict> last = settleSlowly();
    clerk().refuse(_ -> true);
    clerk().resume();
    clerk().refuse(_ -> false);
    rehearsal.tick();

    assertThat(last.get()).isEqualTo(NOT_SAVED);
    assertThat(dealers)
        .extracting(each -> each.trade().getMessage())
        .containsOnly("The trade could not be saved, and has been undone.");

    openTrade(ann, bob);
    swordForGold();
    assertThat(bob.confirm()).isEqualTo(ACCEPTED);
    assertThat(ledger("trade")).containsExactlyInAnyOrder("1 sword", "60 gold");
  }

  @Test
  void aPartnerWithTooMuchUnsavedHoldsTheTradeUp() {
    swordForGold();
    clerk().stall();
    for (int i = 0; i < Books.MOST_PENDING; i++) {
      ann.send(ann.shopper.moving(pick(bag(4 - 4 * ((i + 1) % 2)), 10), bag(4 - 4 * (i % 2))));
      rehearsal.tick();
    }

    assertThat(bob.confirm()).isEqualTo(BUSY);

    clerk().resume();
    ann.agree();
    assertThat(bob.agree()).isEqualTo(ACCEPTED);
  }

  /** When Ann leaves, in ticks after Bob's confirmation; in the same tick, either may be first. */
  enum Parting {
    A_TICK_BEFORE,
    JUST_BEFORE,
    JUST_AFTER,
    A_TICK_AFTER
  }

  @ParameterizedTest
  @EnumSource
  void leavingAsThePartnerConfirmsGivesAllOfTheTradeOrNone(Parting parting) {
    swordForGold();
    var leave = new Input.Leave(ann.id());

    if (parting == Parting.A_TICK_BEFORE || parting == Parting.JUST_BEFORE) {
      rehearsal.submit(leave);
    }
    if (parting == Parting.A_TICK_BEFORE) {
      rehearsal.tick();
    }
    Supplier<Verdict> last = bob.send(confirming(bob.revision()));
    if (parting == Parting.A_TICK_AFTER) {
      rehearsal.tick();
    }
    if (parting == Parting.JUST_AFTER || parting == Parting.A_TICK_AFTER) {
      rehearsal.submit(leave);
    }
    pass(0.1);
    ann.enter();
    bob.relog();

    boolean done = parting != Parting.A_TICK_BEFORE;
    assertThat(last.get()).isEqualTo(done ? ACCEPTED : UNAVAILABLE);
    assertTraded(done);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void leavingWhileItSettlesGivesAllOfItOrNone(boolean written) {
    settleSlowly();
    ann.performer.leave();

    clerk().refuse(_ -> !written);
    clerk().resume();
    ann.enter();

    assertThat(bob.state()).isEqualTo(written ? COMPLETED : CANCELLED);
    assertTraded(written);
  }

  private void assertTraded(boolean done) {
    assertThat(
            List.of(ann.count("sword"), ann.count("gold"), bob.count("sword"), bob.count("gold")))
        .isEqualTo(done ? List.of(0L, 160L, 2L, 40L) : List.of(1L, 100L, 1L, 100L));
  }

  /** All but Bob's confirmation. */
  private void swordForGold() {
    ann.offer(pick(SWORD, 1));
    bob.offer(amount("gold", 60));
    ann.agree();
    bob.lock();
  }

  private Supplier<Verdict> settleSlowly() {
    swordForGold();
    clerk().stall();
    Supplier<Verdict> last = bob.send(confirming(bob.revision()));
    pass(0.5);
    return last;
  }
}
