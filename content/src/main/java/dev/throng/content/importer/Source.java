package dev.throng.content.importer;

import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Fault;
import dev.throng.content.document.Place;
import dev.throng.content.importer.ImportListener.Stage;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** A file that is being imported, and where what is said about it goes. */
record Source(Path file, ImportListener listener) {
  static final int MAX_MEBIBYTES = 1_024;

  private static final long HEAP_BYTES = Runtime.getRuntime().maxMemory();

  /** Another file of the same import. */
  Source with(Path other) {
    return new Source(
        other,
        new ImportListener() {
          @Override
          public void warn(Fault warning) {
            listener.warn(warning);
          }
        });
  }

  Path folder() {
    return file.resolveSibling("");
  }

  String extension() {
    String name = String.valueOf(file.getFileName());
    return name.contains(".")
        ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)
        : "";
  }

  DocumentException fault(String message) {
    return fault(0, message);
  }

  DocumentException fault(int line, String message) {
    return new DocumentException(new Place.InFile(file, line), message);
  }

  void warn(String message) {
    listener.warn(new Fault(new Place.InFile(file, 0), message));
  }

  /** Refuses what is within the limits, but would end in running out of memory on this machine. */
  void requireMemory(double bytes) throws DocumentException {
    if (bytes > HEAP_BYTES) {
      throw fault(
          "it is too large for the %s MiB of memory that Java may use; set THRONG_JAVA_OPTS=-Xmx2g"
              .formatted(grouped(HEAP_BYTES >> 20)));
    }
  }

  /** The size of the file in bytes, unless that is over the limit. */
  int size(int maxMebibytes) throws IOException, DocumentException {
    long size = Files.size(file);
    if (size > (long) maxMebibytes << 20) {
      throw fault("the file is larger than the limit of " + grouped(maxMebibytes) + " MiB");
    }
    return (int) size;
  }

  /** A stream of the file that reports its own progress. */
  InputStream open(int maxMebibytes) throws IOException, DocumentException {
    double size = size(maxMebibytes);
    return new BufferedInputStream(
        new FilterInputStream(Files.newInputStream(file)) {
          private long done;

          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            int count = in.read(into, offset, length);
            done += Math.max(0, count);
            listener.progress(Stage.READING, Math.min(1, done / Math.max(1, size)));
            return count;
          }
        },
        1 << 16);
  }

  /** The whole file, little-endian. */
  ByteBuffer bytes() throws IOException, DocumentException {
    int size = size(MAX_MEBIBYTES);
    requireMemory(1.5 * size);
    byte[] bytes = new byte[size];
    try (InputStream in = open(MAX_MEBIBYTES)) {
      int done = 0;
      for (int count = 0; count >= 0 && (done += count) < bytes.length; ) {
        count = in.read(bytes, done, Math.min(1 << 20, bytes.length - done));
      }
      return ByteBuffer.wrap(bytes, 0, done).order(ByteOrder.LITTLE_ENDIAN);
    }
  }

  /** A count as a message gives it. */
  static String grouped(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }
}
