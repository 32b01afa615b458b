package dev.throng.cli.process;

import dev.throng.server.postgres.EmbeddedDatabase;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The embedded PostgreSQL, made to end with this process however that ends. */
public final class LocalDatabase implements Closeable {
  private final EmbeddedDatabase database;
  private @Nullable Guard guard;
  private boolean closed;

  private LocalDatabase(EmbeddedDatabase database) {
    this.database = database;
  }

  public static LocalDatabase start(Path folder) throws IOException {
    var started = new LocalDatabase(EmbeddedDatabase.start(folder));
    try {
      started.revive();
      return started;
    } catch (IOException e) {
      started.close();
      throw e;
    }
  }

  /** A JDBC URL. */
  public String url() {
    return database.url();
  }

  /** Sends SIGKILL to each of its processes, and returns once they are dead. */
  public synchronized void kill() throws IOException {
    database.kill();
    dismissGuard();
  }

  /** Starts it again on the same port if it is dead, and returns once it has recovered. */
  public synchronized void revive() throws IOException {
    if (!closed && guard == null) {
      database.revive();
      guard = new Guard(process(), "QUIT"); // It ends at once, but gives back its shared memory.
    }
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    try {
      database.close();
    } finally {
      dismissGuard();
    }
  }

  /** Its first process, whose children are the rest. */
  ProcessHandle process() throws IOException {
    return database.process().orElseThrow(() -> new IOException("PostgreSQL has stopped"));
  }

  int port() {
    return URI.create(url().substring("jdbc:".length())).getPort();
  }

  /** The URL for one who comes through a relay on another loopback port. */
  String urlThrough(int relayPort) {
    return url().replaceFirst(":\\d+/", ":" + relayPort + "/");
  }

  private void dismissGuard() {
    if (guard != null) {
      guard.dismiss();
      guard = null;
    }
  }
}
