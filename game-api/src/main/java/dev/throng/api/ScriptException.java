package dev.throng.api;

/**
 * A script's mistake. It fails one call, and its message starts with the file and line if known.
 */
public class ScriptException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public ScriptException(String message) {
    super(message);
  }

  public ScriptException(String message, Throwable cause) {
    super(message, cause);
  }

  /** A call was stopped by a watchdog or a cap on memory, which need not happen in another run. */
  public static final class Stopped extends ScriptException {
    private static final long serialVersionUID = 1;

    public Stopped(String message) {
      super(message);
    }
  }
}
