package dev.throng.engine.reach;

import dev.throng.engine.remote.Ask;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something to ask, and what its reply is for. */
public record Errand(Ask ask, Errand.Purpose purpose) {
  /** What is kept of an errand while its reply is awaited. */
  public sealed interface Purpose {}

  /** No handler hears of it, so a failure goes to the log under this description. */
  public record Unheard(String what) implements Purpose {}

  public record Writing(String variable, @Nullable Object context) implements Purpose {}

  /** The player is a serial, or 0. */
  public record Reading(String board, long player, @Nullable Object context) implements Purpose {}

  public record Fetching(String name, @Nullable Object context) implements Purpose {}

  record Checking(String schedule) implements Purpose {}

  /**
   * A schedule's one run for the realm.
   *
   * @param within those of the asks that the run carries, in their order
   * @param afterwards what is sent only if this turns out to be that run
   */
  record Running(String schedule, long dueMs, List<Purpose> within, List<Errand> afterwards)
      implements Purpose {}
}
