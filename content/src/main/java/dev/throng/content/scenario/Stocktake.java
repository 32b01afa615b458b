package dev.throng.content.scenario;

import static dev.throng.engine.goods.Slot.Place.BAG;
import static dev.throng.engine.goods.Slot.Place.BANK;
import static dev.throng.engine.goods.Slot.Place.GEAR;
import static java.util.Objects.requireNonNull;

import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Unique;
import dev.throng.engine.rules.Rulebook;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a player's goods in the terms of an {@link Expectation}. Null stands for none. */
record Stocktake(Belongings own, Rulebook rules) {
  long carried(String goods) {
    return own.worth().carried(requireNonNull(rules.goods(goods)));
  }

  long banked(String goods) {
    return count(own.worth().shared(), BANK, goods);
  }

  long mailed(String goods) {
    return own.letters().stream().mapToLong(each -> count(each.attachments(), BAG, goods)).sum();
  }

  long dropped(String goods) {
    return own.drops().stream()
        .filter(drop -> drop.getGoods().getGoods().equals(goods))
        .mapToLong(drop -> drop.getGoods().getCount())
        .sum();
  }

  int freeSlots() {
    return own.worth().capacity(BAG, rules) - own.worth().own().in(BAG).size();
  }

  @Nullable String wornAt(String slot) {
    Stack worn = own.worth().at(Slot.gear(slot));
    return worn == null ? null : worn.item();
  }

  @Nullable Integer enhancement(String item) {
    return first(item).map(Stack::unique).map(Unique::enhancement).orElse(null);
  }

  /** The points that are left. */
  @Nullable Integer durability(String item) {
    return first(item).map(stack -> fullDurability(item) - own.wearOf(stack)).orElse(null);
  }

  int fullDurability(String item) {
    return requireNonNull(rules.items().get(item)).durability();
  }

  private Optional<Stack> first(String item) {
    return own.find(item, GEAR, BAG).map(Map.Entry::getValue);
  }

  private static long count(Holding holding, Slot.Place place, String goods) {
    return holding.money(goods) + holding.count(place, goods);
  }
}
