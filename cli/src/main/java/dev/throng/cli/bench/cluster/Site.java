package dev.throng.cli.bench.cluster;

import dev.throng.cli.bots.Swarm;
import dev.throng.cli.bots.Trust;
import dev.throng.cli.process.LocalCluster;
import dev.throng.cli.process.LocalNode;
import dev.throng.cli.process.SelfSigned;
import dev.throng.client.auth.AuthClient;
import dev.throng.client.game.Network;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** A game and its cluster, in a temporary folder. Another thread may close it at any time. */
final class Site implements Closeable {
  static final String REALM = "bench";

  private static final int POLL_MS = 100;
  private static final int COMPLAINTS_SHOWN = 5;

  private final ClusterFlags flags;
  private final Path folder;
  private @Nullable LocalCluster cluster;
  private @Nullable SSLContext trust;
  private boolean closed;

  Site(ClusterFlags flags) throws IOException {
    this.flags = flags;
    folder = Files.createTempDirectory("throng-bench-");
  }

  /**
   * Starts the stores, and no node.
   *
   * @param game its files, by path
   * @param settings of every node, whatever the command line says
   */
  synchronized LocalCluster open(Map<String, String> game, Map<String, String> settings)
      throws IOException, InterruptedException {
    if (closed) {
      throw new InterruptedIOException("stopped");
    }
    flags.say("starting PostgreSQL and Redis in " + folder);
    Path gameFolder = folder.resolve("game");
    for (var file : game.entrySet()) {
      Path path = gameFolder.resolve(file.getKey());
      Files.createDirectories(Objects.requireNonNull(path.getParent()));
      Files.writeString(path, file.getValue());
    }
    var all = new HashMap<>(flags.settings);
    all.putAll(settings);
    all.put("realms", "[{id: " + REALM + ", name: Benchmark, capacity: 30000}]");
    if (flags.tls) {
      SelfSigned identity = SelfSigned.create(folder, "127.0.0.1");
      all.put("tls.certificate", identity.certificate().toString());
      all.put("tls.key", identity.key().toString());
      trust = Trust.forCrowd(identity.certificate());
    }
    var options = new LocalCluster.Options(gameFolder, flags.jvmFlags(), all);
    cluster = LocalCluster.start(folder, options.withoutRelays());
    return cluster;
  }

  synchronized LocalCluster cluster() {
    return Objects.requireNonNull(cluster);
  }

  synchronized Network.Options botOptions() {
    return trust == null ? Swarm.OPTIONS : Swarm.OPTIONS.withTls(trust);
  }

  synchronized AuthClient accountAt(LocalNode api) {
    return trust == null ? new AuthClient(api.api()) : new AuthClient(api.api(), trust);
  }

  /** Says whether it came true in time. Throws if a node stops by itself meanwhile. */
  boolean await(Duration limit, BooleanSupplier condition)
      throws IOException, InterruptedException {
    double endMs = Network.nowMs() + limit.toMillis();
    while (!condition.getAsBoolean()) {
      if (Network.nowMs() >= endMs) {
        return false;
      }
      Thread.sleep(POLL_MS);
      for (LocalNode node : cluster().nodes()) {
        node.checkAlive();
      }
    }
    return true;
  }

  void letPass(Duration time) throws IOException, InterruptedException {
    await(time, () -> false);
  }

  /** The first of each node's warnings and errors. */
  void tellComplaints() throws IOException {
    for (LocalNode node : cluster().nodes()) {
      node.log().stream()
          .filter(line -> line.matches(".{0,40}\\b(WARN|ERROR)\\b.*"))
          .limit(COMPLAINTS_SHOWN)
          .forEach(line -> flags.say(node + " logged: " + line));
    }
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    if (cluster != null) {
      cluster.close();
    }
    if (flags.keep) {
      flags.say("kept " + folder);
      return;
    }
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList().reversed()) {
        Files.delete(file);
      }
    }
  }
}
