package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Required;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A message of the game's own.
 *
 * @param id what it is called on the wire
 * @param perSecond how many one client may send, in bursts of up to {@code burst}
 */
public record MessageKind(
    @Key String name,
    @Required @Range(min = FIRST_ID, max = 65_535) int id,
    Sender from,
    @Range(min = 0.001, max = 100) double perSecond,
    @Range(min = 1, max = 100) int burst,
    Map<String, Field> fields) {

  public static final int FIRST_ID = 1_000;
  public static final MessageKind DEFAULT =
      new MessageKind("", FIRST_ID, Sender.CLIENT, 2, 5, Map.of());

  /** Who may send it. */
  public enum Sender {
    CLIENT,
    SERVER,
    BOTH
  }

  /**
   * One of its values. Each must be there unless it is optional.
   *
   * @param speech whether it is text that a player writes for others, and so passes the gate
   */
  public record Field(
      @Required ValueType type,
      boolean optional,
      @Nullable Double min,
      @Nullable Double max,
      @Range(min = 1, max = 1_000) int maxLength,
      boolean speech) {
    public static final Field DEFAULT = new Field(ValueType.INTEGER, false, null, null, 100, false);
  }
}
