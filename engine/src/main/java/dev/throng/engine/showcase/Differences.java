package dev.throng.engine.showcase;

import dev.throng.engine.goods.Holding;
import dev.throng.engine.ledger.Worth;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.EconomyRules;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.message.InventoryUpdate;

/** Writes into an update how money and room have changed. */
final class Differences {
  private Differences() {}

  /** What can be spent, and for one who sees the bank, what lies there. */
  static void money(
      InventoryUpdate.Builder update, Rulebook rules, Worth before, Worth after, boolean seesBank) {
    for (Currency currency : rules.currencies().values()) {
      String id = currency.id();
      long spendable = after.spendable(currency);
      if (spendable != before.spendable(currency)) {
        update.putMoney(id, spendable);
      }
      if (seesBank
          && currency.owner() == Currency.Owner.CHARACTER
          && after.shared().money(id) != before.shared().money(id)) {
        update.putBanked(id, after.shared().money(id));
      }
    }
  }

  static void banked(InventoryUpdate.Builder update, Rulebook rules, Holding shared) {
    for (Currency currency : rules.currencies().values()) {
      if (currency.owner() == Currency.Owner.CHARACTER && shared.money(currency.id()) > 0) {
        update.putBanked(currency.id(), shared.money(currency.id()));
      }
    }
  }

  static InventoryUpdate.Space.Builder space(EconomyRules.Space rule, Holding holding) {
    InventoryUpdate.Space.Builder space =
        InventoryUpdate.Space.newBuilder().setSlots(rule.slotsAfter(holding.expansions()));
    if (holding.expansions() < rule.expansions().size()) {
      EconomyRules.Expansion next = rule.expansions().get(holding.expansions());
      space.setNextSlots(next.slots()).putAllNextPrice(next.price());
    }
    return space;
  }
}
