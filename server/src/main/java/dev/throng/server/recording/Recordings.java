package dev.throng.server.recording;

import dev.throng.engine.schema.Units;
import dev.throng.server.settings.RecordingSettings;
import dev.throng.server.zone.Recorder;
import io.micrometer.core.instrument.MeterRegistry;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A node's recorders. Any thread may use it. */
public final class Recordings {
  private final RecordingSettings settings;
  private final Shelf shelf;
  private final Map<String, TapeRecorder> byRealm = new ConcurrentSkipListMap<>();

  /** The executor does one job at a time, in order. */
  public Recordings(
      RecordingSettings settings,
      Path data,
      Executor disk,
      InstantSource clock,
      MeterRegistry meters) {
    this.settings = settings;
    shelf = new Shelf(data.resolve("recordings"), settings.diskBytes(), disk, clock, meters);
  }

  /** The thread that writes. Closing it waits for what it has been given. */
  public static ExecutorService newThread() {
    return new ThreadPoolExecutor(
        1,
        1,
        0,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(),
        Thread.ofPlatform().name("recording").daemon().factory(),
        new ThreadPoolExecutor.DiscardPolicy());
  }

  /** For a zone that is about to start, in place of any earlier one of its realm. */
  public Recorder start(String realm) {
    if (!isOn()) {
      return Recorder.NONE;
    }
    Tape tape =
        settings.mode() == RecordingSettings.Mode.RING
            ? new Ring(settings, shelf, realm)
            : new Spool(settings, shelf, realm);
    var recorder = new TapeRecorder(tape, Units.ticks(settings.checkpointEvery()));
    byRealm.put(realm, recorder);
    return recorder;
  }

  public boolean isOn() {
    return settings.mode() != RecordingSettings.Mode.OFF;
  }

  /** Gives for each realm a file that ends with its latest tick. */
  public SortedMap<String, CompletableFuture<Path>> save() {
    var files = new TreeMap<String, CompletableFuture<Path>>();
    byRealm.forEach((realm, recorder) -> files.put(realm, recorder.save()));
    return files;
  }
}
