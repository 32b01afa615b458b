package dev.throng.cli.bench.cluster;

import dev.throng.cli.bots.BotsCommand;
import dev.throng.cli.process.Cleanup;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code throng bench deploy}. */
@Command(
    name = "deploy",
    description = "Replace every zone node of a cluster under fighting bots.",
    sortOptions = false,
    sortSynopsis = false,
    footer =
        "%nIt needs redis-server or valkey-server. The last line of output is the result in JSON;"
            + " docs/benchmarks.md explains it. Exits with 4 if a bot was disconnected, the pause's p99 is"
            + " 1 s or more, or the run proves too little.")
public final class DeployCommand implements Callable<Integer> {
  private static final int MOST_NODES = 16;
  private static final int FEWEST_IN_A_ZONE = 10;
  private static final int MOST_SECONDS = 3_600;

  @Option(
      names = "--players",
      paramLabel = "N",
      description = "How many bots, in all (default: ${DEFAULT-VALUE}).")
  int players = 1_000;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "How many zone nodes, each with one zone (default: ${DEFAULT-VALUE}).")
  int nodes = 2;

  @Option(
      names = "--warmup",
      paramLabel = "S",
      description = "How long to wait after all have joined (default: ${DEFAULT-VALUE}).")
  int warmup = 20;

  @Option(
      names = "--measure",
      paramLabel = "S",
      description =
          "How long to watch before the deploy, after each node's exit, and at the end (default:"
              + " ${DEFAULT-VALUE}).")
  int measure = 5;

  @Option(names = "--baseline", description = "Then do it all again with no live move.")
  boolean baseline;

  @Mixin ClusterFlags flags = new ClusterFlags();

  @Override
  public Integer call() throws IOException, InterruptedException {
    flags.check();
    flags.require("--nodes", nodes, 1, MOST_NODES);
    flags.require("--players", players, FEWEST_IN_A_ZONE * nodes, BotsCommand.MAX_COUNT);
    flags.require(players % nodes == 0, "--players must be a multiple of --nodes, " + nodes);
    flags.require("--warmup", warmup, 0, MOST_SECONDS);
    flags.require("--measure", measure, 1, MOST_SECONDS);
    var plan =
        new DeployPlan(
            players, nodes, flags.tls, Duration.ofSeconds(warmup), Duration.ofSeconds(measure));
    var result =
        new DeployResult(
            deploy(plan, Map.of()), baseline ? deploy(plan, Map.of("drainTimeout", "0s")) : null);
    result.notes().forEach(flags::say);
    result.failures().forEach(why -> flags.say("does not hold: " + why));
    flags.print(result.toJson());
    return result.exitStatus();
  }

  private Rollout deploy(DeployPlan plan, Map<String, String> overrides)
      throws IOException, InterruptedException {
    var site = new Site(flags);
    try (var _ = new Cleanup(site)) {
      site.open(plan.game(), overrides);
      try (var run = new DeployRun(plan, site, flags::say)) {
        return run.perform();
      } finally {
        site.tellComplaints();
      }
    }
  }
}
