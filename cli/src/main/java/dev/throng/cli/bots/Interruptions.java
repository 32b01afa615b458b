package dev.throng.cli.bots;

import dev.throng.client.core.Continuity;
import java.util.Optional;

/** Tells an operator what a swarm has been through, whenever there is more to tell. */
final class Interruptions {
  private String told = counts(Continuity.UNBROKEN, 0);

  /** A longer gap alone is no news, since a busy machine makes one now and then. */
  Optional<String> news(Continuity course, int drops) {
    String counts = counts(course, drops);
    if (counts.equals(told)) {
      return Optional.empty();
    }
    told = counts;
    long gapMs = Math.round(course.longestGapMs());
    return Optional.of("so far: " + counts + "; at most " + gapMs + " ms between snapshots");
  }

  private static String counts(Continuity course, int drops) {
    return "%s moved, %s resumed, %s travelled, %s entered afresh, %s dropped"
        .formatted(course.moves(), course.resumes(), course.travels(), course.reentries(), drops);
  }
}
