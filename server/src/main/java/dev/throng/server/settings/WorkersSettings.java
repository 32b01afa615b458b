package dev.throng.server.settings;

import dev.throng.engine.schema.Checks;
import java.time.Duration;

/**
 * The zone processes that {@code serve} supervises.
 *
 * @param count 0 to run the zone role in this process
 * @param hungAfter how long one may fail its health checks before it is killed
 */
public record WorkersSettings(int count, Duration hungAfter) {
  public static final WorkersSettings DEFAULT = new WorkersSettings(0, Duration.ofSeconds(15));

  public WorkersSettings {
    new Checks()
        .range("count", count, 0, 64)
        .range("hungAfter", hungAfter, Duration.ofSeconds(1), Duration.ofMinutes(10))
        .done();
  }
}
