package dev.throng.client.auth;

import java.io.IOException;
import java.io.Serializable;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The server's refusal of a request. The message is the server's, and fit to show. */
public final class ApiException extends IOException {
  /** Why an account is banned, in the staff's words. It has no end if {@code until} is null. */
  public record Ban(String reason, @Nullable Instant until) implements Serializable {}

  private static final long serialVersionUID = 1;

  private final int status;
  private final String code;
  private final long retryAfterMs;
  private final int position;
  private final @Nullable Ban ban;

  ApiException(int status, String code, String message, long retryAfterMs) {
    this(status, code, message, retryAfterMs, 0, null);
  }

  ApiException(
      int status, String code, String message, long retryAfterMs, int position, @Nullable Ban ban) {
    super(message);
    this.position = position;
    this.ban = ban;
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

  /** It is there if the code is {@code BANNED}. */
  public Optional<Ban> ban() {
    return Optional.ofNullable(ban);
  }

  /** In the login queue, from 1. */
  int position() {
    return position;
  }
}
