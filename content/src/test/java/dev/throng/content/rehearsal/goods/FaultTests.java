package dev.throng.content.rehearsal.goods;

import static dev.throng.content.rehearsal.goods.Shopper.BAG;
import static dev.throng.content.rehearsal.goods.Shopper.BANK;
import static dev.throng.content.rehearsal.goods.Shopper.amount;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.bank;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.BUSY;
import static dev.throng.protocol.message.Verdict.CANNOT_PAY;
import static dev.throng.protocol.message.Verdict.CHANGED;
import static dev.throng.protocol.message.Verdict.INVALID;
import static dev.throng.protocol.message.Verdict.NOT_SAVED;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Output;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.rules.Goods;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Amount;
import dev.throng.protocol.message.BankMoney;
import dev.throng.protocol.message.Enhance;
import dev.throng.protocol.message.InventoryUse;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Repair;
import dev.throng.protocol.message.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Counts that are wrong, sums that are too large, and a store that is slow or says no. */
class FaultTests extends Bazaar {
  private static final String RULES =
      """
      currencies: {gold: {name: Gold, max: 999999999999999}}
      gearSlots: {hand: {name: Hand}}
      enhancements: {edge: {steps: [{cost: {gold: 1}}]}}
      items:
        herb: {name: Herb, stack: 10, value: {gold: 1}, use: {}}
        sand: {name: Sand, stack: 1000000}
        dust: {name: Dust, stack: 1000000}
        sword: {name: Sword, slots: [hand], durability: 9, enhancement: edge}
      recipes: {dust: {name: Dust, needs: {herb: 1}, makes: {dust: 1}}}
      vendors:
        store:
          repairs: 10
          sells:
            herb: {price: {gold: 100}}
            sand: {price: {gold: 65536}}
            dust: {price: {gold: 562949953421312}}
      npcs: {trader: {name: Trader, vendor: store}}
      classes:
        monk: {name: Monk, items: {gold: 1000, herb: 5, sword: 1}}
        king: {name: King, items: {gold: 999999999999999}}
      """;

  private Shopper ann;

  @BeforeEach
  void enter() {
    start(RULES, "spawners: [{npc: trader, x: 2, z: 0}]");
    ann = join("Ann", "monk").by(npc("trader"));
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -1, Integer.MIN_VALUE, Long.MIN_VALUE, Long.MAX_VALUE, Goods.MOST + 1})
  void whatIsNoCountIsRefusedEverywhere(long count) {
    assertThat(everyUseOf(count, count)).containsOnly(INVALID);
    assertThat(outputs(Output.Commit.class)).hasSize(1);
  }

  @Test
  void soIsMoreThanIsHeld() {
    assertThat(everyUseOf(6, 1_001)).isSubsetOf(INVALID, CHANGED, CANNOT_PAY);
    assertThat(everyUseOf(Integer.MAX_VALUE, Integer.MAX_VALUE))
        .isSubsetOf(INVALID, CHANGED, CANNOT_PAY);
    assertThat(outputs(Output.Commit.class)).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {31, 32, 63, 64})
  void aPriceOfAPowerOfTwoDoesNotWrapToNothing(int bits) {
    Amount half = amount("sand", 1L << (bits - 17));

    assertThat(ann.buy("sand", 1L << (bits - 16))).isIn(CANNOT_PAY, INVALID);
    assertThat(ann.act(ann.buying(half, half))).isIn(CANNOT_PAY, INVALID);
    assertThat(ledger("buy")).isEmpty();
  }

  @Test
  void theRichestPayLargePricesExactlyAndCannotPassTheLargest() {
    Shopper king = join("King", "king").by(npc("trader"));

    assertThat(king.buy("dust", 1L << 15)).isEqualTo(INVALID);
    assertThat(king.act(king.buying(amount("dust", 1), amount("dust", 1)))).isEqualTo(CANNOT_PAY);
    assertThat(king.buy("herb", 1L << 40)).isEqualTo(NO_ROOM);
    assertThat(king.buy("sand", 1L << 16)).isEqualTo(ACCEPTED);
    assertThat(king.count("gold")).isEqualTo(Goods.MOST - (1L << 32));
    assertThat(king.deposit("gold", king.count("gold"))).isEqualTo(ACCEPTED);
  }

  @Test
  void aDepositThatTheStoreRefusesIsAnErrorAndChangesNothing() {
    ann.openBank();
    Holding before = vault().holding(ann.characterId());
    clerk().refuse(_ -> true);

    assertThat(ann.move(bag(0), BANK)).isEqualTo(NOT_SAVED);

    assertThat(ann.in(BAG) + ann.in(BANK)).isEqualTo("0: 5 herb");
    assertThat(vault().holding(ann.characterId())).isEqualTo(before);
    assertThat(vault().familyHolding(ann.characterId())).isEqualTo(Holding.EMPTY);
    clerk().refuse(_ -> false);
    assertThat(ann.move(bank(0), 5, BAG)).isEqualTo(CHANGED);
    assertThat(ann.move(bag(0), BANK)).isEqualTo(ACCEPTED);
  }

  @Test
  void whatRestedOnARefusedCommitIsUndoneWithItAndTheRestIsSavedAgain() {
    clerk().stall();
    var purchase = ann.performer().send(ann.buying(amount("herb", 5)));
    rehearsal.tick();
    var split = ann.performer().send(ann.moving(pick(bag(0), 8), bag(1)));
    ann.hurt(30);
    clerk().refuse(commit -> !commit.transfers().isEmpty());

    clerk().resume();
    pass(0.2);

    assertThat(List.of(purchase, split))
        .map(answer -> answer.get().orElseThrow().getVerdict())
        .containsOnly(NOT_SAVED);
    assertThat(counted("items.operations.undone")).isEqualTo(2);
    assertThat(ann.performer().stored().state().table("combat").table("pools").integer("health", 0))
        .isEqualTo(70);
    assertThat(ann.move(bag(0), 6, bag(1))).isEqualTo(CHANGED);
    assertThat(ann.count("gold")).isEqualTo(1_000);
  }

  @Test
  void whileTheStoreIsStalledTicksGoOnAndAtTheCapActionsFailCleanly() {
    ann.buy("herb", 1);
    clerk().stall();
    var answers = new ArrayList<Supplier<Optional<ActionResult>>>();
    for (int i = 0; i < Books.MOST_PENDING; i++) {
      answers.add(
          ann.performer()
              .send(
                  Action.newBuilder()
                      .setBankMoney(BankMoney.newBuilder().setAmount(amount("gold", 1)))));
      rehearsal.tick();
    }
    pass(10);

    assertThat(answers).allMatch(answer -> answer.get().isEmpty());
    assertThat(List.of(ann.buy("herb", 1), ann.use("herb"), ann.sort(BAG))).containsOnly(BUSY);
    assertThat(counted("items.operations.busy")).isEqualTo(3);
    assertThat(ann.count("gold")).isEqualTo(900);

    clerk().resume();
    rehearsal.tick();

    assertThat(answers).allMatch(answer -> answer.get().orElseThrow().getVerdict() == ACCEPTED);
    assertThat(ann.count("gold")).isEqualTo(900 - Books.MOST_PENDING);
    assertThat(ann.buy("herb", 1)).isEqualTo(ACCEPTED);
  }

  private List<Verdict> everyUseOf(long items, long money) {
    Pick sword = pick(gear("hand"), items);
    int trader = npc("trader");
    return List.of(
        ann.move(bag(0), items, bag(1)),
        ann.move(bag(0), items, bag(0)),
        ann.move(bag(0), items, BANK),
        ann.move(gear("hand"), items, BAG),
        ann.discard(bag(0), items),
        ann.sell(pick(bag(0), items)),
        ann.buy("herb", money),
        ann.deposit("gold", money),
        ann.withdraw("gold", money),
        CraftTests.craft(ann, "dust", items, 0),
        ann.act(
            Action.newBuilder()
                .setInventoryUse(InventoryUse.newBuilder().setItem(pick(bag(0), items)))),
        ann.act(Action.newBuilder().setEnhance(Enhance.newBuilder().setItem(sword))),
        ann.act(Action.newBuilder().setRepair(Repair.newBuilder().setNpc(trader).setItem(sword))));
  }
}
