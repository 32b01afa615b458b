package dev.throng.engine.plugin;

import dev.throng.api.Event;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What a player's text is for. */
public enum TextUse {
  CHAT,
  /** Apart from chat, so that it reaches only the scripts and recordings that ask for it. */
  WHISPER,
  COMMAND,
  MAIL_SUBJECT,
  MAIL_BODY,
  /** A field of one of the game's own messages. */
  MESSAGE,
  GUILD_NAME,
  RANK_NAME,
  GUILD_MOTD,
  GUILD_NOTE,
  CHARACTER_NAME,
  FAMILY_NAME;

  private final String subject = name().toLowerCase(Locale.ROOT);

  static List<String> subjectsOf(Class<? extends Event> event) {
    return Stream.of(values()).filter(use -> use.event() == event).map(TextUse::subject).toList();
  }

  /** What scripts call it. */
  public String subject() {
    return subject;
  }

  public Class<? extends Event> event() {
    return hasAuthor() ? Event.Writing.class : Event.Naming.class;
  }

  /** Whether it comes from a character, and not from someone who has yet to make one. */
  public boolean hasAuthor() {
    return this != CHARACTER_NAME && this != FAMILY_NAME;
  }

  public boolean isName() {
    return this == GUILD_NAME || this == RANK_NAME || !hasAuthor();
  }

  public boolean mayBeEmpty() {
    return this != CHAT && this != WHISPER && !isName();
  }

  public boolean hasLines() {
    return this == MAIL_BODY;
  }
}
