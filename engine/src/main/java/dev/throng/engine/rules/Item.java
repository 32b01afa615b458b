package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import dev.throng.engine.schema.Required;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A kind of thing that characters carry. One that does not stack is unique: each has an id.
 *
 * @param icon a word for clients; null for its id
 * @param stack the most in one slot
 * @param level the least at which it can be worn or used
 * @param classes those who can wear or use it, unless there are none
 * @param slots where it can be worn
 * @param look a word that everyone who sees its wearer is told
 * @param attributes what it adds while it is worn
 * @param rolls what it adds beside that, drawn once for each
 * @param durability the wear at which it breaks; 0 if it never wears
 * @param value what a vendor pays for one; nothing if it cannot be sold
 * @param data the game's own, for its scripts and clients
 */
public record Item(
    @Key String id,
    @Required String name,
    String description,
    List<String> formerly,
    @Nullable String icon,
    @Refers(Rarity.class) @Nullable String rarity,
    @Range(min = 1, max = 1_000_000) int stack,
    Binding binding,
    @Range(min = 1, max = Levels.MOST) int level,
    @Refers(CharacterClass.class) List<String> classes,
    @Refers(GearSlot.class) List<String> slots,
    @Nullable String look,
    @Refers(Attribute.class) Map<String, Double> attributes,
    @Refers(Attribute.class) Map<String, Roll> rolls,
    @Range(min = 0, max = 1_000_000) int durability,
    @Refers(Enhancement.class) @Nullable String enhancement,
    @Nullable Use use,
    @Refers(Currency.class) Map<String, Long> value,
    Map<String, String> data)
    implements Goods {
  public static final Item DEFAULT =
      new Item(
          "",
          "Unnamed",
          "",
          List.of(),
          null,
          null,
          1,
          Binding.NEVER,
          1,
          List.of(),
          List.of(),
          null,
          Map.of(),
          Map.of(),
          0,
          null,
          null,
          Map.of(),
          Map.of());

  /** When it becomes its holder's for good, and can no longer be traded, mailed or banked. */
  public enum Binding {
    NEVER,
    PICKUP,
    EQUIP
  }

  /** A whole number from {@code min} to {@code max}, both included. */
  public record Roll(
      @Required @Range(min = -Amount.MOST, max = Amount.MOST) int min,
      @Required @Range(min = -Amount.MOST, max = Amount.MOST) int max) {
    public static final Roll DEFAULT = new Roll(0, 0);
  }

  /**
   * What using one does. Scripts hear of it too.
   *
   * @param ability one with no cast time, whose cost and cooldown apply
   * @param loot what is in it
   * @param keeps whether the item is left
   */
  public record Use(
      @Refers(Ability.class) @Nullable String ability,
      @Refers(LootTable.class) @Nullable String loot,
      boolean keeps) {
    public static final Use DEFAULT = new Use(null, null, false);
  }
}
