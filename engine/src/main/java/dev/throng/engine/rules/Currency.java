package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Required;
import java.util.List;

/**
 * Money, which takes no room.
 *
 * @param max the most that one owner may hold
 * @param tradable whether it can be traded, mailed and banked
 */
public record Currency(
    @Key String id,
    @Required String name,
    List<String> formerly,
    Owner owner,
    @Range(min = 1, max = Goods.MOST) long max,
    boolean tradable)
    implements Goods {
  public static final Currency DEFAULT =
      new Currency("", "Unnamed", List.of(), Owner.CHARACTER, 999_999_999_999L, true);

  /** Whose it is. */
  public enum Owner {
    CHARACTER,
    /** An account's characters in one realm. */
    FAMILY
  }
}
