package dev.throng.content.rules;

import dev.throng.content.document.Findings;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Condition;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.Recipe;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.rules.Vendor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A way to turn some goods into others, for certain and as often as a player likes.
 *
 * @param owner what is to blame if it pays too well, with the key; null for a sale
 * @param deed such as "crafting bread"
 * @param rationed whether its condition is one that scripts could use to limit it
 */
record Deal(
    @Nullable Record owner,
    String key,
    String deed,
    Map<String, Long> takes,
    Map<String, Long> gives,
    boolean rationed) {

  /** Those that have a fault of their own are left out. */
  static List<Deal> allOf(Rulebook rules, Findings findings) {
    List<Deal> deals = new ArrayList<>();
    for (Vendor vendor : rules.vendors().values()) {
      vendor.sells().forEach((item, ware) -> deals.add(purchase(vendor, item, ware)));
    }
    rules.recipes().values().forEach(recipe -> deals.add(crafting(recipe)));
    Map<String, Map<String, Long>> certainties = Certainties.byTable(rules, findings);
    boolean anyBuyer = rules.vendors().values().stream().anyMatch(Vendor::buys);
    for (Item item : rules.items().values()) {
      Map<String, Long> one = Map.of(item.id(), 1L);
      if (anyBuyer && findings.isSound(item)) {
        deals.add(new Deal(null, "", "selling " + item.id(), one, item.value(), false));
      }
      Item.Use use = item.use();
      if (use != null && use.loot() != null && !use.keeps() && isFree(use, rules)) {
        Map<String, Long> sure = certainties.getOrDefault(use.loot(), Map.of());
        deals.add(new Deal(use, "loot", "opening " + item.id(), one, sure, false));
      }
    }
    deals.removeIf(
        deal ->
            !areCounts(deal.takes)
                || !areCounts(deal.gives)
                || (deal.owner != null && !findings.isSound(deal.owner)));
    return deals;
  }

  private static Deal purchase(Vendor vendor, String item, Vendor.Ware ware) {
    String deed = "buying %s from %s".formatted(item, vendor.id());
    return new Deal(ware, "price", deed, ware.price(), Map.of(item, 1L), rations(ware.requires()));
  }

  private static Deal crafting(Recipe recipe) {
    String deed = "crafting " + recipe.id();
    return new Deal(
        recipe, "makes", deed, recipe.needs(), recipe.makes(), rations(recipe.requires()));
  }

  /** Whether nothing but the item itself limits how often it is used. */
  private static boolean isFree(Item.Use use, Rulebook rules) {
    if (use.ability() == null) {
      return true;
    }
    Ability ability = rules.abilities().get(use.ability());
    return ability != null
        && ability.aim() == Ability.Aim.SELF
        && ability.cooldown().isZero()
        && ability.cost().isEmpty();
  }

  /** A level, a class and a completed quest stay as they are. The rest can be taken away. */
  private static boolean rations(Condition condition) {
    return !condition.properties().isEmpty()
        || !condition.items().isEmpty()
        || !condition.active().isEmpty()
        || !condition.available().isEmpty();
  }

  private static boolean areCounts(Map<String, Long> goods) {
    return !goods.isEmpty() && goods.values().stream().allMatch(count -> count > 0);
  }
}
