package dev.throng.server.settings;

import dev.throng.content.navigation.SearchLimits;
import dev.throng.engine.schema.Checks;
import java.time.Duration;

/**
 * What path searches may use.
 *
 * @param budget how long a zone's searches may run for each of its ticks
 * @param queue how many of a zone's searches may be under way
 * @param timeout after which a search answers with what it has
 * @param distance in metres; a way to a goal that is further off ends at this distance
 * @param nodes the most polygons that one search visits; and so {@code tiles}
 * @param memoryBytes for the tiles in memory
 * @param diskBytes for the tiles in the data folder; 0 to keep none there
 */
public record NavigationSettings(
    Duration budget,
    int queue,
    Duration timeout,
    int distance,
    int nodes,
    int tiles,
    int memoryBytes,
    int diskBytes) {

  public static final NavigationSettings DEFAULT =
      new NavigationSettings(
          Duration.ofMillis(10),
          1_024,
          Duration.ofSeconds(5),
          SearchLimits.DEFAULT.distanceMm() / 1_000,
          SearchLimits.DEFAULT.nodes(),
          SearchLimits.DEFAULT.tiles(),
          64 << 20,
          256 << 20);

  public NavigationSettings {
    new Checks()
        .range("budget", budget, Duration.ofMillis(1), Duration.ofMillis(33))
        .range("queue", queue, 1, 10_000)
        .range("timeout", timeout, Duration.ofMillis(100), Duration.ofSeconds(8))
        .range("distance", distance, 10, SearchLimits.MAX_DISTANCE_MM / 1_000)
        .range("nodes", nodes, 100, 1_000_000)
        .range("tiles", tiles, 4, SearchLimits.MAX_TILES)
        .range("memoryBytes", memoryBytes, 1 << 20, 1 << 30)
        .range("diskBytes", diskBytes, 0, Integer.MAX_VALUE)
        .done();
  }

  public SearchLimits limits() {
    return new SearchLimits(nodes, tiles, distance * 1_000);
  }
}
