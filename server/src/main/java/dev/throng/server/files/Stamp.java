package dev.throng.server.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What changes when a file does, and costs one system call to read.
 *
 * @param changed the inode's time where there is one, since a copy can keep the other
 */
record Stamp(long size, FileTime changed, @Nullable Object fileKey) {
  /** The step of the coarsest disk's clock. */
  private static final Duration GRAIN = Duration.ofSeconds(2);

  static Stamp of(Path file) throws IOException {
    boolean unix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
    String time = unix ? "ctime" : "lastModifiedTime";
    Map<String, Object> read =
        Files.readAttributes(file, (unix ? "unix:" : "") + "size,fileKey," + time, NOFOLLOW_LINKS);
    return new Stamp(
        (Long) Objects.requireNonNull(read.get("size")),
        (FileTime) Objects.requireNonNull(read.get(time)),
        read.get("fileKey"));
  }

  /** Whether a write at this instant could leave the stamp as it is. */
  boolean isYoungAt(Instant now) {
    return Duration.between(changed.toInstant(), now).abs().compareTo(GRAIN) < 0;
  }
}
