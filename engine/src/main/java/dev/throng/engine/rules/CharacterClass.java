package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Refers;
import dev.throng.engine.schema.Required;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a player may choose to be.
 *
 * @param items what a new character starts with, and wears if it can
 */
public record CharacterClass(
    @Key String id,
    @Required String name,
    String description,
    @Refers(Faction.class) @Nullable String faction,
    @Refers(Attribute.class) Map<String, Amount> attributes,
    @Refers(Resource.class) Map<String, Amount> resources,
    @Refers(Ability.class) List<String> abilities,
    @Refers(Goods.class) Map<String, Long> items)
    implements Profile {

  /** Also stands in where a game has no classes, or no longer has a character's. */
  public static final CharacterClass DEFAULT =
      new CharacterClass("", "Unnamed", "", null, Map.of(), Map.of(), List.of(), Map.of());
}
