package dev.throng.client.files;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Why a sync gave up, unless the cause was the disk. What has arrived is kept for the next. */
public final class SyncException extends IOException {
  private static final long serialVersionUID = 1;

  private final String code;
  private final long retryAfterMs;

  SyncException(String code, String message) {
    this(code, message, 0, null);
  }

  SyncException(String code, String message, long retryAfterMs, @Nullable Throwable cause) {
    super(message, cause);
    this.code = code;
    this.retryAfterMs = retryAfterMs;
  }

  /** One of those in docs/files.md, such as {@code UNREACHABLE} or {@code CORRUPT_FILE}. */
  public String code() {
    return code;
  }

  /** If not zero, another try is worth making after this long. */
  public long retryAfterMs() {
    return retryAfterMs;
  }
}
