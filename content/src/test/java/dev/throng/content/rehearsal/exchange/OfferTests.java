package dev.throng.content.rehearsal.exchange;

import static dev.throng.content.rehearsal.exchange.Dealer.confirming;
import static dev.throng.content.rehearsal.exchange.Dealer.letter;
import static dev.throng.content.rehearsal.exchange.Dealer.offering;
import static dev.throng.content.rehearsal.exchange.Dealer.picking;
import static dev.throng.content.rehearsal.exchange.Dealer.sending;
import static dev.throng.content.rehearsal.goods.Shopper.BAG;
import static dev.throng.content.rehearsal.goods.Shopper.BANK;
import static dev.throng.content.rehearsal.goods.Shopper.amount;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.content.rehearsal.goods.Shopper.using;
import static dev.throng.protocol.message.Trade.State.OPEN;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.BOUND;
import static dev.throng.protocol.message.Verdict.CANNOT_PAY;
import static dev.throng.protocol.message.Verdict.CHANGED;
import static dev.throng.protocol.message.Verdict.INVALID;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.UNKNOWN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.BankMoney;
import dev.throng.protocol.message.Enhance;
import dev.throng.protocol.message.InventoryDiscard;
import dev.throng.protocol.message.InventorySort;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Place;
import dev.throng.protocol.message.Sell;
import dev.throng.protocol.message.Trade;
import dev.throng.protocol.message.Verdict;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What can be offered, and what becomes of an offer whose goods are touched. */
class OfferTests extends Crossroads {
  private Dealer ann;
  private Dealer bob;

  @BeforeEach
  void meet() {
    start(RULES);
    ann = join("Ann");
    bob = join("Bob");
    openTrade(ann, bob);
  }

  /** Ways to touch what Ann offers: her sword, some of her herbs and potions, and her gold. */
  enum Meddling {
    DISCARD,
    SELL,
    USE,
    SPLIT,
    MOVE,
    SWAP_FOR_ANOTHER_OF_ITS_KIND,
    SORT,
    BANK_IT,
    ENHANCE,
    BANK_THE_MONEY
  }

  @ParameterizedTest
  @EnumSource
  void touchingWhatIsOfferedEmptiesTheOfferEvenInTheTickOfTheLastConfirmation(Meddling way) {
    Action.Builder meddling = meddling(way);
    offerAndAgree();

    Supplier<Verdict> touch = ann.send(meddling);
    Supplier<Verdict> last = bob.send(confirming(bob.revision()));
    pass(0.1);

    assertThat(touch.get()).isEqualTo(ACCEPTED);
    assertThat(last.get()).isEqualTo(CHANGED);
    assertWithdrawn();
  }

  @Test
  void mailingItEmptiesTheOffer() {
    offerAndAgree();

    assertThat(ann.mail(letter("Bob", pick(SWORD, 1)))).isEqualTo(ACCEPTED);

    assertWithdrawn();
    assertThat(bob.trade().getMessage()).isEqualTo("Ann's offer is withdrawn.");
    assertThat(counted("trades.offers.voided")).isEqualTo(1);
  }

  @Test
  void aLetterWhoseLookupReturnsAsTheTradeSettlesFindsTheItemGone() {
    offerAndAgree();
    Supplier<Verdict> mailed = ann.send(sending(letter("Bob", pick(SWORD, 1))));
    rehearsal.tick();

    assertThat(bob.confirm()).isEqualTo(ACCEPTED);

    assertThat(mailed.get()).isEqualTo(CHANGED);
  }

  @Test
  void aScriptThatWritesOnItEmptiesTheOffer() {
    offerAndAgree();
    long sword = ann.shopper.at(SWORD).getId();

    direct(ann, player -> player.setItemData(sword, "cursed", true));

    assertWithdrawn();
  }

  @Test
  void goodsFromACommitThatIsThenRefusedLeaveTheOffer() {
    kill("wolf", ann);
    clerk().stall();
    ann.send(picking(ann.dropOf("pelt")));
    assertThat(ann.offer(pick(bag(4), 2))).isEqualTo(ACCEPTED);
    ann.agree();

    clerk().refuse(_ -> true);
    clerk().resume();
    rehearsal.tick();

    assertWithdrawn();
  }

  @Test
  void theRestOfTheBagAndPurseCanBeUsedAndAnOfferedStackCanGrow() {
    ann.act(offering(List.of(pick(POTIONS, 2)), amount("gold", 40)));
    ann.agree();

    ann.shopper.move(HERBS, bag(5));
    ann.shopper.deposit("gold", 60);
    grant(ann, "potion", 1);

    assertThat(bob.agree()).isEqualTo(ACCEPTED);
    assertThat(ledger("trade")).containsExactly("2 potion", "40 gold");
  }

  @Test
  void aReloadKeepsATradeOpenButEmptiesAnOfferThatIsNoLongerAllowed() {
    ann.offer(amount("gold", 5));
    grant(bob, "rock", 1);
    bob.offer(pick(bag(4), 1));

    reload(RULES.replace("max: 1000}", "max: 1000, tradable: false}"));

    assertThat(ann.trade().getMine().getMoneyMap()).isEmpty();
    assertThat(ann.shopper.view().kinds).containsKey("rock");
    ann.agree();
    assertThat(bob.agree()).isEqualTo(ACCEPTED);
    assertThat(ledger("trade")).containsExactly("1 rock");
  }

  @Test
  void aBadOfferIsRefusedAndChangesNothing() {
    offerAndAgree();
    Trade before = bob.trade();

    for (long count : new long[] {0, -1, Long.MIN_VALUE, Long.MAX_VALUE}) {
      assertThat(ann.offer(pick(HERBS, count))).isEqualTo(INVALID);
      assertThat(ann.offer(amount("gold", count))).isEqualTo(INVALID);
    }
    assertThat(ann.offer(pick(HERBS, 11))).isEqualTo(CHANGED);
    assertThat(ann.offer(amount("gold", 101))).isEqualTo(CANNOT_PAY);
    assertThat(ann.offer(pick(SWORD, 1), pick(SWORD, 1))).isEqualTo(INVALID);
    assertThat(ann.offer(pick(HERBS, 1), pick(HERBS, 1))).isEqualTo(INVALID);
    assertThat(ann.act(offering(List.of(), amount("gold", 60), amount("gold", 60))))
        .isEqualTo(INVALID);
    assertThat(ann.offer(pick(RELIC, 1))).isEqualTo(BOUND);
    assertThat(ann.offer(amount("honour", 1))).isEqualTo(BOUND);
    assertThat(ann.offer(amount("herb", 1))).isEqualTo(UNKNOWN);
    assertThat(ann.offer(pick(gear("hand"), 1))).isEqualTo(INVALID);
    assertThat(ann.offer(pick(BAG, 1))).isEqualTo(INVALID);
    assertThat(ann.offer(pick(bag(5), 1))).isEqualTo(CHANGED);
    assertThat(ann.offer(pick(SWORD, 1).toBuilder().setId(1).build())).isEqualTo(CHANGED);
    assertThat(ann.act(offering(IntStream.range(0, 13).mapToObj(i -> pick(bag(i), 1)).toList())))
        .isEqualTo(NO_ROOM);

    assertThat(bob.trade()).isEqualTo(before);
    assertThat(bob.confirm()).isEqualTo(ACCEPTED);
  }

  private Action.Builder meddling(Meddling way) {
    return switch (way) {
      case DISCARD ->
          Action.newBuilder()
              .setInventoryDiscard(InventoryDiscard.newBuilder().setItem(pick(SWORD, 1)));
      case SELL ->
          Action.newBuilder()
              .setSell(Sell.newBuilder().setNpc(spawn("pedlar", 1, 0)).addItems(pick(HERBS, 1)));
      case USE -> using(POTIONS, 0);
      case SPLIT -> ann.shopper.moving(pick(HERBS, 2), bag(5));
      case MOVE -> ann.shopper.moving(pick(SWORD, 1), bag(5));
      case SWAP_FOR_ANOTHER_OF_ITS_KIND -> ann.shopper.moving(pick(SWORD, 1), gear("hand"));
      case SORT ->
          Action.newBuilder()
              .setInventorySort(InventorySort.newBuilder().setPlace(Place.PLACE_BAG));
      case BANK_IT -> ann.shopper.moving(pick(SWORD, 1), BANK);
      case ENHANCE -> Action.newBuilder().setEnhance(Enhance.newBuilder().setItem(pick(SWORD, 1)));
      case BANK_THE_MONEY ->
          Action.newBuilder().setBankMoney(BankMoney.newBuilder().setAmount(amount("gold", 51)));
    };
  }

  /** All but Bob's confirmation. */
  private void offerAndAgree() {
    grant(bob, "herb", 1); // So that hers fit.
    List<Pick> items = List.of(pick(SWORD, 1), pick(HERBS, 5), pick(POTIONS, 1));
    assertThat(ann.act(offering(items, amount("gold", 50)))).isEqualTo(ACCEPTED);
    ann.agree();
    bob.lock();
  }

  private void assertWithdrawn() {
    assertThat(bob.state()).isEqualTo(OPEN);
    assertThat(List.of(ann.trade().getMine(), bob.trade().getTheirs(), bob.trade().getMine()))
        .containsOnly(Trade.Side.getDefaultInstance());
    assertThat(ledger("trade")).isEmpty();
  }
}
