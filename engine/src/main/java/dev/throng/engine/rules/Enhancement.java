package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import dev.throng.engine.schema.Required;
import java.util.List;
import java.util.Map;

/**
 * A ladder that an item can be taken up, at a risk.
 *
 * @param at the kinds of NPC by whom it can be done; none for anywhere
 */
public record Enhancement(
    @Key String id, @Required List<Step> steps, @Refers(NpcKind.class) List<String> at) {
  public static final Enhancement DEFAULT = new Enhancement("", List.of(), List.of());

  /**
   * One rung. Its cost is paid whatever comes of it.
   *
   * @param chance a percentage
   * @param attributes what it adds to those of the rungs below
   */
  public record Step(
      @Refers(Goods.class) Map<String, Long> cost,
      @Range(min = 0, max = 100) double chance,
      Failure failure,
      @Refers(Attribute.class) Map<String, Double> attributes) {
    public static final Step DEFAULT = new Step(Map.of(), 100, Failure.KEEP, Map.of());
  }

  /** What becomes of the item when a try fails. */
  public enum Failure {
    KEEP,
    LOWER,
    DESTROY
  }
}
