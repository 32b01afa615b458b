package dev.throng.server.shared;

import org.jspecify.annotations.Nullable;

/** The store that nodes share does not answer, so the call may or may not have taken effect. */
public final class Unreachable extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Unreachable(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
