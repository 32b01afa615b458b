package dev.throng.server.settings;

import dev.throng.engine.schema.Checks;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A node's part in a cluster.
 *
 * @param name null for the machine's name, the bound address and the port
 * @param lease how long a node may be silent before others take over its zones
 */
public record ClusterSettings(@Nullable String name, Duration lease) {
  public static final ClusterSettings DEFAULT = new ClusterSettings(null, Duration.ofSeconds(7));

  public ClusterSettings {
    new Checks()
        .that(
            "name",
            name == null || name.matches("[\\w.:@-]{1,128}"),
            "must be 1 to 128 letters, digits or any of _ . : @ -")
        .range("lease", lease, Duration.ofSeconds(2), Duration.ofMinutes(1))
        .done();
  }
}
