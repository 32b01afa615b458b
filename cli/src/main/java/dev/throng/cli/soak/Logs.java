package dev.throng.cli.soak;

import dev.throng.cli.soak.crowd.Score;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads what a server has logged in all its lives. */
final class Logs {
  private static final int ERRORS_SHOWN = 10;
  private static final Pattern ERROR = errorFrom("\\S+");

  /**
   * A zone failed, or the store turned down what a zone gave it. The goods are then right only
   * because a second line of defence has held.
   */
  private static final Pattern FAULT =
      errorFrom("Zone|Herald|Rounds|CharacterLane|CharacterRows|Mailboxes");

  private Logs() {}

  /** Shows the first errors, and spoils the run if any is a fault. */
  static void review(String whose, List<String> lines, Score score, Consumer<String> progress) {
    lines.stream()
        .filter(ERROR.asMatchPredicate())
        .limit(ERRORS_SHOWN)
        .forEach(line -> progress.accept(whose + " logged: " + line));
    if (lines.stream().anyMatch(FAULT.asMatchPredicate())) {
      score.trouble(whose + " logged a fault in a zone or in its store");
    }
  }

  private static Pattern errorFrom(String loggers) {
    return Pattern.compile("\\S+ ERROR (" + loggers + "): .*");
  }
}
