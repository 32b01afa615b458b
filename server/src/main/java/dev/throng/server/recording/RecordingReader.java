package dev.throng.server.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.protobuf.ByteString;
import dev.throng.engine.Sources;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.Checksum;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link RecordingWriter} wrote. */
final class RecordingReader implements Closeable {
  private static final int MOST_BYTES = 1 << 29;

  private final Path path;
  private final Checksum sum = new CRC32C();
  private final DataInputStream in;
  private final List<ByteString> blobs = new ArrayList<>();
  private final List<Sources> games = new ArrayList<>();
  private boolean cutShort;

  RecordingReader(Path path) throws IOException {
    this.path = path;
    if (Files.isDirectory(path)) {
      throw new IOException(path + ": this is a folder; name a recording in it");
    }
    InputStream file = Files.newInputStream(path);
    try {
      checkHeader(file);
    } catch (IOException e) {
      file.close();
      throw e;
    }
    in =
        new DataInputStream(
            new CheckedInputStream(new BufferedInputStream(new InflaterInputStream(file)), sum));
  }

  /** Null at the end. */
  @Nullable Entry next() throws IOException {
    try {
      for (int kind = in.read(); kind >= 0; kind = in.read()) {
        switch (kind) {
          case 'B' -> blobs.add(ByteString.copyFrom(bytes()));
          case 'G' -> games.add(game());
          case 'C' -> {
            return checked(new Entry.Checkpoint(in.readLong(), oneOf(games), text(), bytes()));
          }
          case 'T' -> {
            return checked(
                new Entry.Tick(in.readLong(), bytes(), reloads(), in.readLong(), text()));
          }
          default -> throw damaged();
        }
      }
    } catch (EOFException e) {
      cutShort = true;
    } catch (ZipException e) {
      throw damaged();
    }
    return null;
  }

  /** Whether the file ended before its writer had closed it. */
  boolean isCutShort() {
    return cutShort;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private void checkHeader(InputStream file) throws IOException {
    boolean isOurs =
        Arrays.equals(file.readNBytes(RecordingWriter.MAGIC.length), RecordingWriter.MAGIC);
    byte[] version = file.readNBytes(2);
    if (!isOurs || version.length < 2) {
      throw new IOException(path + ": this is not a recording");
    }
    int number = ByteBuffer.wrap(version).getChar();
    if (number != RecordingWriter.VERSION) {
      throw new IOException(
          "%s: this recording is in format version %d, and this Throng reads version %d"
              .formatted(path, number, RecordingWriter.VERSION));
    }
  }

  private Entry checked(Entry entry) throws IOException {
    int expected = (int) sum.getValue();
    if (in.readInt() != expected) {
      throw damaged();
    }
    return entry;
  }

  private Sources game() throws IOException {
    var files = new TreeMap<String, ByteString>();
    for (int left = in.readInt(); left > 0; left--) {
      files.put(text(), oneOf(blobs));
    }
    return new Sources(files);
  }

  private List<Sources> reloads() throws IOException {
    var reloads = new ArrayList<Sources>();
    for (int left = in.readInt(); left > 0; left--) {
      reloads.add(oneOf(games));
    }
    return reloads;
  }

  private <T> T oneOf(List<T> earlier) throws IOException {
    int number = in.readInt();
    if (number < 0 || number >= earlier.size()) {
      throw damaged();
    }
    return earlier.get(number);
  }

  private String text() throws IOException {
    return new String(bytes(), UTF_8);
  }

  private byte[] bytes() throws IOException {
    int length = in.readInt();
    if (length < 0 || length > MOST_BYTES) {
      throw damaged();
    }
    byte[] bytes = in.readNBytes(length);
    if (bytes.length < length) {
      throw new EOFException();
    }
    return bytes;
  }

  private IOException damaged() {
    return new IOException(path + ": the recording is damaged");
  }
}
