package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Required;

/**
 * A pool of whole points, such as mana.
 *
 * @param max for those whose class or kind gives none; whoever has a maximum of 0 lacks the pool
 * @param regen points a second out of combat; less than 0 drains it
 */
public record Resource(
    @Key String id,
    @Required String name,
    Amount max,
    Amount regen,
    Amount regenInCombat,
    boolean startsEmpty) {

  /** Whoever has none left is dead. */
  public static final String HEALTH = "health";

  public static final Resource DEFAULT =
      new Resource("", "Unnamed", Amount.of(100), Amount.DEFAULT, Amount.DEFAULT, false);

  static final Resource USUAL_HEALTH =
      new Resource(HEALTH, "Health", Amount.of(100), Amount.of(2), Amount.DEFAULT, false);
}
