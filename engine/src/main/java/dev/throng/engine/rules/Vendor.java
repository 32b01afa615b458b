package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import dev.throng.engine.schema.Required;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an NPC deals in.
 *
 * @param buys whether it pays for items, and lets them be bought back
 * @param repairs what a full repair costs, as a percentage of an item's value; null if it does none
 */
public record Vendor(
    @Key String id,
    @Refers(Item.class) Map<String, Ware> sells,
    boolean buys,
    @Range(min = 0, max = 10_000) @Nullable Integer repairs) {
  public static final Vendor DEFAULT = new Vendor("", Map.of(), true, null);

  /** The terms for one of an item. */
  public record Ware(@Required @Refers(Goods.class) Map<String, Long> price, Condition requires) {
    public static final Ware DEFAULT = new Ware(Map.of(), Condition.DEFAULT);
  }
}
