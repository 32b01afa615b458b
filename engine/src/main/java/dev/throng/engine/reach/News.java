package dev.throng.engine.reach;

import dev.throng.engine.remote.Reply;
import org.jspecify.annotations.Nullable;

/** Something from beyond the zone that scripts have yet to hear. */
public sealed interface News {
  record Replied(Errand.Purpose purpose, Reply reply) implements News {}

  record Changed(String variable, @Nullable Object value, @Nullable Object previous)
      implements News {}

  record Heard(String name, @Nullable Object data, String fromMap) implements News {}

  /** A schedule that every zone keeps has come round. */
  record Due(String schedule, long dueMs) implements News {}

  /** One that runs once for the realm has, and is to be told through {@link Outreach#runOnce}. */
  record DueOnce(String schedule, long dueMs) implements News {}
}
