package dev.throng.engine.state;

/** State cannot be written, which is a bug, or cannot be read, which may be the file's fault. */
public final class StateException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public StateException(String message) {
    super(message);
  }

  StateException(String message, Throwable cause) {
    super(message, cause);
  }
}
