package dev.throng.server.store.social.contacts;

import java.util.Locale;

/** What another character is to the owner of a list. */
public enum Tie {
  /** It is not on the list. */
  NONE,
  FRIEND,
  /** The owner has asked, and waits for an answer. */
  REQUESTED,
  /** The other has asked. */
  REQUESTING,
  BLOCKED;

  /** As the table and the metrics spell it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  static Tie of(String label) {
    return valueOf(label.toUpperCase(Locale.ROOT));
  }
}
