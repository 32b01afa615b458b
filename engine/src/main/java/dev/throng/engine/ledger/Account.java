package dev.throng.engine.ledger;

import dev.throng.engine.goods.Estate;
import dev.throng.protocol.message.Envelope;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** One player's page in the {@link Books}. */
final class Account {
  /** An operation's id is its leader's block, and then this many bits that count up. */
  private static final int OPERATION_BITS = 30;

  /**
   * What one operation means to this player once it has settled.
   *
   * @param action the number to answer, or 0
   * @param gains by item; less than 0 for a loss
   */
  record Note(
      long operation,
      int action,
      String reason,
      SortedMap<String, Long> gains,
      List<Envelope> news) {}

  /** A commit that the store has not answered, or the one that this tick will make. */
  static final class Pending {
    long number;
    Worth after;
    boolean entangled;

    /** Whether dice have decided what is in it. */
    boolean lucky;

    final List<Note> notes = new ArrayList<>(1);

    Pending(Worth after) {
      this.after = after;
    }
  }

  final long family;
  final long idBlock;
  final Mailbox mailbox;
  final ArrayDeque<Pending> pending = new ArrayDeque<>(2);
  @Nullable Pending open;

  /** What the rules act on. */
  Worth working;

  /** What the database is known to hold, which is all that the player is shown. */
  Worth committed;

  long committedNumber;
  int idsUsed;
  int operations;

  /** Whether it rests on a commit that cannot be undone, and only waits to be turned out. */
  boolean unsound;

  Account(Estate estate) {
    family = estate.family();
    idBlock = estate.idBlock();
    mailbox = new Mailbox(estate.letters());
    working = new Worth(estate.own(), estate.shared());
    committed = working;
  }

  boolean isSpent() {
    return operations == (1 << OPERATION_BITS) - 1;
  }

  long nextOperation() {
    return idBlock << OPERATION_BITS | ++operations;
  }

  /** As of the latest commit that has been made, whether or not it has been answered. */
  Worth sealed() {
    return pending.isEmpty() ? committed : pending.getLast().after;
  }
}
