package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Required;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What players can do with the map's objects of one kind, which is its id.
 *
 * @param useTime how long the player must stand there
 * @param reset after this a door shuts, and a chest or a node is full again; null for never
 */
public record Interactable(
    @Key String id,
    @Required String name,
    @Required Type type,
    @Range(min = 0.5, max = 20) double range,
    Duration useTime,
    @Nullable Duration reset,
    Condition requires,
    Reward reward) {

  public static final Interactable DEFAULT =
      new Interactable(
          "", "Unnamed", Type.DOOR, 3, Duration.ZERO, null, Condition.DEFAULT, Reward.DEFAULT);

  /** How it answers. */
  public enum Type {
    /** Opens and shuts. */
    DOOR,
    /** Rewards each character once, until it resets for them. */
    CHEST,
    /** Rewards whoever finishes first, and is open until it resets. */
    NODE
  }
}
