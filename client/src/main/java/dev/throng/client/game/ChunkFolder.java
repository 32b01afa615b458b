package dev.throng.client.game;

import com.google.protobuf.ByteString;
import dev.throng.client.core.ChunkCache;
import dev.throng.protocol.wire.PackedChunk;
import java.io.IOException;
import java.io.InputStream;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chunks on disk, one file each. Any trouble with the folder only costs a download. */
final class ChunkFolder implements ChunkCache {
  private static final System.Logger LOG = System.getLogger(ChunkFolder.class.getName());
  private static final Pattern OURS = Pattern.compile("[0-9a-f]{32}\\.chunk");

  private final Path folder;
  private final long mostBytes;

  /** Written since the folder was last trimmed. It starts high, so that the first write trims. */
  private long writtenBytes = Integer.MAX_VALUE;

  private boolean warned;

  ChunkFolder(Path folder, long mostBytes) {
    this.folder = folder;
    this.mostBytes = mostBytes;
  }

  @Override
  public @Nullable ByteString find(ByteString hash) {
    try (InputStream in = Files.newInputStream(fileOf(hash))) {
      return ByteString.copyFrom(in.readNBytes(PackedChunk.MAX_BYTES));
    } catch (IOException e) {
      return null;
    }
  }

  @Override
  public void keep(PackedChunk chunk) {
    try {
      Files.createDirectories(folder);
      Files.write(fileOf(chunk.hash()), chunk.bytes().toByteArray());
      writtenBytes += chunk.bytes().size();
      if (writtenBytes > mostBytes / 8) {
        writtenBytes = 0;
        trim();
      }
    } catch (IOException e) {
      if (!warned) {
        warned = true;
        LOG.log(Level.WARNING, "Chunks cannot be kept in " + folder, e);
      }
    }
  }

  /** Deletes the oldest, leaving room for what is written before the next trim. */
  private void trim() throws IOException {
    record Kept(Path file, long writtenAtMs) {}
    List<Kept> newestFirst;
    try (Stream<Path> files = Files.list(folder)) {
      newestFirst =
          files
              .filter(file -> OURS.matcher(file.getFileName().toString()).matches())
              .map(file -> new Kept(file, file.toFile().lastModified()))
              .sorted(Comparator.comparingLong(Kept::writtenAtMs).reversed())
              .toList();
    }
    long bytes = 0;
    for (Kept kept : newestFirst) {
      bytes += kept.file().toFile().length();
      if (bytes > mostBytes / 8 * 7) {
        Files.deleteIfExists(kept.file());
      }
    }
  }

  private Path fileOf(ByteString hash) {
    return folder.resolve(HexFormat.of().formatHex(hash.toByteArray()) + ".chunk");
  }
}
