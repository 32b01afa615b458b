package dev.throng.content.scenario;

import dev.throng.content.document.Place;
import org.jspecify.annotations.Nullable;

/** Ends a scenario that has gone otherwise than it says. */
final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The line to name, if one inside the step is to blame. */
  final transient @Nullable Place place;

  Failure(String message) {
    this(null, message);
  }

  Failure(@Nullable Place place, String message) {
    super(message, null, false, false);
    this.place = place;
  }
}
