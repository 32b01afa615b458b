package dev.throng.cli.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.throng.cli.process.Jvm;
import dev.throng.client.auth.BotTickets;
import dev.throng.server.postgres.EmbeddedDatabase;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code throng serve} in a process of its own, and a PostgreSQL as durable as any, both on free
 * loopback ports and in one folder. Another thread may close them at any time.
 */
final class Servers implements Closeable {
  private static final int LOG_LINES_SHOWN = 10;

  /** A server lives for seconds, so starting fast matters more than running fast. */
  private static final List<String> FLAGS =
      List.of(
          "--enable-native-access=ALL-UNNAMED",
          "--sun-misc-unsafe-memory-access=allow",
          "-XX:+ExitOnOutOfMemoryError",
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-Xms256m",
          "-XX:-UsePerfData", // A killed JVM would leave the file behind.
          "-Dio.netty.leakDetection.level=disabled");

  private final Path folder;
  private final String adminToken = UUID.randomUUID().toString();
  private @Nullable EmbeddedDatabase database;
  private @Nullable Process server;
  private volatile @Nullable BotTickets office;
  private boolean closed;

  Servers(Path folder) {
    this.folder = folder;
  }

  /** Returns once the server is ready. */
  void start(int bots) throws IOException, InterruptedException {
    synchronized (this) {
      checkOpen();
      Fair.write(folder.resolve("game"), bots);
      Files.createDirectory(folder.resolve("tmp"));
      database = EmbeddedDatabase.start(folder);
    }
    awaitReady(launch());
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
      throw stopped();
    }
  }

  /** Returns once its processes are dead. */
  synchronized void kill(Victim victim) throws IOException {
    checkAlive();
    if (victim != Victim.DATABASE) {
      Objects.requireNonNull(server).destroyForcibly();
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
    Process starting;
    synchronized (this) {
      checkOpen();
      starting = server == null ? launch() : null;
      Objects.requireNonNull(database).revive();
    }
    if (starting != null) {
      awaitReady(starting);
    }
  }

  /** The first errors that any of the servers logged. */
  List<String> errors() throws IOException {
    return logLines().stream()
        .filter(line -> line.matches("\\S+ ERROR .*"))
        .limit(LOG_LINES_SHOWN)
        .toList();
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
    BotTickets stale = office;
    office = null;
    if (server != null) {
      server.destroyForcibly().onExit().join();
      server = null;
    }
    if (stale != null) {
      stale.close();
    }
  }

  private synchronized Process launch() throws IOException {
    checkOpen();
    var flags = new ArrayList<>(FLAGS);
    flags.add("-Djava.io.tmpdir=" + folder.resolve("tmp")); // For the libraries that it unpacks.
    var arguments = new ArrayList<>(List.of("serve", folder.resolve("game").toString()));
    arguments.add("--data=" + folder.resolve("server"));
    Stream.of("api", "game", "admin", "ops")
        .forEach(it -> arguments.add("--set=" + it + ".port=0"));
    ProcessBuilder command = Jvm.throng(-1, flags, arguments);
    // The caller's own settings, and above all its database, must not reach this server.
    command.environment().keySet().removeIf(name -> name.startsWith("THRONG_"));
    command.environment().put("THRONG_ADMIN_TOKEN", adminToken);
    command.environment().put("THRONG_DATABASE", databaseUrl());
    server = command.redirectError(ProcessBuilder.Redirect.appendTo(log().toFile())).start();
    return server;
  }

  private void awaitReady(Process starting) throws IOException, InterruptedException {
    var banner =
        CompletableFuture.supplyAsync(() -> adminUrl(starting), Thread::startVirtualThread);
    String admin = Patience.await(banner, "the server to start");
    synchronized (this) {
      checkOpen();
      if (admin.isEmpty()) {
        throw stopped();
      }
      office = new BotTickets(URI.create(admin), adminToken);
    }
  }

  /** Reads the banner to its end. Empty if the server dies first. */
  private static String adminUrl(Process starting) {
    BufferedReader banner = starting.inputReader(UTF_8);
    String admin = "";
    try {
      for (String line = banner.readLine(); line != null; line = banner.readLine()) {
        String[] words = line.strip().split(" +", 2);
        if (words[0].equals("admin")) {
          admin = words[1];
        } else if (words[0].equals("Ready.")) {
          return admin;
        }
      }
      return "";
    } catch (IOException killed) {
      return "";
    }
  }

  private void checkOpen() throws InterruptedIOException {
    if (closed) {
      throw new InterruptedIOException("stopped");
    }
  }

  private IOException stopped() throws IOException {
    List<String> lines = logLines();
    List<String> last = lines.subList(Math.max(0, lines.size() - LOG_LINES_SHOWN), lines.size());
    return new IOException(
        "the server stopped by itself; its log ends:\n"
            + String.join("\n", last).replace("throng: ", ""));
  }

  private List<String> logLines() throws IOException {
    return new String(Files.readAllBytes(log()), UTF_8).lines().toList();
  }

  private Path log() {
    return folder.resolve("server.log");
  }
}
