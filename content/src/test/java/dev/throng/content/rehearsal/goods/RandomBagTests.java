package dev.throng.content.rehearsal.goods;

import static dev.throng.content.rehearsal.goods.Shopper.BAG;
import static dev.throng.content.rehearsal.goods.Shopper.BANK;
import static dev.throng.content.rehearsal.goods.Shopper.GEAR;
import static dev.throng.content.rehearsal.goods.Shopper.amount;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.bank;
import static dev.throng.content.rehearsal.goods.Shopper.gear;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.protocol.message.Verdict.BOUND;
import static dev.throng.protocol.message.Verdict.CHANGED;
import static dev.throng.protocol.message.Verdict.NOT_SAVED;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Output;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Transfer;
import dev.throng.engine.showcase.Showcase;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.BankMoney;
import dev.throng.protocol.message.BuyBack;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.InventorySort;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Sell;
import dev.throng.protocol.message.Slot;
import dev.throng.protocol.message.Stack;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Thousands of operations at random in a small bag, several in flight, with a wilful store. */
class RandomBagTests extends Bazaar {
  private static final int SLOTS = 6;
  private static final String RULES =
      """
      economy: {bag: {slots: 6}, bank: {slots: 3}, receipts: 3}
      currencies: {gold: {name: Gold}}
      gearSlots: {main: {name: Main}, side: {name: Side}}
      items:
        herb: {name: Herb, stack: 7, value: {gold: 3}}
        oath: {name: Oath, stack: 4, binding: pickup, value: {gold: 5}}
        knife: {name: Knife, slots: [main, side], value: {gold: 11}}
        shield: {name: Shield, slots: [side], binding: equip, value: {gold: 13}}
      vendors:
        store:
          sells:
            herb: {price: {gold: 3}}
            oath: {price: {gold: 5}}
            knife: {price: {gold: 11}}
            shield: {price: {gold: 13}}
      npcs: {trader: {name: Trader, vendor: store}}
      classes: {monk: {name: Monk, items: {gold: 300}}}
      """;
  private static final Map<String, Long> VALUES =
      Map.of("herb", 3L, "oath", 5L, "knife", 11L, "shield", 13L);
  private static final Map<String, Long> STACKS =
      Map.of("herb", 7L, "oath", 4L, "knife", 1L, "shield", 1L);
  private static final List<String> ITEMS = List.of("herb", "oath", "knife", "shield");

  private Random random;
  private Shopper ann;
  private int trader;

  /** The vendor pays just what it asks, so any gain or loss at all shows in the total. */
  @ParameterizedTest(name = "seed {0}")
  @ValueSource(longs = {1, 2})
  void nothingIsGainedOrLostAndThePlayerSeesWhatTheStoreHolds(long seed) {
    random = new Random(seed);
    start(
        TestGame.withRules(RULES).onMap("spawners: [{npc: trader, x: 2, z: 0}]").rebuiltEvery(37));
    trader = npc("trader");
    ann = join("Ann", "monk").by(trader);
    ann.openBank();
    clerk().refuse(_ -> random.nextInt(25) == 0);
    int fullBags = 0;

    for (int step = 0; step < 1_500; step++) {
      if (random.nextInt(5) == 0) {
        clerk().stall();
      }
      for (int left = 1 + random.nextInt(3); left > 0; left--) {
        ann.performer().send(anyAction());
        if (random.nextBoolean()) {
          rehearsal.tick();
        }
      }
      boolean relogs = random.nextInt(50) == 0;
      if (relogs) {
        ann.performer().leave();
      }
      clerk().resume();
      rehearsal.tick();
      if (relogs) {
        ann.enter();
        ann.openBank();
      }
      rehearsal.tick();
      check("step " + step);
      fullBags += IntStream.range(0, SLOTS).allMatch(index -> ann.at(bag(index)) != null) ? 1 : 0;
    }

    assertThat(fullBags).isGreaterThan(100);
    assertThat(outputs(Output.Commit.class)).hasSizeGreaterThan(1_000);
    assertThat(vault().ledger()).map(Transfer::reason).contains("buy", "sell", "buyback", "bank");
    assertThat(ann.heard(Envelope::hasActionResult, told -> told.getActionResult().getVerdict()))
        .contains(NO_ROOM, BOUND, CHANGED, NOT_SAVED);
  }

  private void check(String when) {
    View view = ann.view();
    long total = ann.count("gold") + view.banked.getOrDefault("gold", 0L);
    var seen = new HashMap<Slot, List<Object>>();
    for (Map.Entry<Slot, Stack> held : view.stacks.entrySet()) {
      Stack stack = held.getValue();
      total += stack.getCount() * VALUES.get(stack.getItem());
      assertThat(stack.getCount()).as(when).isBetween(1L, STACKS.get(stack.getItem()));
      assertThat(stack.getBound() && held.getKey().getPlace() == BANK.getPlace())
          .as(when)
          .isFalse();
      seen.put(held.getKey(), List.of(stack.getItem(), stack.getCount(), stack.getId()));
    }
    var stored = new HashMap<Slot, List<Object>>();
    for (Holding holding :
        List.of(vault().holding(ann.characterId()), vault().familyHolding(ann.characterId()))) {
      holding
          .stacks()
          .forEach(
              (slot, stack) ->
                  stored.put(
                      Showcase.show(slot), List.of(stack.item(), stack.count(), stack.id())));
    }
    assertThat(total).as(when).isEqualTo(300);
    assertThat(seen).as(when).isEqualTo(stored);
    vault().audit();
  }

  private Action.Builder anyAction() {
    Action.Builder action = Action.newBuilder();
    return switch (random.nextInt(12)) {
      case 0, 1 ->
          ann.buying(amount(ITEMS.get(random.nextInt(ITEMS.size())), 1 + random.nextInt(4)));
      case 2, 3 ->
          action.setSell(
              Sell.newBuilder().setNpc(trader).addItems(anyPick(bag(random.nextInt(SLOTS)))));
      case 4 ->
          action.setBuyBack(BuyBack.newBuilder().setNpc(trader).setReceipt(random.nextInt(3)));
      case 5 ->
          action.setInventorySort(
              InventorySort.newBuilder().setPlace((random.nextBoolean() ? BAG : BANK).getPlace()));
      case 6 ->
          action.setBankMoney(
              BankMoney.newBuilder()
                  .setAmount(amount("gold", random.nextInt(9)))
                  .setWithdraw(random.nextBoolean()));
      default ->
          ann.moving(
              anyPick(anySlot()),
              random.nextInt(5) == 0 ? List.of(BAG, BANK, GEAR).get(random.nextInt(3)) : anySlot());
    };
  }

  private Slot anySlot() {
    return switch (random.nextInt(6)) {
      case 0 -> gear(random.nextBoolean() ? "main" : "side");
      case 1 -> bank(random.nextInt(3));
      default -> bag(random.nextInt(SLOTS));
    };
  }

  private Pick anyPick(Slot slot) {
    long held = ann.at(slot) == null ? 1 : ann.at(slot).getCount();
    return pick(slot, random.nextBoolean() ? held : 1 + random.nextLong(held));
  }
}
