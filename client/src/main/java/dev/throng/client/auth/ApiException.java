package dev.throng.client.auth;

import java.io.IOException;

/** The server's refusal of a request. The message is the server's, and fit to show. */
public final class ApiException extends IOException {
  private static final long serialVersionUID = 1;

  private final int status;
  private final String code;
  private final long retryAfterMs;
  private final int position;

  ApiException(int status, String code, String message, long retryAfterMs) {
    this(status, code, message, retryAfterMs, 0);
  }

  ApiException(int status, String code, String message, long retryAfterMs, int position) {
    super(message);
    this.position = position;
    this.status = status;
    this.code = code;
    this.retryAfterMs = retryAfterMs;
  }

  /** The HTTP status. */
  public int status() {
    return status;
  }

  /**
   * The server's code; {@code NOT_LOGGED_IN}; {@code CANCELLED}; or {@code BAD_RESPONSE} if
   * something else answered, such as a proxy.
   */
  public String code() {
    return code;
  }

  /** If not zero, another try is worth making after this long. */
  public long retryAfterMs() {
    return retryAfterMs;
  }

  /** In the login queue, from 1. */
  int position() {
    return position;
  }
}
