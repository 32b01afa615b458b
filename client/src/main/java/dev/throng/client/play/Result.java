package dev.throng.client.play;

import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Verdict;
import java.util.Optional;

/**
 * How the server judged an action.
 *
 * @param code its verdict, such as {@code ACCEPTED} or {@code OUT_OF_RANGE}; {@code REFUSED} for
 *     one that is newer than this SDK; or {@code CLOSED} if the session ended first
 * @param message for people, in English; often empty
 */
public record Result(String code, String message) {
  static final Result STALE = new Result("CHANGED", "That was before you arrived here.");
  static final Result CROWDED = new Result("TOO_OFTEN", "Too many actions await your arrival.");

  public boolean accepted() {
    return code.equals("ACCEPTED");
  }

  /** Whether the action is known to have changed nothing. */
  public boolean refused() {
    return !accepted() && !inDoubt();
  }

  /**
   * Whether the action may have been done, wholly, or not at all: the session ended first, or the
   * server could not tell.
   */
  public boolean inDoubt() {
    return code.equals("CLOSED") || code.equals("UNCERTAIN");
  }

  static Result of(Optional<ActionResult> answer) {
    return answer
        .map(Result::of)
        .orElse(new Result("CLOSED", "The session ended before the server answered."));
  }

  private static Result of(ActionResult result) {
    Verdict verdict = result.getVerdict();
    return new Result(
        verdict == Verdict.UNRECOGNIZED ? "REFUSED" : verdict.name(), result.getMessage());
  }
}
