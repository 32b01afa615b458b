package dev.throng.server.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.ToLongFunction;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/**
 * Old transfers, as gzipped lines of JSON: a {@link Header}, and then an {@link Entry} for each,
 * oldest first. Gzip's own checksum shows a file that is damaged or cut short.
 */
final class ArchiveFile implements Closeable {
  private static final String FORMAT = "throng-ledger";
  private static final int VERSION = 1;
  private static final int TRANSFERS_IN_BATCH = 1_000;
  private static final int BUFFER_BYTES = 1 << 16;
  private static final int LONGEST_HEADER = 1_000;

  /** The id is that of its row in {@code ledger_archives}. */
  record Header(String format, int version, UUID id, Instant before) {
    Header(UUID id, Instant before) {
      this(FORMAT, VERSION, id, before);
    }
  }

  private final Path path;
  private final BufferedReader lines;
  private final Header header;

  private ArchiveFile(Path path, InputStream bytes) throws IOException {
    this.path = path;
    lines =
        new BufferedReader(new InputStreamReader(new GZIPInputStream(bytes, BUFFER_BYTES), UTF_8));
    var first = new StringBuilder();
    for (int c = lines.read(); c >= 0 && c != '\n'; c = lines.read()) {
      if (first.append((char) c).length() > LONGEST_HEADER) {
        throw notAnArchive(path);
      }
    }
    header = Json.read(first.toString(), Header.class);
    if (header == null || !header.equals(new Header(header.id(), header.before()))) {
      throw notAnArchive(path);
    }
  }

  static ArchiveFile open(Path path) throws IOException {
    if (!Files.isRegularFile(path)) {
      throw notAnArchive(path);
    }
    InputStream bytes = Files.newInputStream(path);
    try {
      return new ArchiveFile(path, bytes);
    } catch (IOException e) {
      bytes.close();
      throw isDamage(e) ? notAnArchive(path) : e;
    }
  }

  /** The file appears whole or not at all, and never in the place of another. */
  static void write(Path path, Header header, Iterator<Entry> entries) throws IOException {
    Path draft = draftOf(path, header.id());
    try {
      try (FileChannel file = FileChannel.open(draft, CREATE_NEW, WRITE);
          var zip = new GZIPOutputStream(Channels.newOutputStream(file), BUFFER_BYTES)) {
        Writer text = new BufferedWriter(new OutputStreamWriter(zip, UTF_8));
        text.append(Json.write(header)).append('\n');
        while (entries.hasNext()) {
          text.append(Json.write(entries.next())).append('\n');
        }
        text.flush();
        zip.finish();
        file.force(true);
      }
      publish(draft, path);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Where a file lies until it is whole. */
  static Path draftOf(Path path, UUID id) {
    return path.resolveSibling(path.getFileName() + "." + id + ".partial");
  }

  /** Makes sure that a file, and its name, would survive a loss of power. */
  static void sync(Path path) throws IOException {
    for (Path each : List.of(path, Objects.requireNonNull(path.getParent()))) {
      try (FileChannel channel = FileChannel.open(each)) {
        channel.force(true);
      }
    }
  }

  Header header() {
    return header;
  }

  /** Reads the rest, and gives it to some work in batches. */
  long sumOverBatches(ToLongFunction<List<Entry>> work) throws IOException {
    long sum = 0;
    var batch = new ArrayList<Entry>();
    try {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        batch.add(Json.read(line, Entry.class));
        if (batch.size() == TRANSFERS_IN_BATCH) {
          sum += work.applyAsLong(batch);
          batch.clear();
        }
      }
    } catch (IOException e) {
      throw isDamage(e) ? new IOException(path + " is damaged or cut short", e) : e;
    }
    return batch.isEmpty() ? sum : sum + work.applyAsLong(batch);
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }

  /** A link fails if its name is taken. A rename only looks first, so it is the second choice. */
  private static void publish(Path draft, Path path) throws IOException {
    try {
      Files.createLink(path, draft);
    } catch (FileAlreadyExistsException e) {
      throw e;
    } catch (FileSystemException | UnsupportedOperationException hasNoLinks) {
      Files.move(draft, path);
    }
  }

  private static boolean isDamage(IOException e) {
    return e instanceof ZipException
        || e instanceof EOFException
        || e instanceof JsonProcessingException;
  }

  private static IOException notAnArchive(Path path) {
    return new IOException(
        path + " exists, and is not an archive that this Throng can finish; name a new file");
  }
}
