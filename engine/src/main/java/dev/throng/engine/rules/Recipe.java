package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Refers;
import dev.throng.engine.schema.Required;
import java.util.List;
import java.util.Map;

/**
 * Goods made from others.
 *
 * @param at the kinds of NPC by whom it can be made; none for anywhere
 */
public record Recipe(
    @Key String id,
    @Required String name,
    @Required @Refers(Goods.class) Map<String, Long> needs,
    @Required @Refers(Goods.class) Map<String, Long> makes,
    Condition requires,
    @Refers(NpcKind.class) List<String> at) {
  public static final Recipe DEFAULT =
      new Recipe("", "Unnamed", Map.of(), Map.of(), Condition.DEFAULT, List.of());
}
