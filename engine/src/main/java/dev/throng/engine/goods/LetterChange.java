package dev.throng.engine.goods;

/** What a commit does to a letter. */
public sealed interface LetterChange {
  record Posted(Letter letter) implements LetterChange {}

  /** The commit is refused unless the store still has the letter at this version. */
  record Handled(Letter letter, Deed deed) implements LetterChange {}

  /** What its recipient does with a letter. */
  enum Deed {
    READ,
    /** Its attachments have been taken. It counts as read. */
    EMPTIED,
    /** It goes back unread, and never expires. */
    RETURNED,
    DELETED
  }
}
