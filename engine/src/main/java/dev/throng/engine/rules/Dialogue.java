package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Refers;
import dev.throng.engine.schema.Required;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an NPC says. A talk starts at the first page with {@code opens} whose condition holds, or
 * else at the first page.
 */
public record Dialogue(@Key String id, @Required Map<String, Page> pages) {
  public static final Dialogue DEFAULT = new Dialogue("", Map.of());

  /** One speech and the answers to it. */
  public record Page(
      @Key String id, @Nullable Condition opens, @Required String text, List<Choice> choices) {
    public static final Page DEFAULT = new Page("", null, "...", List.of());
  }

  /**
   * An answer.
   *
   * @param next a page; null ends the talk
   * @param starts the choice is offered only while this quest is available
   * @param signal the subject of the event that scripts hear
   */
  public record Choice(
      @Required String text,
      Condition requires,
      @Nullable String next,
      @Refers(Quest.class) @Nullable String starts,
      @Nullable String signal) {
    public static final Choice DEFAULT = new Choice("...", Condition.DEFAULT, null, null, null);
  }
}
