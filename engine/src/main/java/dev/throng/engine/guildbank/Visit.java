package dev.throng.engine.guildbank;

import dev.throng.protocol.message.Action;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** One player's dealings with its guild's bank. */
final class Visit {
  static final long NEVER = Long.MAX_VALUE;

  /**
   * An action in line.
   *
   * @param refusals how many of its commits the store has refused
   */
  record Ticket(Action action, long deadlineTick, int refusals) {}

  /** An action whose commit is on its way, and what that will have done. */
  record Staged(Ticket ticket, long operation, BankChanged change) {}

  final ArrayDeque<Ticket> line = new ArrayDeque<>(2);

  @Nullable Staged staged;

  /** The number of the question that has been asked, or 0. */
  long question;

  /** No question is asked for the line before this. */
  long askAtTick;

  /** When the bank is to be shown, if the line is empty. */
  long showAtTick = NEVER;

  /** What the player was last shown. */
  BankChanged shown = new BankChanged(0, 0);

  /** The player's own changes are not shown before this. */
  long echoFromTick;

  /** Others' changes are not shown before this, nor after the next. */
  long quietUntilTick;

  long openUntilTick;
}
