package dev.throng.server.settings;

import dev.throng.engine.schema.Checks;
import java.time.Duration;

/**
 * A zone node's part in an Agones Fleet.
 *
 * @param idleAfter how long it stays Allocated after its last player or instance has gone
 */
public record AgonesSettings(boolean enabled, Duration idleAfter) {
  public static final AgonesSettings DEFAULT = new AgonesSettings(false, Duration.ofMinutes(1));

  public AgonesSettings {
    new Checks().range("idleAfter", idleAfter, Duration.ZERO, Duration.ofHours(1)).done();
  }
}
