package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Required;

/** A place on a character where one item is worn. */
public record GearSlot(@Key String id, @Required String name) {
  public static final GearSlot DEFAULT = new GearSlot("", "Unnamed");
}
