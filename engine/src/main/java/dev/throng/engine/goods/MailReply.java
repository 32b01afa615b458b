package dev.throng.engine.goods;

import java.util.List;

/** The answer to a {@link MailQuery}. It may be older than commits that were made before that. */
public sealed interface MailReply {
  record Recipient(long characterId, String name, int letters) implements MailReply {}

  /** The one so called has blocked whoever asks, or is blocked by them. */
  record Blocked(String name) implements MailReply {}

  record Nobody() implements MailReply {}

  record Page(List<Letter> letters, int total, int unread) implements MailReply {}

  /** The database is down, or too much is being asked of it. */
  record Unavailable() implements MailReply {}
}
