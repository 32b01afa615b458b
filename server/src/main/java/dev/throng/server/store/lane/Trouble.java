package dev.throng.server.store.lane;

import org.jspecify.annotations.Nullable;

/** Why a transaction failed. Its message is one line, and holds no values. */
public final class Trouble extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** What can be done about it. */
  public enum Kind {
    /** Any batch would fail now, so all must wait. */
    OUTAGE,
    /** Another transaction holds one of the rows. */
    LOCKED,
    /** Something in the batch will not do. */
    REJECTED
  }

  private final Kind kind;

  public Trouble(Kind kind, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.kind = kind;
  }

  /** A fault of our own counts as a rejection, so it is traced to one job and stops no other. */
  static Trouble of(RuntimeException failure) {
    return failure instanceof Trouble known
        ? known
        : new Trouble(Kind.REJECTED, failure.toString(), failure);
  }

  Kind kind() {
    return kind;
  }
}
