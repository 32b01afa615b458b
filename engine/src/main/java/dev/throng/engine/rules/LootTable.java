package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What something may yield.
 *
 * @param sharing who gets it, when it is an NPC's
 * @param each every one is drawn, by its own chance
 * @param oneOf one is drawn by weight, and then by its chance
 */
public record LootTable(@Key String id, Sharing sharing, List<Entry> each, List<Entry> oneOf) {
  public static final LootTable DEFAULT = new LootTable("", Sharing.PERSONAL, List.of(), List.of());

  /** How a kill's loot is shared out. */
  public enum Sharing {
    /** Drawn for each who helped, and seen by nobody else. */
    PERSONAL,
    /** Drawn once and seen by all. It is reserved for a time, and then anyone may take it. */
    GROUND
  }

  /**
   * From {@code min} to {@code max} of some goods, or that many draws of another table.
   *
   * @param chance a percentage
   * @param max null for the same as {@code min}
   * @param requires what must be true of the player for whom it is drawn
   */
  public record Entry(
      @Refers(Goods.class) @Nullable String item,
      @Refers(LootTable.class) @Nullable String table,
      @Range(min = 0, max = 100) double chance,
      @Range(min = 1, max = 1_000_000) int weight,
      @Range(min = 1, max = Amount.MOST) int min,
      @Range(min = 1, max = Amount.MOST) @Nullable Integer max,
      Condition requires) {
    public static final Entry DEFAULT = new Entry(null, null, 100, 1, 1, null, Condition.DEFAULT);
  }
}
