package dev.throng.content.rehearsal.goods;

import static dev.throng.content.rehearsal.TestGame.at;
import static dev.throng.content.rehearsal.goods.Shopper.BAG;
import static dev.throng.content.rehearsal.goods.Shopper.amount;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.CANNOT_PAY;
import static dev.throng.protocol.message.Verdict.CHANGED;
import static dev.throng.protocol.message.Verdict.DEAD;
import static dev.throng.protocol.message.Verdict.INVALID;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static dev.throng.protocol.message.Verdict.NO_TARGET;
import static dev.throng.protocol.message.Verdict.OUT_OF_RANGE;
import static dev.throng.protocol.message.Verdict.TOO_RICH;
import static dev.throng.protocol.message.Verdict.UNAVAILABLE;
import static dev.throng.protocol.message.Verdict.UNKNOWN;
import static dev.throng.protocol.message.Verdict.WRONG_TARGET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.engine.Output;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Amount;
import dev.throng.protocol.message.Browse;
import dev.throng.protocol.message.BuyBack;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Service;
import dev.throng.protocol.message.Shop;
import dev.throng.protocol.message.Stack;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class VendorTests extends Bazaar {
  private static final String RULES =
      """
      economy: {bag: {slots: 4}, receipts: 2}
      levels: {experience: [10]}
      attributes: {might: {name: Might}}
      currencies: {gold: {name: Gold, max: 1000}}
      gearSlots: {hand: {name: Hand}}
      items:
        herb: {name: Herb, stack: 10, value: {gold: 2}}
        token: {name: Token, stack: 10}
        crown: {name: Crown, value: {gold: 400}}
        sword: {name: Sword, slots: [hand], binding: pickup, rolls: {might: {min: 1, max: 999}}, value: {gold: 20}}
      vendors:
        store:
          repairs: 30
          sells:
            herb: {price: {gold: 5}}
            sword: {price: {gold: 50, token: 2}}
            crown: {price: {gold: 900}, requires: {level: 2}}
        stall: {buys: false}
      npcs:
        trader: {name: Trader, vendor: store}
        hawker: {name: Hawker, vendor: stall}
        idler: {name: Idler}
      classes:
        monk: {name: Monk, items: {gold: 200, token: 2}}
        lord: {name: Lord, items: {gold: 999, crown: 1, herb: 1}}
      """;

  private Shopper ann;

  @BeforeEach
  void enter() {
    start(
        RULES,
        "spawners: [{npc: trader, x: 2, z: 0}, {npc: hawker, x: 0, z: 2}, {npc: idler, x: -2, z: 0}]");
    ann = join("Ann", "monk").by(npc("trader"));
  }

  @Test
  void aShopListsItsWaresAndSaysWhichAreWithheld() {
    int trader = npc("trader");
    assertThat(ann.act(Action.newBuilder().setBrowse(Browse.newBuilder().setNpc(trader))))
        .isEqualTo(ACCEPTED);

    Shop shop = ann.heard(Envelope::hasShop, Envelope::getShop).getLast();
    assertThat(shop.getWaresList())
        .extracting(Shop.Ware::getItem, Shop.Ware::getWithheld)
        .containsExactly(tuple("herb", false), tuple("sword", false), tuple("crown", true));
    assertThat(shop.getWares(1).getPriceMap()).containsOnly(entry("gold", 50L), entry("token", 2L));
    assertThat(shop.getRepairPercent()).isEqualTo(30);
    assertThat(ann.view().kinds).containsKeys("herb", "sword", "crown");
    assertThat(rehearsal.world().describe(rehearsal.world().actor(trader)).getServicesList())
        .containsExactly(Service.SERVICE_VENDOR);
  }

  @Test
  void aBasketMayUseTheSlotsThatItsPriceFrees() {
    assertThat(ann.act(ann.buying(amount("herb", 30), amount("sword", 1)))).isEqualTo(ACCEPTED);

    assertThat(ann.in(BAG)).isEqualTo("0: 10 herb, 1: 10 herb, 2: 10 herb, 3: sword");
    assertThat(ann.at(bag(3)).getBound()).isTrue();
    assertThat(ledger("buy"))
        .containsExactly("-150 gold", "-50 gold", "-2 token", "+30 herb", "+1 sword");
  }

  @Test
  void aBasketIsBoughtWholeOrNotAtAll() {
    Amount herb = amount("herb", 1);
    assertThat(ann.act(ann.buying(herb, amount("sword", 2)))).isEqualTo(CANNOT_PAY);
    assertThat(ann.act(ann.buying(herb, amount("herb", 30)))).isEqualTo(NO_ROOM);
    assertThat(ann.act(ann.buying(herb, amount("token", 1)))).isEqualTo(UNKNOWN);
    assertThat(ann.act(ann.buying(herb, amount("crown", 1)))).isEqualTo(UNAVAILABLE);
    assertThat(ann.act(ann.buying())).isEqualTo(INVALID);
    assertThat(ann.act(ann.buying(Collections.nCopies(101, herb).toArray(Amount[]::new))))
        .isEqualTo(INVALID);

    assertThat(outputs(Output.Commit.class)).hasSize(1);
  }

  @Test
  void itTakesAVendorNearbyAndALivingCustomer() {
    assertThat(ann.by(npc("idler")).buy("herb", 1)).isEqualTo(WRONG_TARGET);
    assertThat(ann.by(ann.id()).buy("herb", 1)).isEqualTo(WRONG_TARGET);
    assertThat(ann.by(-1).buy("herb", 1)).isEqualTo(NO_TARGET);
    ann.performer().teleport(at(9, 0));
    assertThat(ann.by(npc("trader")).buy("herb", 1)).isEqualTo(OUT_OF_RANGE);
    ann.hurt(1_000);
    assertThat(ann.buy("herb", 1)).isEqualTo(DEAD);
  }

  @Test
  void theVeryItemIsBoughtBackAtThePricePaidAndOnlyOnce() {
    ann.buy("sword", 1);
    Stack sword = ann.at(bag(0));
    assertThat(ann.sell(pick(bag(0), 1))).isEqualTo(ACCEPTED);
    assertThat(ann.count("gold")).isEqualTo(170);
    reload(RULES.replace("value: {gold: 20}", "value: {gold: 1}"));
    ann.relog();
    assertThat(ann.view().receipts.getFirst().getStack()).isEqualTo(sword);

    assertThat(ann.buyBack(0)).isEqualTo(ACCEPTED);
    assertThat(ann.buyBack(0)).isEqualTo(CHANGED);

    assertThat(ann.at(bag(0))).isEqualTo(sword);
    assertThat(ann.view().receipts).isEmpty();
    assertThat(ledger("buyback")).containsExactly("-20 gold", "+1 sword");
  }

  @Test
  void onlyTheNewestReceiptsAreKeptAndOneMustBeAsTheClientSawIt() {
    ann.buy("herb", 10);
    ann.sell(pick(bag(1), 1), pick(bag(1), 2), pick(bag(1), 3));

    assertThat(ann.view().receipts)
        .map(each -> each.getPriceOrThrow("gold"))
        .containsExactly(6L, 4L);
    assertThat(List.of(ann.buyBack(2), ann.buyBack(-1))).containsOnly(CHANGED);
    BuyBack.Builder stale = BuyBack.newBuilder().setNpc(npc("trader")).setItem("sword");
    assertThat(ann.act(Action.newBuilder().setBuyBack(stale))).isEqualTo(CHANGED);
  }

  @Test
  void aReceiptIsKeptIfThereIsNoRoomOrNoMoneyForIt() {
    ann.buy("sword", 1);
    ann.sell(pick(bag(0), 1));
    ann.buy("herb", 31);
    assertThat(ann.buyBack(0)).isEqualTo(CANNOT_PAY);
    ann.sell(pick(bag(0), 5));

    assertThat(ann.buyBack(1)).isEqualTo(NO_ROOM);
    assertThat(ann.view().receipts).hasSize(2);
  }

  @Test
  void aSaleIsRefusedWholeForOneLineThatCannotBeSold() {
    ann.buy("herb", 5);
    Pick herbs = pick(bag(1), 5);

    assertThat(ann.sell(herbs, pick(bag(0), 1))).isEqualTo(UNAVAILABLE);
    assertThat(ann.reason()).isEqualTo("Token cannot be sold.");
    assertThat(ann.sell(herbs, herbs)).isEqualTo(CHANGED);
    assertThat(ann.sell(herbs, pick(gear("hand"), 1))).isEqualTo(INVALID);
    assertThat(ann.by(npc("hawker")).sell(herbs)).isEqualTo(UNAVAILABLE);
    assertThat(ledger("sell")).isEmpty();
  }

  @Test
  void atTheCapASaleIsRefusedAndTheItemStays() {
    Shopper lord = join("Lord", "lord").by(npc("trader"));

    assertThat(lord.sell(pick(lord.slotOf("crown"), 1))).isEqualTo(TOO_RICH);
    assertThat(lord.sell(pick(lord.slotOf("herb"), 1))).isEqualTo(TOO_RICH);

    assertThat(lord.reason()).isEqualTo("Your purse can hold no more than 1000 Gold.");
    assertThat(lord.in(BAG)).isEqualTo("0: crown, 1: 1 herb");
    assertThat(lord.view().receipts).isEmpty();
  }
}
