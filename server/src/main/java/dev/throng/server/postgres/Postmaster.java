package dev.throng.server.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Drives PostgreSQL's own programs on one data folder.
 *
 * <p>{@code pg_ctl} puts the server in a session of its own, so a Ctrl-C at the terminal does not
 * stop it before the last saves are written. The price is that it outlives a {@code kill -9}.
 */
final class Postmaster {
  static final String CLUSTER = "postgres";
  static final String USER = "throng";

  private static final Logger LOG = LoggerFactory.getLogger(Postmaster.class);
  private static final String SERVER_LOG = "postgres.log";
  private static final String TOOL_LOG = "postgres-tool.log";
  private static final String PID_FILE = CLUSTER + "/postmaster.pid";
  private static final Duration TIME_TO_DIE = Duration.ofSeconds(30);

  private final Path folder;
  private final Path programs;
  private final Path pidFile;

  Postmaster(Path folder, Path programs) {
    this.folder = folder;
    this.programs = programs;
    this.pidFile = folder.resolve(PID_FILE);
  }

  boolean isCreated() {
    return Files.isDirectory(folder.resolve(CLUSTER));
  }

  /** Creates the cluster aside and renames it, so that an interrupted first start leaves none. */
  void create(Path passwordFile) throws IOException {
    LOG.info("Creating a database in {}", folder);
    String draft = CLUSTER + ".tmp";
    Binaries.deleteTree(folder.resolve(draft));
    run(
        "initdb",
        "--pgdata=" + draft,
        "--username=" + USER,
        "--pwfile=" + folder.relativize(passwordFile),
        "--auth=scram-sha-256",
        "--encoding=UTF8",
        // Text then sorts the same after any upgrade of the system's libraries.
        "--locale=C",
        "--locale-provider=builtin",
        "--builtin-locale=C.UTF-8");
    Files.move(folder.resolve(draft), folder.resolve(CLUSTER), StandardCopyOption.ATOMIC_MOVE);
  }

  void checkVersion() throws IOException {
    String found = Files.readString(folder.resolve(CLUSTER).resolve("PG_VERSION")).strip();
    if (!found.equals(Binaries.MAJOR_VERSION)) {
      throw new IOException(
          "the database in %s is from PostgreSQL %s, and this Throng embeds %s"
              .formatted(folder, found, Binaries.MAJOR_VERSION));
    }
  }

  /** Stops a server that an earlier run left on this folder, and never any other process. */
  void stopOrphan() throws IOException {
    Optional<ProcessHandle> recorded = recordedProcess();
    if (recorded.isEmpty()) {
      return; // PostgreSQL clears the file of a dead process itself, with checks of its own.
    }
    String command = recorded.get().info().commandLine().orElse("");
    if (command.contains(clusterName())) {
      LOG.info("Stopping the PostgreSQL that an earlier run left behind");
      stop();
    } else if (command.matches("\\S*postgres( .*)?") && pidFileNamesThisCluster()) {
      throw new IOException(
          "a PostgreSQL that Throng did not start (process %d) is using the data folder %s"
              .formatted(recorded.get().pid(), folder));
    } else {
      // The number has passed to another program, or the folder is a copy of a running one.
      Files.delete(pidFile);
    }
  }

  void start(int port) throws IOException {
    Path log = folder.resolve(SERVER_LOG);
    if (Files.exists(log)) {
      Files.move(log, folder.resolve(SERVER_LOG + ".old"), StandardCopyOption.REPLACE_EXISTING);
    }
    List<String> settings =
        List.of(
            "cluster_name=" + clusterName(),
            "port=" + port,
            "listen_addresses=127.0.0.1",
            "unix_socket_directories=",
            "fsync=on",
            "synchronous_commit=on",
            "log_checkpoints=off");
    try {
      // pg_ctl hands its arguments to a shell, so no path of the user's is among them.
      run(
          "pg_ctl",
          "start",
          "--wait",
          "--timeout=600",
          "--log=" + SERVER_LOG,
          "--options=-c " + String.join(" -c ", settings));
    } catch (IOException e) {
      stop();
      Optional<String> reason = Files.exists(log) ? complaint(log) : Optional.empty();
      if (reason.isEmpty()) {
        throw e;
      }
      throw new IOException(
          "PostgreSQL did not start: %s (see %s)".formatted(reason.get(), log), e);
    }
  }

  /** Ends open sessions, writes a checkpoint and waits for the server to exit, if it is running. */
  void stop() throws IOException {
    if (ownProcess().isPresent()) {
      run("pg_ctl", "stop", "--wait", "--mode=fast");
    }
  }

  /** Kills the server before its children, or it would start new ones. */
  void kill() throws IOException {
    ProcessHandle server =
        ownProcess().orElseThrow(() -> new IOException("PostgreSQL has stopped by itself"));
    List<ProcessHandle> all = Stream.concat(Stream.of(server), server.children()).toList();
    all.forEach(ProcessHandle::destroyForcibly);
    // They are not ours to reap, and one that nobody has reaped is alive but runs no command.
    long deadline = System.nanoTime() + TIME_TO_DIE.toNanos();
    while (all.stream().anyMatch(each -> each.isAlive() && each.info().command().isPresent())) {
      if (System.nanoTime() - deadline > 0) {
        throw new IOException("PostgreSQL has outlived SIGKILL");
      }
      LockSupport.parkNanos(5_000_000);
    }
    Files.delete(pidFile); // Or the next server would take such a corpse for a rival.
  }

  /** The port of the server that is running on a folder. */
  static Optional<Integer> recordedPort(Path folder) throws IOException {
    return pidFileLine(folder, 3).filter(port -> port.matches("\\d{1,5}")).map(Integer::valueOf);
  }

  private Optional<ProcessHandle> ownProcess() throws IOException {
    String name = clusterName();
    return recordedProcess()
        .filter(process -> process.info().commandLine().orElse("").contains(name));
  }

  /**
   * A name on the server's command line that ties it to this folder. It follows the folder when
   * that is renamed, and does not pass to a copy.
   */
  private String clusterName() throws IOException {
    Object key = Files.readAttributes(folder, BasicFileAttributes.class).fileKey();
    String identity = Objects.requireNonNullElse(key, folder).toString();
    return "throng-" + UUID.nameUUIDFromBytes(identity.getBytes(UTF_8));
  }

  Optional<ProcessHandle> recordedProcess() throws IOException {
    return pidFileLine(folder, 0)
        .filter(pid -> pid.matches("\\d{1,10}"))
        .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)));
  }

  private boolean pidFileNamesThisCluster() throws IOException {
    return pidFileLine(folder, 1).equals(Optional.of(folder.resolve(CLUSTER).toString()));
  }

  private static Optional<String> pidFileLine(Path folder, int index) throws IOException {
    try {
      return new String(Files.readAllBytes(folder.resolve(PID_FILE)), UTF_8)
          .lines()
          .skip(index)
          .findFirst();
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  private void run(String program, String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    // PostgreSQL refuses to run as root. In a user namespace it is nobody, yet owns root's files.
    boolean root = new UnixSystem().getUid() == 0 && "root".equals(System.getProperty("user.name"));
    if (root) {
      command.addAll(List.of("unshare", "--user"));
    }
    command.add(programs.resolve(program).toString());
    command.addAll(List.of(arguments));
    Path output = folder.resolve(TOOL_LOG);
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
    builder.environment().put("PGDATA", CLUSTER);
    builder.environment().put("LC_ALL", "C");
    String reason;
    try {
      // Not interruptible: a tool that is left half way would leave a server that nobody stops.
      int status = builder.start().onExit().join().exitValue();
      if (status == 0) {
        Files.delete(output);
        return;
      }
      reason = complaint(output).orElse("exit status " + status);
    } catch (IOException e) {
      reason = String.valueOf(e.getMessage());
    }
    throw new IOException(
        root && reason.contains("unshare")
            ? "PostgreSQL cannot run as root, and this system forbids the way round (%s); run as"
                    .formatted(reason)
                + " another user, or use: throng serve --database URL"
            : "PostgreSQL's %s failed: %s".formatted(program, reason));
  }

  /** The first line of a log that says what went wrong. */
  private static Optional<String> complaint(Path log) throws IOException {
    return new String(Files.readAllBytes(log), UTF_8)
        .lines()
        .filter(line -> line.matches(".*(FATAL|PANIC|error|unshare:|pg_ctl:).*"))
        .map(line -> line.replaceFirst(".*(FATAL|PANIC): +", ""))
        .findFirst();
  }
}
