package dev.throng.content.rules;

import static dev.throng.content.rules.Sizes.MAX_MESSAGE_BYTES;
import static dev.throng.content.rules.Sizes.sum;
import static dev.throng.content.rules.Sizes.text;
import static java.util.Objects.requireNonNullElse;

import dev.throng.engine.rules.Attribute;
import dev.throng.engine.rules.CharacterClass;
import dev.throng.engine.rules.Enhancement;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.Rarity;
import dev.throng.engine.rules.Recipe;
import dev.throng.engine.rules.Reward;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.rules.Vendor;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What {@link Sizes} does, for the messages about goods. */
final class GoodsSizes {
  static final int MAX_CURRENCIES = 64;

  private static final int MAX_GEAR_SLOTS = 32;
  private static final int MAX_KIND_BYTES = 12_000;

  /** A trade shows 24 stacks in one message, each with up to 1,500 bytes of data from scripts. */
  private static final int MAX_STACK_BYTES = 600;

  private static final int RECIPES_IN_A_PAGE = 20;

  /** A shop or a page of recipes comes with all the kinds it names, and a queue holds 256 KiB. */
  private static final int MAX_INTRODUCED_BYTES = 128_000;

  /** Looks go to everyone in view, whenever one of them changes. */
  private static final int MAX_LOOKS_BYTES = 2_000;

  private static final int MAX_LIST_BYTES = 8_000;

  /** The numbers and flags of an item's kind, or of a step of its enhancement. */
  private static final int NUMBERS_BYTES = 40;

  private final Rulebook rules;
  private final Sizes sizes;
  private final Map<String, Long> kindBytes = new HashMap<>();

  GoodsSizes(Rulebook rules, Sizes sizes) {
    this.rules = rules;
    this.sizes = sizes;
  }

  void check() {
    sizes.count(rules, "currencies", rules.currencies(), MAX_CURRENCIES);
    sizes.count(rules, "gearSlots", rules.gearSlots(), MAX_GEAR_SLOTS);
    sizes.fit(rules, "gearSlots", looks(), MAX_LOOKS_BYTES, "have fewer, or shorten items' looks");
    rules.currencies().forEach((id, each) -> kindBytes.put(id, 2 * text(id) + text(each.name())));
    rules.items().values().forEach(this::check);
    rules.vendors().values().forEach(this::check);
    checkRecipes();
    Stream.of(rules.economy().bag(), rules.economy().bank())
        .flatMap(space -> space.expansions().stream())
        .forEach(each -> fitList(each, "price", each.price()));
    rules.classes().values().forEach(each -> fitList(each, "items", each.items()));
    Keys.each(rules, Reward.class, each -> fitList(each, "items", each.items()));
  }

  private void check(Item item) {
    long kind = kind(item);
    kindBytes.put(item.id(), Math.min(kind, MAX_KIND_BYTES));
    sizes.fit(item, "", kind, MAX_KIND_BYTES, "shorten its description, data or enhancement");
    Set<String> attributes = attributesOf(item);
    ladderOf(item).forEach(step -> attributes.addAll(step.attributes().keySet()));
    sizes.fit(
        item,
        "attributes",
        text(item.id()) + sum(attributes, Sizes::text) + counts(item.value()),
        MAX_STACK_BYTES,
        "with its rolls, enhancement and value, have fewer");
  }

  private void check(Vendor vendor) {
    String remedy = "share them among more vendors";
    long shop =
        sum(
            vendor.sells().entrySet(),
            each -> text(each.getKey()) + counts(each.getValue().price()));
    if (shop > MAX_MESSAGE_BYTES) {
      sizes.fit(vendor, "sells", shop, MAX_MESSAGE_BYTES, remedy);
      return;
    }
    Stream<String> prices =
        vendor.sells().values().stream().flatMap(ware -> ware.price().keySet().stream());
    long kinds = kinds(Stream.concat(vendor.sells().keySet().stream(), prices));
    sizes.fit(vendor, "sells", kinds, MAX_INTRODUCED_BYTES, remedy);
  }

  private void checkRecipes() {
    for (Recipe each : rules.recipes().values()) {
      long bytes = text(each.id()) + text(each.name()) + sum(each.at(), Sizes::text);
      sizes.fit(
          each,
          "",
          bytes + counts(each.needs()) + counts(each.makes()),
          MAX_MESSAGE_BYTES / RECIPES_IN_A_PAGE,
          "have it name fewer goods and NPCs");
    }
    // Conditions decide which share a page, so any may.
    long heaviest =
        rules.recipes().values().stream()
            .map(each -> kinds(goodsOf(each)))
            .sorted(Comparator.reverseOrder())
            .limit(RECIPES_IN_A_PAGE)
            .reduce(0L, Long::sum);
    long all = kinds(rules.recipes().values().stream().flatMap(GoodsSizes::goodsOf));
    sizes.fit(
        rules,
        "recipes",
        Math.min(heaviest, all),
        MAX_INTRODUCED_BYTES,
        "shorten the descriptions and data of the items that they name");
  }

  private long kind(Item item) {
    Rarity rarity =
        rules.rarities().getOrDefault(requireNonNullElse(item.rarity(), ""), Rarity.DEFAULT);
    String ability = item.use() == null ? null : item.use().ability();
    long bytes = NUMBERS_BYTES + text(item.id()) + text(item.name()) + text(item.description());
    bytes +=
        text(requireNonNullElse(item.icon(), item.id())) + text(requireNonNullElse(ability, ""));
    bytes += text(rarity.name()) + text(rarity.colour());
    bytes += sum(item.slots(), Sizes::text) + counts(item.value());
    bytes +=
        sum(
            item.classes(),
            id -> text(rules.classes().getOrDefault(id, CharacterClass.DEFAULT).name()));
    bytes +=
        sum(
            attributesOf(item),
            id -> text(id) + text(rules.attributes().getOrDefault(id, Attribute.DEFAULT).name()));
    bytes += sum(item.data().entrySet(), each -> text(each.getKey()) + text(each.getValue()));
    return bytes + sum(ladderOf(item), step -> NUMBERS_BYTES + counts(step.cost()));
  }

  private long looks() {
    Map<String, Long> longestBySlot = new HashMap<>();
    for (Item item : rules.items().values()) {
      String look = item.look();
      if (look != null) {
        item.slots().forEach(slot -> longestBySlot.merge(slot, text(look), Math::max));
      }
    }
    return sum(longestBySlot.entrySet(), each -> text(each.getKey()) + each.getValue());
  }

  private long kinds(Stream<String> goods) {
    return goods.distinct().mapToLong(id -> kindBytes.getOrDefault(id, 0L)).sum();
  }

  private void fitList(Record owner, String key, Map<String, Long> goods) {
    sizes.fit(owner, key, counts(goods), MAX_LIST_BYTES, "name fewer kinds of goods");
  }

  private List<Enhancement.Step> ladderOf(Item item) {
    String id = requireNonNullElse(item.enhancement(), "");
    return rules.enhancements().getOrDefault(id, Enhancement.DEFAULT).steps();
  }

  private static Set<String> attributesOf(Item item) {
    Set<String> ids = new HashSet<>(item.attributes().keySet());
    ids.addAll(item.rolls().keySet());
    return ids;
  }

  private static Stream<String> goodsOf(Recipe recipe) {
    return Stream.concat(recipe.needs().keySet().stream(), recipe.makes().keySet().stream());
  }

  private static long counts(Map<String, Long> goods) {
    return sum(goods.keySet(), Sizes::text);
  }
}
