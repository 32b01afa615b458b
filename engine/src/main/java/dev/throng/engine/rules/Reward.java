package dev.throng.engine.rules;

import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a character is given.
 *
 * @param properties what is added to each; a flag is set by more than 0 and cleared by less
 */
public record Reward(
    @Range(min = 0, max = Amount.MOST) long experience,
    @Refers(Effect.class) List<String> effects,
    @Refers(Property.class) Map<String, Double> properties,
    @Refers(Goods.class) Map<String, Long> items,
    @Refers(LootTable.class) @Nullable String loot) {

  public static final Reward DEFAULT = new Reward(0, List.of(), Map.of(), Map.of(), null);
}
