package dev.throng.cli.soak.crowd;

import dev.throng.client.play.Result;
import java.util.List;

/** What the bots were told of an operation. */
enum Fate {
  /** It must be there, once. */
  ACKNOWLEDGED,
  /** It must have changed nothing. */
  REFUSED,
  /** It must be wholly there or wholly absent. */
  UNANSWERED;

  /** Of one operation, however many times it was asked for. */
  static Fate of(List<Result> answers) {
    if (answers.stream().anyMatch(Result::accepted)) {
      return ACKNOWLEDGED;
    }
    return answers.stream().anyMatch(Result::inDoubt) ? UNANSWERED : REFUSED;
  }
}
