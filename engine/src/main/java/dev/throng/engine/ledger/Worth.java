package dev.throng.engine.ledger;

import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.Goods;
import dev.throng.engine.rules.Rulebook;
import org.jspecify.annotations.Nullable;

/**
 * A player's goods at one moment.
 *
 * @param shared its family's
 */
public record Worth(Holding own, Holding shared) {
  public Holding holding(Slot.Place place) {
    return place == Slot.Place.BANK ? shared : own;
  }

  public @Nullable Stack at(Slot slot) {
    return holding(slot.place()).stacks().get(slot);
  }

  /** How many slots there are. After a change of the rules, stacks may lie beyond them. */
  public int capacity(Slot.Place place, Rulebook rules) {
    return switch (place) {
      case BAG -> rules.economy().bag().slotsAfter(own.expansions());
      case BANK -> rules.economy().bank().slotsAfter(shared.expansions());
      case GEAR -> 0;
      case ASIDE -> Integer.MAX_VALUE;
    };
  }

  /** How many there are to spend: in the bag, or of a currency, in its owner's purse. */
  public long spendable(Goods goods) {
    return goods instanceof Currency currency
        ? holding(purseOf(currency)).money(goods.id())
        : own.count(Slot.Place.BAG, goods.id());
  }

  /** The same with what is worn. */
  public long carried(Goods goods) {
    return spendable(goods) + own.count(Slot.Place.GEAR, goods.id());
  }

  /** Where a currency is spent from. The bank stands for the family's purse. */
  public static Slot.Place purseOf(Currency currency) {
    return currency.owner() == Currency.Owner.FAMILY ? Slot.Place.BANK : Slot.Place.BAG;
  }

  Worth with(Slot.Place place, Holding holding) {
    return place == Slot.Place.BANK ? new Worth(own, holding) : new Worth(holding, shared);
  }
}
