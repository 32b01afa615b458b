package dev.throng.client.game;

import dev.throng.client.core.Ending;

/** Why a game is over, or never began. */
public final class GameEnd {
  private final String code;
  private final Ending ending;

  GameEnd(Ending ending, boolean entered, boolean tlsFailed) {
    this.ending = ending;
    code =
        switch (ending.reason()) {
          case TIMED_OUT -> entered ? "LINK_LOST" : "UNREACHABLE";
          case REASON_UNSPECIFIED, UNRECOGNIZED -> tlsFailed ? "TLS_FAILED" : "DISCONNECTED";
          default -> ending.reason().name();
        };
  }

  /**
   * The server's reason, such as {@code LEFT} or {@code REALM_FULL}; or {@code UNREACHABLE}, {@code
   * TLS_FAILED}, {@code LINK_LOST} or {@code DISCONNECTED}.
   */
  public String code() {
    return code;
  }

  /** For people, in English. */
  public String message() {
    return ending.message();
  }

  /** Whether a new ticket may well succeed. */
  public boolean worthRetrying() {
    return ending.worthRetrying();
  }

  /** How long to wait before entering again. */
  public long retryAfterMs() {
    return ending.retryAfterMs();
  }

  @Override
  public String toString() {
    return code + ": " + message();
  }
}
