package dev.throng.engine.script;

import dev.throng.engine.Hooks;
import dev.throng.engine.Question;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.plugin.TextUse;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.rules.TextRules;
import dev.throng.protocol.message.Verdict;

/**
 * Asks a game's scripts what they make of a text.
 *
 * @param channel that of a line of chat, or the name of a message; otherwise empty
 * @param longest how many code points they may rewrite it to
 */
public record Review(TextUse use, String text, String channel, int longest)
    implements Question<Review.Finding> {

  /** What stands in a text for an item. */
  public static final char LINK = 0xFFFC;

  private static final int LONGEST_NAME = 32;
  private static final int LONGEST_NOTE = 100;
  private static final int LONGEST_MOTD = 500;

  /** What they make of it. */
  public sealed interface Finding {}

  /** With the text as others are to read it. */
  public record Passed(String text) implements Finding {}

  /** With a sentence for its author. */
  public record Refused(Verdict verdict, String reason) implements Finding {}

  public static Review of(TextUse use, String text, String channel, Rulebook rules) {
    return new Review(use, text, channel, longest(use, rules));
  }

  /** In code points. A message's field may have a lower limit of its own. */
  public static int longest(TextUse use, Rulebook rules) {
    return switch (use) {
      case CHAT, WHISPER, COMMAND -> rules.text().longestChat();
      case MAIL_SUBJECT -> Letter.LONGEST_SUBJECT;
      case MAIL_BODY -> Letter.LONGEST_BODY;
      case MESSAGE -> TextRules.LONGEST_CHAT;
      case GUILD_NAME, RANK_NAME, CHARACTER_NAME, FAMILY_NAME -> LONGEST_NAME;
      case GUILD_MOTD -> LONGEST_MOTD;
      case GUILD_NOTE -> LONGEST_NOTE;
    };
  }

  /** Whether it is worth asking. */
  public boolean concerns(Hooks hooks) {
    return !text.isEmpty() && !hooks.of(use.event(), use.subject()).isEmpty();
  }

  Review with(String other) {
    return new Review(use, other, channel, longest);
  }
}
