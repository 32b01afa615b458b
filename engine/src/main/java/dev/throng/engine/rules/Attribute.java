package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Required;

/**
 * A number that every fighter has, such as strength.
 *
 * @param base for those whose class or kind gives none
 */
public record Attribute(
    @Key String id,
    @Required String name,
    @Range(min = -Amount.MOST, max = Amount.MOST) double base) {
  public static final Attribute DEFAULT = new Attribute("", "Unnamed", 0);
}
