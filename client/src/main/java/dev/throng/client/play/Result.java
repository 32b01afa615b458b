package dev.throng.client.play;

import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Verdict;
import java.util.Optional;

/**
 * How the server judged an action.
 *
 * @param code its verdict, such as {@code ACCEPTED} or {@code OUT_OF_RANGE}; {@code REFUSED} for
 *     one that is newer than this SDK; or {@code CLOSED} if the game ended first
 * @param message for people, in English; often empty
 */
public record Result(String code, String message) {
  public boolean accepted() {
    return code.equals("ACCEPTED");
  }

  /** Whether the action is known to have changed nothing. */
  public boolean refused() {
    return !accepted() && !inDoubt();
  }

  /** Whether the game ended first, so that the action may have been done, wholly, or not at all. */
  public boolean inDoubt() {
    return code.equals("CLOSED");
  }

  static Result of(Optional<ActionResult> answer) {
    return answer.map(Result::of).orElse(new Result("CLOSED", "The game is over."));
  }

  private static Result of(ActionResult result) {
    Verdict verdict = result.getVerdict();
    return new Result(
        verdict == Verdict.UNRECOGNIZED ? "REFUSED" : verdict.name(), result.getMessage());
  }
}
