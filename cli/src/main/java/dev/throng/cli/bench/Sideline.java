package dev.throng.cli.bench;

import dev.throng.cli.bench.report.Addendum;
import java.io.IOException;

/** What the players of a {@link Run} do beside walking, and the proof that they did. */
interface Sideline {
  Sideline NONE = (_, _, _) -> Addendum.NONE;

  /** Everyone has joined. The warm-up begins when this returns. */
  default void start() throws IOException, InterruptedException {}

  /** The measurement begins. */
  default void begin() {}

  /** The measurement ends. It must be quick, since other readings follow. */
  default void end() {}

  /** Follows all other readings, so it may disturb the server. */
  Addendum finish(Scrape during, Testimony seen, double seconds)
      throws IOException, InterruptedException;
}
