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

  /** The most characters in a property of text, which may go to everyone in view. */
  public static final int LONGEST_TEXT = 200;

  public static final Property DEFAULT =
      new Property("", ValueType.INTEGER, Visibility.SERVER, false, null);

  /** Who is told its value. */
  public enum Visibility {
    PUBLIC,
    OWNER,
    SERVER
  }

  /** What it is until it is set: a Long, a Double, a String or a Boolean. */
  public Object initialValue() {
    return switch (type) {
      case INTEGER -> Long.valueOf(initial == null ? 0 : Long.parseLong(initial));
      case NUMBER -> Double.valueOf(initial == null ? 0 : Double.parseDouble(initial));
      case TEXT -> initial == null ? "" : initial;
      case FLAG -> Boolean.valueOf(initial);
    };
  }
}
