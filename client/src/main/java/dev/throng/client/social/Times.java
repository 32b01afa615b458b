package dev.throng.client.social;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Times on the wire, where 0 stands for none. */
final class Times {
  private Times() {}

  static @Nullable Instant orNone(long ms) {
    return ms == 0 ? null : Instant.ofEpochMilli(ms);
  }
}
