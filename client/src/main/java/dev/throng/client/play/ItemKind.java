package dev.throng.client.play;

import java.util.List;
import java.util.Map;

/**
 * What all items with one id have in common.
 *
 * @param colour of its rarity, as #rrggbb
 * @param stack the most in a slot; 0 if the game no longer has the item
 * @param classes the names of those that can use it; none for all
 * @param ability the one whose cooldown it shares, or empty
 * @param value what a vendor pays for one
 * @param enhancements from no enhancement up
 */
public record ItemKind(
    String id,
    String name,
    String description,
    String icon,
    String rarity,
    String colour,
    int stack,
    Binding binding,
    int level,
    List<String> classes,
    List<String> gearSlots,
    List<Attribute> attributes,
    int durability,
    boolean usable,
    String ability,
    Map<String, Long> value,
    Map<String, String> data,
    List<Step> enhancements,
    boolean enhanceAtNpc) {

  /** When it becomes its holder's for good. */
  public enum Binding {
    NEVER,
    PICKUP,
    EQUIP
  }

  /** What a new one may add when it is worn. */
  public record Attribute(String id, String name, double least, double most) {}

  /** One enhancement, whose chance is a percentage. */
  public record Step(Map<String, Long> cost, double chance, Market.Outcome failure) {}

  static ItemKind of(dev.throng.protocol.message.ItemKind it) {
    return new ItemKind(
        it.getId(),
        it.getName(),
        it.getDescription(),
        it.getIcon(),
        it.getRarity(),
        it.getColour(),
        it.getStack(),
        switch (it.getBinding()) {
          case BINDS_NEVER, UNRECOGNIZED -> Binding.NEVER;
          case BINDS_ON_PICKUP -> Binding.PICKUP;
          case BINDS_ON_EQUIP -> Binding.EQUIP;
        },
        it.getLevel(),
        List.copyOf(it.getClassesList()),
        List.copyOf(it.getGearSlotsList()),
        it.getAttributesList().stream()
            .map(one -> new Attribute(one.getId(), one.getName(), one.getLeast(), one.getMost()))
            .toList(),
        it.getDurability(),
        it.getUsable(),
        it.getAbility(),
        it.getValueMap(),
        it.getDataMap(),
        it.getEnhancementsList().stream()
            .map(
                one ->
                    new Step(
                        one.getCostMap(), one.getChance(), Market.Outcome.of(one.getFailure())))
            .toList(),
        it.getEnhanceAtNpc());
  }
}
