package dev.throng.engine.rules;

import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import java.util.List;
import java.util.Map;

/**
 * What must all be true of a character.
 *
 * @param classes it is of one of these, unless there are none
 * @param available quests that it could start now
 * @param active quests that it is on
 * @param properties the least value of each; a flag counts as 0 or 1
 * @param items the least of each that it carries or wears
 */
public record Condition(
    @Range(min = 1, max = Levels.MOST) int level,
    @Refers(CharacterClass.class) List<String> classes,
    @Refers(Quest.class) List<String> available,
    @Refers(Quest.class) List<String> active,
    @Refers(Quest.class) List<String> completed,
    @Refers(Property.class) Map<String, Double> properties,
    @Refers(Goods.class) Map<String, Long> items) {

  public static final Condition DEFAULT =
      new Condition(1, List.of(), List.of(), List.of(), List.of(), Map.of(), Map.of());
}
