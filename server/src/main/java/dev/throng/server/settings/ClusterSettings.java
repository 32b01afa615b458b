package dev.throng.server.settings;

import dev.throng.engine.schema.Checks;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A node's part in a cluster.
 *
 * @param name null for the machine's name, the bound address and the port
 * @param lease how long a node may be silent before others take over its zones
 * @param targetLoad null to spread new zones over all nodes, or else the load to fill nodes to
 * @param minSpread over how many nodes they are spread even so
 * @param maxZones at which a node is given no more instances
 */
public record ClusterSettings(
    @Nullable String name,
    Duration lease,
    @Nullable Double targetLoad,
    int minSpread,
    int maxZones) {
  public static final ClusterSettings DEFAULT =
      new ClusterSettings(null, Duration.ofSeconds(7), null, 2, 2_000);

  public ClusterSettings {
    new Checks()
        .that(
            "name",
            name == null || name.matches("[\\w.:@-]{1,128}"),
            "must be 1 to 128 letters, digits or any of _ . : @ -")
        .range("lease", lease, Duration.ofSeconds(2), Duration.ofMinutes(1))
        .range("targetLoad", targetLoad == null ? 1 : targetLoad, 0.05, 1)
        .range("minSpread", minSpread, 1, 1_000)
        .range("maxZones", maxZones, 1, 100_000)
        .done();
  }
}
