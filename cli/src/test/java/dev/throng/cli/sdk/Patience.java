package dev.throng.cli.sdk;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;

/** Waits for real sockets, for as long as a very busy machine may need. */
public final class Patience {
  private Patience() {}

  public static void eventually(ThrowingRunnable assertions) {
    Awaitility.await()
        .dontCatchUncaughtExceptions()
        .atMost(Duration.ofMinutes(2))
        .pollInterval(Duration.ofMillis(20))
        .untilAsserted(assertions);
  }
}
