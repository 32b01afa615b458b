package dev.throng.engine.mail;

import java.util.ArrayDeque;

/** One player's dealings with the post. */
final class Desk {
  /**
   * An errand in line.
   *
   * @param action the number to answer, or 0
   */
  record Ticket(Errand errand, int action, long deadlineTick) {}

  /** Those that have yet to be staged or answered. */
  final ArrayDeque<Ticket> line = new ArrayDeque<>(0);

  /** The number of the question that the first in line has asked, or 0. */
  long question;

  /** The operation that the line waits for, or 0. */
  long operation;

  /** Whether that leaves one letter fewer unread. */
  boolean opensLetter;

  /** Whether it leaves one letter fewer. */
  boolean removesLetter;

  /** As the player was last told. */
  int unread;

  /**
   * Whether a notice has come since the latest question. The store may have counted for it before
   * or after it answered, and before or after it committed.
   */
  boolean noticed;

  Desk(int unread) {
    this.unread = unread;
  }
}
