package dev.throng.content.navigation;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/**
 * Keeps tiles on disk, each in a file named by the hash of its input, and drops those longest
 * unused. Whatever goes wrong, the tile is only built again.
 *
 * <pre>
 * "THNV" | i32 version | i32 CRC-32C of the hash and the tile | the tile      (big-endian)
 * </pre>
 */
public final class TileFolder {
  private static final int MAGIC = 0x54484E56;
  private static final int HEADER_BYTES = 12;
  private static final int MAX_FILE_BYTES = 16 << 20;

  /** A file takes whole blocks of the disk. */
  private static final int BLOCK_BYTES = 4_096;

  private static final Pattern OURS = Pattern.compile("[0-9a-f]{64}\\.tile(\\.[-0-9a-f]+\\.part)?");

  private record Found(Path file, long bytes, FileTime used) {}

  private final Path folder;
  private final long limitBytes;
  private final Consumer<IOException> faults;

  /** The longest unused comes first. */
  private final LinkedHashMap<Path, Long> sizes = new LinkedHashMap<>();

  private long totalBytes;
  private boolean listed;

  /**
   * Touches nothing until a tile is needed.
   *
   * @param faults hears of each file that is damaged or cannot be read or written
   */
  public TileFolder(Path folder, long limitBytes, Consumer<IOException> faults) {
    this.folder = folder;
    this.limitBytes = limitBytes;
    this.faults = faults;
  }

  Optional<Tile> read(String hash) {
    Path file = fileOf(hash);
    try (InputStream in = Files.newInputStream(file)) {
      ByteBuffer bytes = ByteBuffer.wrap(in.readNBytes(MAX_FILE_BYTES));
      if (bytes.remaining() < HEADER_BYTES
          || bytes.getInt() != MAGIC
          || bytes.getInt() != Tile.VERSION
          || bytes.getInt() != checksum(hash, bytes.array())) {
        throw new IOException(file + " is damaged");
      }
      touch(file, bytes.capacity());
      return Optional.of(Tile.read(bytes));
    } catch (NoSuchFileException notYetBuilt) {
      return Optional.empty();
    } catch (IOException e) {
      faults.accept(e);
      return Optional.empty();
    }
  }

  void write(String hash, Tile tile) {
    ByteBuffer bytes = ByteBuffer.allocate(HEADER_BYTES + tile.bytes());
    tile.write(bytes.position(HEADER_BYTES));
    bytes.rewind().putInt(MAGIC).putInt(Tile.VERSION).putInt(checksum(hash, bytes.array()));
    Path file = fileOf(hash);
    Path part = folder.resolve(file.getFileName() + "." + UUID.randomUUID() + ".part");
    try {
      Files.createDirectories(folder);
      listOnce();
      try {
        // Not forced to the disk: the checksum finds what a power cut has torn.
        Files.move(Files.write(part, bytes.array()), file, ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(part);
      }
      note(file, bytes.capacity());
      while (totalBytes > limitBytes) {
        Map.Entry<Path, Long> eldest = sizes.pollFirstEntry();
        totalBytes -= eldest.getValue();
        Files.deleteIfExists(eldest.getKey());
      }
    } catch (IOException e) {
      faults.accept(e);
    }
  }

  private void touch(Path file, long bytes) {
    if (listed) {
      note(file, bytes);
    }
    try {
      Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
    } catch (IOException readOnly) {
      // The tile is good all the same, and nothing can be dropped from such a folder.
    }
  }

  /** Counts what earlier runs left, with other versions' tiles and half-written ones. */
  private void listOnce() throws IOException {
    if (listed) {
      return;
    }
    var found = new ArrayList<Found>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.toList()) {
        if (OURS.matcher(file.getFileName().toString()).matches()) {
          found.add(new Found(file, Files.size(file), Files.getLastModifiedTime(file)));
        }
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    found.sort(Comparator.comparing(Found::used));
    found.forEach(old -> note(old.file(), old.bytes()));
    listed = true;
  }

  private void note(Path file, long bytes) {
    long onDisk = Math.ceilDiv(bytes, BLOCK_BYTES) * BLOCK_BYTES;
    Long before = sizes.putLast(file, onDisk);
    totalBytes += onDisk - (before == null ? 0 : before);
  }

  private Path fileOf(String hash) {
    return folder.resolve(hash + ".tile");
  }

  private static int checksum(String hash, byte[] file) {
    var crc = new CRC32C();
    crc.update(hash.getBytes(StandardCharsets.US_ASCII));
    crc.update(file, HEADER_BYTES, file.length - HEADER_BYTES);
    return (int) crc.getValue();
  }
}
