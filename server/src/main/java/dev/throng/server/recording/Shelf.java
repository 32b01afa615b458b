package dev.throng.server.recording;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The folder of recordings, and the one thread that writes to it. */
final class Shelf {
  private static final Logger LOG = LoggerFactory.getLogger(Shelf.class);
  private static final String SUFFIX = ".replay";
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss").withZone(ZoneOffset.UTC);

  /** Work for the disk's thread. */
  interface Job<T> {
    T run() throws IOException;
  }

  /** There is no file to write to: not yet, or after a failure that has been logged. */
  static final class Paused extends IOException {
    private static final long serialVersionUID = 1;

    Paused() {
      super("no file is open; one is started at the next checkpoint");
    }
  }

  /** A file that is being written. */
  final class Reel implements Closeable {
    private final Path path;
    private final RecordingWriter writer;

    private Reel(Path path, RecordingWriter writer) {
      this.path = path;
      this.writer = writer;
      open.add(path);
    }

    Path path() {
      return path;
    }

    RecordingWriter writer() {
      return writer;
    }

    @Override
    public void close() throws IOException {
      open.remove(path);
      writer.close();
    }
  }

  private final Path folder;
  private final long mostBytes;
  private final Executor disk;
  private final InstantSource clock;
  private final Counter files;
  private final Counter dropped;
  private final Counter failures;
  private final Set<Path> open = new HashSet<>();

  Shelf(Path folder, long mostBytes, Executor disk, InstantSource clock, MeterRegistry meters) {
    this.folder = folder.toAbsolutePath().normalize();
    this.mostBytes = mostBytes;
    this.disk = disk;
    this.clock = clock;
    files = meters.counter("throng.recording.files");
    dropped = meters.counter("throng.recording.dropped");
    failures = meters.counter("throng.recording.failures");
  }

  <T> CompletableFuture<T> onDiskThread(Job<T> job) {
    var done = new CompletableFuture<T>();
    disk.execute(
        () -> {
          try {
            done.complete(job.run());
          } catch (Paused e) {
            done.completeExceptionally(e);
          } catch (IOException | RuntimeException e) {
            failures.increment();
            LOG.error("A recording could not be written in {}: {}", folder, e.toString());
            done.completeExceptionally(e);
          }
        });
    return done;
  }

  void countDropped() {
    dropped.increment();
  }

  /** Starts a new file, having made room for it. */
  Reel open(String zone) throws IOException {
    Files.createDirectories(folder);
    deleteOldest();
    String name = zone + "-" + TIME.format(clock.instant());
    Path path = folder.resolve(name + SUFFIX);
    for (int number = 2; Files.exists(path); number++) {
      path = folder.resolve(name + "-" + number + SUFFIX);
    }
    // Only its owner can read a temporary file, on every system.
    Files.move(Files.createTempFile(folder, name, SUFFIX), path);
    OutputStream file = Files.newOutputStream(path);
    try {
      var reel = new Reel(path, new RecordingWriter(file));
      files.increment();
      return reel;
    } catch (IOException e) {
      file.close();
      throw e;
    }
  }

  private void deleteOldest() throws IOException {
    List<File> newestFirst;
    try (Stream<Path> all = Files.list(folder)) {
      newestFirst =
          all.map(Path::toFile)
              .filter(file -> file.getName().endsWith(SUFFIX))
              .sorted(
                  Comparator.comparingLong(File::lastModified)
                      .thenComparing(File::getName)
                      .reversed())
              .toList();
    }
    long bytes = 0;
    for (File file : newestFirst) {
      bytes += file.length();
      if (bytes > mostBytes && !open.contains(file.toPath())) {
        Files.deleteIfExists(file.toPath());
      }
    }
  }
}
