package dev.throng.cli.audit;

import dev.throng.server.postgres.EmbeddedDatabase;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The database in a data folder: that of a running {@code throng dev}, or else one that runs until
 * this is closed. Another thread may close it at any time.
 */
final class DevDatabase implements Closeable {
  private final Path folder;
  private @Nullable EmbeddedDatabase started;
  private boolean closed;

  DevDatabase(Path folder) {
    this.folder = folder;
  }

  /** Gives its URL. */
  synchronized String open() throws IOException {
    if (closed) {
      throw new InterruptedIOException("stopped");
    } else if (!EmbeddedDatabase.isIn(folder)) {
      throw new IOException(
          "there is no database in %s; give --database URL, or the --data of a 'throng dev'"
              .formatted(folder.toAbsolutePath().normalize()));
    }
    Optional<String> running = EmbeddedDatabase.running(folder);
    if (running.isPresent()) {
      return running.get();
    }
    started = EmbeddedDatabase.start(folder);
    return started.url();
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    if (started != null) {
      started.close();
    }
  }
}
