package dev.throng.engine.showcase;

import dev.throng.engine.rules.Attribute;
import dev.throng.engine.rules.CharacterClass;
import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.EconomyRules;
import dev.throng.engine.rules.Enhancement;
import dev.throng.engine.rules.GearSlot;
import dev.throng.engine.rules.Item;
import dev.throng.engine.rules.Rarity;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.schema.Units;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.InventorySetup;
import dev.throng.protocol.message.ItemKind;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Puts one version of the rules into messages, each of which is built once for all players. */
final class Kinds {
  private final Rulebook rules;
  private final Catalogue catalogue;
  private final Envelope setup;
  private final Map<String, Envelope> byId = new HashMap<>();

  Kinds(Rulebook rules, Catalogue catalogue) {
    this.rules = rules;
    this.catalogue = catalogue;
    setup = Envelope.newBuilder().setInventorySetup(setupOf(rules)).build();
  }

  Envelope setup() {
    return setup;
  }

  Envelope of(String id) {
    return byId.computeIfAbsent(
        id, _ -> Envelope.newBuilder().setItemKind(kindOf(id).setId(id)).build());
  }

  /** An old id, as in a letter, is shown as what it will become. */
  private ItemKind.Builder kindOf(String id) {
    return switch (catalogue.find(id)) {
      case Item item -> kindOf(item);
      case Currency currency ->
          ItemKind.newBuilder().setName(currency.name()).setIcon(currency.id());
      case null -> ItemKind.newBuilder().setName(id).setIcon(id);
    };
  }

  private ItemKind.Builder kindOf(Item item) {
    ItemKind.Builder kind =
        ItemKind.newBuilder()
            .setName(item.name())
            .setDescription(item.description())
            .setIcon(Objects.requireNonNullElse(item.icon(), item.id()))
            .setStack(item.stack())
            .setBinding(bindingOf(item.binding()))
            .setLevel(item.level())
            .addAllGearSlots(item.slots())
            .setDurability(item.durability())
            .putAllValue(item.value())
            .putAllData(item.data());
    Rarity rarity = item.rarity() == null ? null : rules.rarities().get(item.rarity());
    if (rarity != null) {
      kind.setRarity(rarity.name()).setColour(rarity.colour());
    }
    for (String id : item.classes()) {
      kind.addClasses(rules.classes().getOrDefault(id, CharacterClass.DEFAULT).name());
    }
    Item.Use use = item.use();
    if (use != null) {
      kind.setUsable(true).setAbility(Objects.requireNonNullElse(use.ability(), ""));
    }
    addAttributes(kind, item);
    Enhancement ladder = catalogue.ladder(item);
    for (Enhancement.Step step : ladder.steps()) {
      kind.addEnhancementsBuilder()
          .putAllCost(step.cost())
          .setChance(step.chance())
          .setFailure(Showcase.show(step.failure()));
    }
    return kind.setEnhanceAtNpc(!ladder.at().isEmpty());
  }

  private void addAttributes(ItemKind.Builder kind, Item item) {
    for (Attribute rule : rules.attributes().values()) {
      if (item.attributes().containsKey(rule.id()) || item.rolls().containsKey(rule.id())) {
        double fixed = item.attributes().getOrDefault(rule.id(), 0.0);
        Item.Roll roll = item.rolls().getOrDefault(rule.id(), Item.Roll.DEFAULT);
        kind.addAttributesBuilder()
            .setId(rule.id())
            .setName(rule.name())
            .setLeast(fixed + roll.min())
            .setMost(fixed + roll.max());
      }
    }
  }

  private static ItemKind.Binding bindingOf(Item.Binding binding) {
    return switch (binding) {
      case NEVER -> ItemKind.Binding.BINDS_NEVER;
      case PICKUP -> ItemKind.Binding.BINDS_ON_PICKUP;
      case EQUIP -> ItemKind.Binding.BINDS_ON_EQUIP;
    };
  }

  private static InventorySetup.Builder setupOf(Rulebook rules) {
    EconomyRules economy = rules.economy();
    InventorySetup.Builder setup =
        InventorySetup.newBuilder()
            .setBankAtNpc(!economy.bankers().isEmpty())
            .setMailAtNpc(!economy.mail().at().isEmpty())
            .putAllPostage(economy.mail().postage())
            .setNpcRange(Story.VISIT_RANGE_MM)
            .setPickUpRange(Units.millimetres(economy.drops().range()))
            .setTradeRange(Units.millimetres(economy.tradeRange()));
    for (Currency currency : rules.currencies().values()) {
      setup
          .addCurrenciesBuilder()
          .setId(currency.id())
          .setName(currency.name())
          .setFamily(currency.owner() == Currency.Owner.FAMILY)
          .setTradable(currency.tradable())
          .setMax(currency.max());
    }
    for (GearSlot slot : rules.gearSlots().values()) {
      setup.addGearSlotsBuilder().setId(slot.id()).setName(slot.name());
    }
    return setup;
  }
}
