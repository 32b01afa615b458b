package dev.throng.server.settings;

import dev.throng.engine.schema.Checks;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Swapping a changed game into a running node.
 *
 * @param watch whether saving a file of the game reloads it; null for yes under {@code dev} and no
 *     under {@code serve}
 * @param timeout how long one zone's scripts may take to load, at the start too
 */
public record ReloadSettings(@Nullable Boolean watch, Duration timeout) {
  public static final ReloadSettings DEFAULT = new ReloadSettings(null, Duration.ofMinutes(2));

  public ReloadSettings {
    new Checks().range("timeout", timeout, Duration.ofSeconds(1), Duration.ofHours(1)).done();
  }

  /** How long a caller should wait: for the files to be read, and for each realm's scripts. */
  public Duration patience(int realms) {
    return timeout.multipliedBy(1L + realms);
  }
}
