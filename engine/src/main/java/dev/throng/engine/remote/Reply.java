package dev.throng.engine.remote;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of an {@link Ask}. Any may fail. */
public sealed interface Reply {
  Reply DONE = new Done();

  record Done() implements Reply {}

  /** The value is the variable's just after the write, whether or not that was applied. */
  record Written(boolean applied, @Nullable Object value) implements Reply {}

  record Board(List<Place> top, @Nullable Place own) implements Reply {}

  record Place(long rank, String name, long score) {}

  record Mark(long doneMs) implements Reply {}

  record Each(List<Reply> replies) implements Reply {}

  record Response(int status, String body, @Nullable Object json) implements Reply {}

  record Failed(Reason reason, String message) implements Reply {}

  /** Scripts see these names, in lower case. */
  enum Reason {
    TIMEOUT,
    UNAVAILABLE,
    BUSY,
    CANCELLED,
    FULL,
    NOT_A_NUMBER,
    NOT_LISTED,
    TOO_LARGE
  }
}
