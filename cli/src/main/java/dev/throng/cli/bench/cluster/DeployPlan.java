package dev.throng.cli.bench.cluster;

import dev.throng.cli.bench.load.Raid;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * What to deploy under.
 *
 * @param nodes how many zone nodes, each with one zone
 * @param watch how long each stretch of the run is watched for
 */
record DeployPlan(int players, int nodes, boolean tls, Duration warmup, Duration watch) {
  int playersInAZone() {
    return players / nodes;
  }

  Raid raid() {
    return new Raid(playersInAZone());
  }

  static String map(int zone) {
    return "arena" + (zone + 1);
  }

  /** Its files, by path. */
  Map<String, String> game() {
    var files = new HashMap<>(raid().files());
    files.put("game.yaml", "version: 1\nname: Benchmark\nviewDistance: 100\nstartMap: " + map(0));
    for (int zone = 0; zone < nodes; zone++) {
      files.put("maps/" + map(zone) + "/map.yaml", raid().map());
    }
    return files;
  }
}
