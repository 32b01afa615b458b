package dev.throng.server.postgres;

import dev.throng.server.settings.SecretFile;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A durable PostgreSQL in a data folder, on a free loopback port, behind a generated password.
 *
 * <p>There is no shutdown hook: whoever starts it closes it, after the last write. If the process
 * is killed instead, the next start on the folder stops the server that was left.
 */
public final class EmbeddedDatabase implements AutoCloseable {
  private static final String PASSWORD_FILE = "database-password";

  private final DataFolder folder;
  private final Postmaster postmaster;
  private final int port;
  private final String url;
  private boolean killed;
  private boolean closed;

  private EmbeddedDatabase(DataFolder folder, Postmaster postmaster, int port, String password) {
    this.folder = folder;
    this.postmaster = postmaster;
    this.port = port;
    url = url(port, password);
  }

  /**
   * Starts the database, creating the folder and its contents on first use.
   *
   * @throws IOException with a message of one line, as when the folder is in use
   */
  public static EmbeddedDatabase start(Path dataFolder) throws IOException {
    DataFolder folder = DataFolder.lock(dataFolder);
    try {
      Postmaster postmaster = new Postmaster(folder.path(), Binaries.unpacked(folder.path()));
      Path passwordFile = folder.path().resolve(PASSWORD_FILE);
      if (postmaster.isCreated() && !Files.exists(passwordFile)) {
        throw new IOException(passwordFile + " is missing, and the database beside it needs it");
      }
      String password = SecretFile.readOrCreate(passwordFile);
      if (!postmaster.isCreated()) {
        postmaster.create(passwordFile);
      }
      postmaster.checkVersion();
      postmaster.stopOrphan();
      int port = freePort();
      postmaster.start(port);
      return new EmbeddedDatabase(folder, postmaster, port, password);
    } catch (IOException | RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  /** Whether a database has ever been created in a folder. */
  public static boolean isIn(Path dataFolder) {
    return Files.isDirectory(dataFolder.resolve(Postmaster.CLUSTER));
  }

  /**
   * The URL of a folder's database if another Throng is running it; empty if the folder is free.
   */
  public static Optional<String> running(Path dataFolder) throws IOException {
    try {
      DataFolder.lock(dataFolder).close();
      return Optional.empty();
    } catch (DataFolder.InUseException e) {
      int port =
          Postmaster.recordedPort(dataFolder)
              .orElseThrow(
                  () ->
                      new IOException(
                          "the database in " + dataFolder + " is starting or stopping; try again"));
      return Optional.of(url(port, Files.readString(dataFolder.resolve(PASSWORD_FILE)).strip()));
    }
  }

  /** A JDBC URL, which is also good for the setting {@code database}. It holds the password. */
  public String url() {
    return url;
  }

  /** The server's first process, while it runs. */
  public Optional<ProcessHandle> process() throws IOException {
    return postmaster.recordedProcess();
  }

  /** Sends SIGKILL to the server and each of its processes, and waits until they are dead. */
  public synchronized void kill() throws IOException {
    if (!closed && !killed) {
      killed = true;
      postmaster.kill();
    }
  }

  /** Starts a killed server again at the same URL, and returns once it has recovered. */
  public synchronized void revive() throws IOException {
    if (!closed && killed) {
      postmaster.start(port);
      killed = false;
    }
  }

  /** Stops the server and frees the folder. */
  @Override
  public synchronized void close() throws IOException {
    if (!closed) {
      try (folder) {
        revive(); // Only a server that stops by itself gives back its shared memory.
        postmaster.stop();
      } finally {
        closed = true;
      }
    }
  }

  private static String url(int port, String password) {
    return "jdbc:postgresql://127.0.0.1:%s/postgres?user=%s&password=%s"
        .formatted(port, Postmaster.USER, password);
  }

  static int freePort() throws IOException {
    try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return probe.getLocalPort();
    }
  }
}
