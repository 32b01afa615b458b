package dev.throng.server.postgres;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.throng.server.settings.SecretFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A data folder that this process alone is using. The lock ends with the process, however it ends.
 */
final class DataFolder implements AutoCloseable {
  private static final String FORMAT = "1";

  // Closing any descriptor of a file drops the process's lock on it, so a second try from this
  // process must be refused before it opens the file.
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final FileChannel lock;

  /** Another has the lock. */
  static final class InUseException extends IOException {
    private static final long serialVersionUID = 1;

    InUseException(Path folder) {
      super(
          "the data folder %s is in use by another Throng; stop it, or pass --data DIR"
              .formatted(folder));
    }
  }

  private DataFolder(Path path, FileChannel lock) {
    this.path = path;
    this.lock = lock;
  }

  static DataFolder lock(Path folder) throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new IOException("the data folder " + folder + " is a file");
    }
    SecretFile.createFolder(folder);
    Path path = folder.toRealPath();
    if (!HELD.add(path)) {
      throw new InUseException(path);
    }
    FileChannel channel = null;
    try {
      channel = FileChannel.open(path.resolve("lock"), CREATE, WRITE);
      if (channel.tryLock() == null) {
        throw new InUseException(path);
      }
      checkFormat(path);
      return new DataFolder(path, channel);
    } catch (IOException e) {
      if (channel != null) {
        channel.close();
      }
      HELD.remove(path);
      throw e;
    }
  }

  Path path() {
    return path;
  }

  @Override
  public void close() throws IOException {
    if (lock.isOpen()) {
      lock.close();
      HELD.remove(path);
    }
  }

  private static void checkFormat(Path folder) throws IOException {
    Path marker = folder.resolve("format");
    if (!Files.exists(marker)) {
      if (Files.exists(folder.resolve(Postmaster.CLUSTER))) {
        throw new IOException(
            "the data folder %s holds a database but no file named format, so it is not Throng's"
                .formatted(folder));
      }
      Path draft =
          Files.writeString(folder.resolve("format.tmp"), FORMAT + "\n", CREATE, WRITE, SYNC);
      Files.move(draft, marker, StandardCopyOption.ATOMIC_MOVE);
    } else if (!Files.readString(marker).strip().equals(FORMAT)) {
      throw new IOException(
          "the data folder %s is not in format %s, the one that this Throng reads; upgrade Throng"
              .formatted(folder, FORMAT));
    }
  }
}
