package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Required;
import org.jspecify.annotations.Nullable;

/**
 * A value of the game's own that every entity has.
 *
 * @param initial as written; null for 0, empty text or false
 */
public record Property(
    @Key String id,
    @Required ValueType type,
    Visibility visibility,
    boolean saved,
    @Nullable String initial) {

  public static final Property DEFAULT =
      new Property("", ValueType.INTEGER, Visibility.SERVER, false, null);

  /** Who is told its value. */
  public enum Visibility {
    PUBLIC,
    OWNER,
    SERVER
  }
}
