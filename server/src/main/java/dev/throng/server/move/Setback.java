package dev.throng.server.move;

import dev.throng.engine.state.StateException;
import java.util.Objects;
import java.util.concurrent.CompletionException;

/** Why an attempt at a move has come to nothing, in words for an operator. */
public final class Setback extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final boolean unfit;

  public Setback(String why) {
    this(why, false);
  }

  private Setback(String why, boolean unfit) {
    super(why, null, false, false);
    this.unfit = unfit;
  }

  /** The other node could run the zone, but not go on from its state. */
  static Setback unfit(String why) {
    return new Setback(why, true);
  }

  static Setback of(Throwable failure) {
    Throwable cause =
        failure instanceof CompletionException && failure.getCause() != null
            ? failure.getCause()
            : failure;
    return cause instanceof Setback known
        ? known
        : new Setback(
            Objects.requireNonNullElse(cause.getMessage(), cause.toString()),
            cause instanceof StateException);
  }

  boolean isUnfit() {
    return unfit;
  }

  String why() {
    return String.valueOf(getMessage());
  }
}
