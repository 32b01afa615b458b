package dev.throng.cli.soak;

import dev.throng.cli.process.Cleanup;
import dev.throng.cli.soak.crowd.Patience;
import dev.throng.server.audit.Json;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code throng soak}. */
@Command(
    name = "soak",
    description = {
      "Kill a server and its database under load, and see that no item is lost or duplicated.",
      "Starts its own server and PostgreSQL in a temporary folder. Bots loot, shop, bank, trade and"
          + " mail, and compare what they were told with what they have after each kill. The last"
          + " line is JSON. Exits with 0 if all is well, 4 if it found faults, and 1 if it proved"
          + " nothing.%n"
    },
    sortOptions = false,
    sortSynopsis = false)
public final class SoakCommand implements Callable<Integer> {
  private static final int MOST_SECONDS = 86_400;
  private static final Duration USUAL_LEASE = Duration.ofSeconds(7);

  /** In seconds. With a longer one an SDK might rightly give up before a fault had been healed. */
  private static final int LONGEST_LEASE = 15;

  @Spec CommandSpec spec = CommandSpec.create();

  @Option(
      names = "--cluster",
      description =
          "Run two api and three zone nodes, with Redis. Bots also travel and log in twice, while"
              + " nodes are killed, paused, drained and cut off from the stores.")
  boolean cluster;

  @Option(
      names = "--lease",
      paramLabel = "S",
      description =
          "The cluster's lease, from 2 to 15. A short one makes short rounds. Default: 7.")
  @Nullable Integer leaseSeconds;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description =
          "Start the last round after this long. Default: once there have been 50 kills and 100,000"
              + " operations, or in a cluster 40 rounds.")
  @Nullable Integer seconds;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides the kills and the bots' choices. Default: a new one.")
  long seed = ThreadLocalRandom.current().nextInt(1_000_000);

  @Option(names = "--keep", description = "Leave the folder, with the database and the logs.")
  boolean keep;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (seconds != null && (seconds < 1 || seconds > MOST_SECONDS)) {
      throw new ParameterException(
          spec.commandLine(), "--seconds must be from 1 to " + MOST_SECONDS + ", not " + seconds);
    }
    if (leaseSeconds != null && (!cluster || leaseSeconds < 2 || leaseSeconds > LONGEST_LEASE)) {
      throw new ParameterException(
          spec.commandLine(), "--lease goes with --cluster, and is from 2 to " + LONGEST_LEASE);
    }
    Path folder = Files.createTempDirectory("throng-soak-");
    Duration length = seconds == null ? null : Duration.ofSeconds(seconds);
    Verdict outcome;
    try {
      outcome = cluster ? soakCluster(folder, length) : soakServer(folder, length);
    } catch (Patience.Exhausted e) {
      throw new IOException("the soak " + e.getMessage(), e);
    }
    outcome.problems().forEach(problem -> say("not proved: " + problem));
    PrintWriter out = spec.commandLine().getOut();
    out.println(Json.write(outcome));
    out.flush();
    return outcome.exitStatus();
  }

  private Verdict soakServer(Path folder, @Nullable Duration length)
      throws IOException, InterruptedException {
    var servers = new Servers(folder);
    try (var _ = new Cleanup(() -> clear(servers, folder))) {
      announce(Soak.BOTS, folder);
      return new Soak(servers, seed, length, this::say).run();
    }
  }

  private Verdict soakCluster(Path folder, @Nullable Duration length)
      throws IOException, InterruptedException {
    Duration lease = leaseSeconds == null ? USUAL_LEASE : Duration.ofSeconds(leaseSeconds);
    var soak = new ClusterSoak(folder, lease, seed, length, this::say);
    try (var _ = new Cleanup(() -> clear(soak, folder))) {
      announce(ClusterSoak.BOTS, folder);
      return soak.run();
    }
  }

  private void announce(int bots, Path folder) {
    say("seed " + seed + ", with " + bots + " bots, in " + folder);
  }

  private void clear(Closeable servers, Path folder) throws IOException {
    servers.close();
    if (keep) {
      say("kept; to look into it: throng audit --data " + folder);
      return;
    }
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList().reversed()) {
        Files.delete(file);
      }
    }
  }

  private void say(String line) {
    PrintWriter err = spec.commandLine().getErr();
    err.println("soak: " + line);
    err.flush();
  }
}
