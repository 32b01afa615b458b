package dev.throng.server.settings;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.TextFile;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Objects;

/** A random secret that is made once and kept in a file that only its owner can read. */
public final class SecretFile {
  private static final SecureRandom RANDOM = new SecureRandom();

  private SecretFile() {}

  public static String readOrCreate(Path file) throws IOException {
    if (!Files.exists(file)) {
      create(file.toAbsolutePath());
    }
    try {
      return TextFile.read(file).strip();
    } catch (DocumentException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /**
   * Makes a folder for secrets that Git ignores, as it is often inside a game's repository. A
   * folder that exists may hold other things, and is left as it is.
   */
  public static void createFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
      Files.writeString(folder.resolve(".gitignore"), "*\n");
    }
  }

  // The file appears whole or not at all, and of two processes that race, the first one wins.
  private static void create(Path file) throws IOException {
    byte[] secret = new byte[32];
    RANDOM.nextBytes(secret);
    Path folder = Objects.requireNonNull(file.getParent());
    createFolder(folder);
    Path draft = Files.createTempFile(folder, "secret", ".tmp"); // Created with mode 0600.
    try {
      Files.writeString(
          draft,
          HexFormat.of().formatHex(secret) + "\n",
          StandardOpenOption.WRITE,
          StandardOpenOption.SYNC);
      Files.createLink(file, draft);
    } catch (FileAlreadyExistsException e) {
      // The other process's secret is as good as ours.
    } catch (FileSystemException | UnsupportedOperationException e) {
      Files.move(draft, file); // This file system has no hard links.
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
