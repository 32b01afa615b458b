package dev.throng.engine.remote;

import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Something that scripts want done beyond their zone. */
public sealed interface Ask {
  /** One for the realm's store, which does each once and those of a zone in order. */
  sealed interface OfStore extends Ask {
    /** Whether it is of no use without a prompt answer. Any other waits out an outage. */
    default boolean isQuestion() {
      return this instanceof Swap || this instanceof Read || this instanceof LastRun;
    }
  }

  /** It is answered with {@link Reply.Written}. */
  sealed interface Write extends OfStore {
    String name();
  }

  record Put(String name, @Nullable Object value) implements Write {}

  record Add(String name, long amount) implements Write {}

  record Swap(String name, @Nullable Object expected, @Nullable Object value) implements Write {}

  /** It is answered with {@link Reply.Done}, even if the character has been deleted. */
  record Score(String board, long characterId, long score, Merge merge) implements OfStore {}

  /**
   * It is answered with {@link Reply.Board}.
   *
   * @param characterId whose own place is wanted too; 0 for nobody's
   */
  record Read(String board, boolean lowestFirst, int count, long characterId) implements OfStore {}

  /** It is answered with {@link Reply.Done}. */
  record Reset(String board) implements OfStore {}

  /**
   * Up to when a schedule has been seen to, as a {@link Reply.Mark}. One that the realm has never
   * known starts now.
   */
  record LastRun(String schedule, long nowMs) implements OfStore {}

  /**
   * Moves a schedule's mark and does the rest, all together, and is answered with {@link
   * Reply.Each}. If the mark is that far already it does nothing, and fails.
   */
  record Run(String schedule, long dueMs, List<OfStore> asks) implements OfStore {
    public static final Reply TOO_LATE =
        new Reply.Failed(Reply.Reason.CANCELLED, "the schedule has already run for that time");
  }

  /**
   * It has no reply.
   *
   * @param map null for every map
   */
  record Broadcast(String name, @Nullable Object data, @Nullable String map) implements Ask {}

  /** It has no reply, and leaves as an {@code Output.Post} and not in an {@link Order}. */
  record Post(String channel, Bulletin bulletin) implements Ask {}

  /** It is answered with {@link Reply.Response}. Its path and query are not yet escaped. */
  record Fetch(
      String host,
      String method,
      String path,
      SortedMap<String, String> query,
      SortedMap<String, String> headers,
      @Nullable Object body)
      implements Ask {}
}
