package dev.throng.server.postgres;

import dev.throng.server.settings.SecretFile;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A durable PostgreSQL in a data folder, on a free loopback port, behind a generated password.
 *
 * <p>There is no shutdown hook: whoever starts it closes it, after the last write. If the process
 * is killed instead, the next start on the folder stops the server that was left.
 */
public final class EmbeddedDatabase implements AutoCloseable {
  private final DataFolder folder;
  private final Postmaster postmaster;
  private final String url;
  private boolean closed;

  private EmbeddedDatabase(DataFolder folder, Postmaster postmaster, String url) {
    this.folder = folder;
    this.postmaster = postmaster;
    this.url = url;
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
      Path passwordFile = folder.path().resolve("database-password");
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
      String url =
          "jdbc:postgresql://127.0.0.1:%s/postgres?user=%s&password=%s"
              .formatted(port, Postmaster.USER, password);
      return new EmbeddedDatabase(folder, postmaster, url);
    } catch (IOException | RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  /** A JDBC URL, which is also good for the setting {@code database}. It holds the password. */
  public String url() {
    return url;
  }

  /** Stops the server and frees the folder. */
  @Override
  public synchronized void close() throws IOException {
    if (!closed) {
      closed = true;
      try (folder) {
        postmaster.stop();
      }
    }
  }

  static int freePort() throws IOException {
    try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return probe.getLocalPort();
    }
  }
}
