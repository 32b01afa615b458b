package dev.throng.engine.goods;

/** What a character's zone asks of the store about letters. */
public sealed interface MailQuery {
  /** Who in the character's realm has this name, in any letter case. */
  record Recipient(String name) implements MailQuery {}

  /** Some of the character's letters, newest first. */
  record Page(int from, int most) implements MailQuery {}

  /** One of the character's letters. It is answered as a page, which may be empty. */
  record One(long letter) implements MailQuery {}
}
