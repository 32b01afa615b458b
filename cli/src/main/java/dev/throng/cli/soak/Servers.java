package dev.throng.cli.soak;

import dev.throng.cli.process.LocalDatabase;
import dev.throng.cli.process.NodeProcess;
import dev.throng.cli.soak.crowd.Fair;
import dev.throng.client.auth.BotTickets;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code throng serve} in a process of its own, and a PostgreSQL as durable as any, both on free
 * loopback ports and in one folder. Another thread may close them at any time.
 */
final class Servers implements Closeable {
  private final Path folder;
  private final String adminToken = UUID.randomUUID().toString();
  private @Nullable LocalDatabase database;
  private @Nullable NodeProcess server;
  private volatile @Nullable BotTickets office;
  private boolean closed;

  Servers(Path folder) {
    this.folder = folder;
  }

  /** The JVM caches only classes from jars. */
  static boolean canTrain() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .allMatch(entry -> entry.endsWith(".jar"));
  }

  /**
   * Returns once the server is ready.
   *
   * @param training whether its JVM is to note what it loads, until {@link #endTraining}
   */
  void start(int bots, boolean training) throws IOException, InterruptedException {
    synchronized (this) {
      checkOpen();
      Fair.write(game(), bots);
      database = LocalDatabase.start(folder);
    }
    awaitReady(launch(training ? List.of("-XX:AOTCacheOutput=" + cache()) : List.of()));
  }

  /** Stops the server cleanly. It leaves a cache, with which the others start in half the time. */
  void endTraining() throws IOException, InterruptedException {
    NodeProcess trained;
    synchronized (this) {
      checkAlive();
      trained = Objects.requireNonNull(server);
      closeOffice();
    }
    trained.terminate();
    int status = trained.awaitExit();
    synchronized (this) {
      checkOpen();
      if (status != 0) {
        throw trained.stoppedByItself();
      }
      bury();
    }
  }

  synchronized String databaseUrl() {
    return Objects.requireNonNull(database).url();
  }

  /** Null while there is no server. */
  @Nullable BotTickets office() {
    return office;
  }

  /** Throws if the server has stopped by itself. */
  synchronized void checkAlive() throws IOException {
    checkOpen();
    if (server != null && !server.isAlive()) {
      throw server.stoppedByItself();
    }
  }

  /** Returns once its processes are dead. */
  synchronized void kill(Victim victim) throws IOException {
    checkAlive();
    if (victim != Victim.DATABASE) {
      Objects.requireNonNull(server).kill();
    }
    if (victim != Victim.SERVER) {
      Objects.requireNonNull(database).kill();
    }
    if (victim != Victim.DATABASE) {
      bury();
    }
  }

  /** Starts whatever is dead, both at once, and returns when all is ready. */
  void revive() throws IOException, InterruptedException {
    NodeProcess starting;
    synchronized (this) {
      checkOpen();
      List<String> flags = Files.exists(cache()) ? List.of("-XX:AOTCache=" + cache()) : List.of();
      starting = server == null ? launch(flags) : null;
      Objects.requireNonNull(database).revive();
    }
    if (starting != null) {
      awaitReady(starting);
    }
  }

  List<String> logLines() throws IOException {
    return NodeProcess.linesOf(log());
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    bury();
    if (database != null) {
      database.close();
    }
  }

  private void bury() {
    if (server != null) {
      server.bury();
      server = null;
    }
    closeOffice();
  }

  private void closeOffice() {
    BotTickets stale = office;
    office = null;
    if (stale != null) {
      stale.close();
    }
  }

  private synchronized NodeProcess launch(List<String> flags) throws IOException {
    checkOpen();
    var jvmFlags = new ArrayList<>(NodeProcess.QUICK_START);
    jvmFlags.addAll(flags);
    // Under one name, each takes the place of the last without waiting for its lease to run out.
    Map<String, String> settings = Map.of("cluster.name", "soak");
    Map<String, String> secrets =
        Map.of("THRONG_ADMIN_TOKEN", adminToken, "THRONG_DATABASE", databaseUrl());
    server =
        new NodeProcess(
            new NodeProcess.Recipe(
                game(), folder.resolve("server"), log(), jvmFlags, settings, secrets));
    return server;
  }

  private void awaitReady(NodeProcess starting) throws IOException, InterruptedException {
    try {
      starting.awaitReady();
    } finally {
      checkOpen(); // To have been closed is the better reason for its end.
    }
    synchronized (this) {
      checkOpen();
      office = new BotTickets(starting.endpoint("admin").orElseThrow(), adminToken);
    }
  }

  private synchronized void checkOpen() throws InterruptedIOException {
    if (closed) {
      throw new InterruptedIOException("stopped");
    }
  }

  private Path game() {
    return folder.resolve("game");
  }

  /** Every server adds to it. */
  private Path log() {
    return folder.resolve("server.log");
  }

  private Path cache() {
    return folder.resolve("server.aot");
  }
}
