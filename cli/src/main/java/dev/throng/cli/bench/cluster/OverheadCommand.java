package dev.throng.cli.bench.cluster;

import com.google.gson.JsonObject;
import dev.throng.cli.process.Cleanup;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code throng bench overhead}. */
@Command(
    name = "overhead",
    description = "Measure what a login, an entry, a journey and an idle node cost a cluster.",
    sortOptions = false,
    sortSynopsis = false,
    footer =
        "%nIt needs redis-server or valkey-server. The last line of output is the result in JSON;"
            + " docs/benchmarks.md explains it.")
public final class OverheadCommand implements Callable<Integer> {
  /** They enter one by one, and all must do so in the life of a ticket. */
  private static final int MOST_PLAYERS = 300;

  private static final int MOST_SECONDS = 20;

  @Option(
      names = "--players",
      paramLabel = "N",
      description = "How many accounts (default: ${DEFAULT-VALUE}).")
  int players = 200;

  @Option(
      names = "--settle",
      paramLabel = "S",
      description =
          "How long to wait for PostgreSQL's statistics, which lag by up to 10 s (default:"
              + " ${DEFAULT-VALUE}).")
  int settle = 11;

  @Mixin ClusterFlags flags = new ClusterFlags();

  @Override
  public Integer call() throws IOException, InterruptedException {
    flags.check();
    flags.require("--players", players, 1, MOST_PLAYERS);
    flags.require("--settle", settle, 0, MOST_SECONDS);
    var line = new JsonObject();
    line.addProperty("server", "throng");
    line.addProperty("workload", "overhead");
    line.addProperty("players", players);
    line.addProperty("tls", flags.tls);
    var site = new Site(flags);
    try (var _ = new Cleanup(site)) {
      site.open(OverheadRun.GAME, OverheadRun.SETTINGS);
      try (var run = new OverheadRun(players, Duration.ofSeconds(settle), site, flags::say)) {
        run.addTo(line);
      } finally {
        site.tellComplaints();
      }
    }
    flags.print(line.toString());
    return 0;
  }
}
