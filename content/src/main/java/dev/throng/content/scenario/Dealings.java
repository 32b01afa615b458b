package dev.throng.content.scenario;

import static dev.throng.engine.goods.Slot.Place.BAG;
import static dev.throng.engine.goods.Slot.Place.BANK;
import static dev.throng.engine.goods.Slot.Place.GEAR;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.throng.engine.goods.Receipt;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Unique;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.NpcKind;
import dev.throng.engine.rules.Vendor;
import dev.throng.engine.schema.Units;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Amount;
import dev.throng.protocol.message.BankMoney;
import dev.throng.protocol.message.Buy;
import dev.throng.protocol.message.BuyBack;
import dev.throng.protocol.message.Craft;
import dev.throng.protocol.message.Enhance;
import dev.throng.protocol.message.InventoryDiscard;
import dev.throng.protocol.message.InventoryExpand;
import dev.throng.protocol.message.InventoryMove;
import dev.throng.protocol.message.InventoryUse;
import dev.throng.protocol.message.Pick;
import dev.throng.protocol.message.Repair;
import dev.throng.protocol.message.Sell;
import dev.throng.protocol.message.Verdict;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Has a player handle its own goods: in the bag, at a shop and at the bank. */
final class Dealings {
  private final Turn turn;
  private final Belongings own;

  Dealings(Turn turn) {
    this.turn = turn;
    own = turn.cast.belongings(turn.player);
  }

  void wear(String item) {
    move(own.one(item, BAG), GEAR, 0);
  }

  void takeOff(String item) {
    move(own.one(item, GEAR), BAG, 0);
  }

  void use(String item) {
    InventoryUse.Builder use = InventoryUse.newBuilder().setItem(own.one(item, GEAR, BAG));
    String target = turn.step.target();
    if (target != null) {
      Item.Use how = requireNonNullElse(kind(item).use(), Item.Use.DEFAULT);
      Ability ability =
          how.ability() == null
              ? Ability.DEFAULT
              : requireNonNull(turn.rules().abilities().get(how.ability()));
      turn.pick(target);
      turn.reach(
          () -> turn.cast.get(target, turn.player).position(),
          Units.millimetres(ability.range()),
          target);
      turn.player.face(turn.cast.get(target, turn.player).position());
      use.setTarget(turn.cast.get(target, turn.player).id());
    }
    Action.Builder action = Action.newBuilder().setInventoryUse(use);
    ActionResult result = turn.player.act(action);
    while (result.getVerdict() == Verdict.NOT_READY && turn.step.verdict() == null) {
      turn.tick("waiting to use " + item);
      result = turn.player.act(action);
    }
    turn.judge(result);
  }

  void discard(Map<String, Long> items) {
    for (Pick pick : own.items(items, BAG)) {
      turn.act(
          Action.newBuilder().setInventoryDiscard(InventoryDiscard.newBuilder().setItem(pick)));
    }
  }

  void expand(Step.Space space) {
    Slot.Place place = space == Step.Space.BANK ? BANK : BAG;
    turn.act(
        Action.newBuilder()
            .setInventoryExpand(
                InventoryExpand.newBuilder()
                    .setPlace(Belongings.anywhereIn(place).getPlace())
                    .setSlots(own.worth().capacity(place, turn.rules()))
                    .setNpc(place == BANK ? banker() : 0)));
  }

  void bank(Map<String, Long> goods, boolean withdraw) {
    List<Pick> items = own.items(goods, withdraw ? BANK : BAG);
    int npc = banker();
    items.forEach(pick -> move(pick, withdraw ? BAG : BANK, npc));
    for (Amount money : own.money(goods)) {
      turn.act(
          Action.newBuilder()
              .setBankMoney(
                  BankMoney.newBuilder().setAmount(money).setWithdraw(withdraw).setNpc(npc)));
    }
  }

  void buy(Map<String, Long> items) {
    int npc =
        vendor(
            each -> each.sells().keySet().containsAll(items.keySet()),
            "sells " + String.join(" and ", items.keySet()));
    turn.act(
        Action.newBuilder()
            .setBuy(Buy.newBuilder().setNpc(npc).addAllBasket(Belongings.amounts(items).toList())));
  }

  void sell(Map<String, Long> items) {
    Sell.Builder sale = Sell.newBuilder().addAllItems(own.items(items, BAG));
    turn.act(Action.newBuilder().setSell(sale.setNpc(vendor(Vendor::buys, "buys items"))));
  }

  void buyBack(String item) {
    List<Receipt> receipts = own.worth().own().receipts();
    int index = receipts.stream().map(each -> each.stack().item()).toList().indexOf(item);
    if (index < 0) {
      throw new Failure("%s has no receipt for %s".formatted(turn.name(), item));
    }
    turn.act(
        Action.newBuilder()
            .setBuyBack(
                BuyBack.newBuilder()
                    .setNpc(vendor(Vendor::buys, "buys items"))
                    .setReceipt(index)
                    .setItem(item)
                    .setId(receipts.get(index).stack().id())));
  }

  void repair(String item) {
    Repair.Builder repair = Repair.newBuilder();
    if (!item.equals(Step.ALL)) {
      repair.setItem(own.one(item, GEAR, BAG));
    }
    repair.setNpc(vendor(each -> each.repairs() != null, "repairs"));
    turn.act(Action.newBuilder().setRepair(repair));
  }

  void craft(String recipe) {
    int npc = turn.visit(requireNonNull(turn.rules().recipes().get(recipe)).at());
    turn.act(
        Action.newBuilder().setCraft(Craft.newBuilder().setRecipe(recipe).setTimes(1).setNpc(npc)));
  }

  void enhance(String item) {
    Pick pick = own.one(item, GEAR, BAG);
    Unique unique = own.find(item, GEAR, BAG).orElseThrow().getValue().unique();
    String ladder = kind(item).enhancement();
    int npc =
        turn.visit(
            ladder == null
                ? List.of()
                : requireNonNull(turn.rules().enhancements().get(ladder)).at());
    turn.act(
        Action.newBuilder()
            .setEnhance(
                Enhance.newBuilder()
                    .setItem(pick)
                    .setFrom(unique == null ? 0 : unique.enhancement())
                    .setNpc(npc)));
  }

  private void move(Pick from, Slot.Place to, int npc) {
    turn.act(
        Action.newBuilder()
            .setInventoryMove(
                InventoryMove.newBuilder()
                    .setFrom(from)
                    .setTo(Belongings.anywhereIn(to))
                    .setNpc(npc)));
  }

  private int banker() {
    return turn.visit(turn.rules().economy().bankers());
  }

  private int vendor(Predicate<Vendor> suits, String service) {
    List<String> kinds =
        turn.rules().npcs().values().stream()
            .filter(
                npc -> npc.vendor() != null && suits.test(turn.rules().vendors().get(npc.vendor())))
            .map(NpcKind::id)
            .toList();
    if (kinds.isEmpty() && turn.step.with() == null) {
      throw new Failure("no kind of NPC has a vendor that " + service);
    }
    return turn.visit(kinds);
  }

  private Item kind(String item) {
    return requireNonNull(turn.rules().items().get(item));
  }
}
