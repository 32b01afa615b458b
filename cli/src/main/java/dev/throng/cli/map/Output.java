package dev.throng.cli.map;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;

/** Writes files so that a failure leaves nothing behind: no half of a file, and no new folder. */
final class Output implements AutoCloseable {
  /** What to remove on failure, newest first. */
  private final Deque<Path> made = new ArrayDeque<>();

  interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Makes a folder and any that it lies in. */
  void folder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      if (folder.getParent() != null) {
        folder(folder.getParent());
      }
      if (!Files.isDirectory(folder)) { // A path may end in "..".
        made.push(Files.createDirectory(folder));
      }
    }
  }

  /** Writes a file that must not exist yet. */
  void create(Path file, String text) throws IOException {
    made.push(Files.createFile(file));
    Files.writeString(file, text);
  }

  /** Writes what is to replace a file under another name, which it returns. */
  Path draft(Path file, Content content) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + ": a folder of that name is in the way");
    }
    Path draft = file.resolveSibling(".throng-" + ProcessHandle.current().pid() + ".tmp");
    made.push(draft);
    draft.toFile().deleteOnExit(); // For Ctrl-C.
    try (OutputStream out = Files.newOutputStream(draft)) {
      content.writeTo(out);
    }
    try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
      written.force(true);
    }
    return draft;
  }

  /** Puts a draft in place in one step. That cannot be undone, so it also keeps all the rest. */
  void finish(Path draft, Path file) throws IOException {
    Files.move(draft, file, ATOMIC_MOVE);
    made.clear();
  }

  @Override
  public void close() throws IOException {
    for (Path path : made) {
      Files.deleteIfExists(path);
    }
  }
}
