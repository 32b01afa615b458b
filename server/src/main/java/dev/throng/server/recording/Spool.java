package dev.throng.server.recording;

import dev.throng.protocol.movement.MovementRules;
import dev.throng.server.settings.RecordingSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Writes all of a zone's run to files, each of which starts with a checkpoint. */
final class Spool implements Tape {
  private static final int BATCH_TICKS = MovementRules.TICKS_PER_SECOND;

  private final RecordingSettings settings;
  private final Shelf shelf;
  private final String zone;
  private final AtomicLong waitingBytes = new AtomicLong();

  // Guarded by this.
  private List<Entry> batch = new ArrayList<>();
  private boolean dropping;

  // The disk thread's.
  private Shelf.@Nullable Reel reel;
  private long writtenTick;
  private volatile boolean full;

  Spool(RecordingSettings settings, Shelf shelf, String zone) {
    this.settings = settings;
    this.shelf = shelf;
    this.zone = zone;
  }

  @Override
  public boolean wantsCheckpoint() {
    boolean wanted = full;
    full = false;
    return wanted;
  }

  /** While the disk is too far behind, entries are dropped until a checkpoint finds room. */
  @Override
  public synchronized void add(Entry entry) {
    dropping =
        waitingBytes.get() > settings.memoryBytes() || (dropping && entry instanceof Entry.Tick);
    if (dropping) {
      shelf.countDropped();
    } else {
      batch.add(entry);
      waitingBytes.addAndGet(entry.size());
    }
    if (batch.size() >= BATCH_TICKS || (dropping && !batch.isEmpty())) {
      var _ = save();
    }
  }

  @Override
  public synchronized CompletableFuture<Path> save() {
    List<Entry> entries = batch;
    batch = new ArrayList<>();
    return shelf.onDiskThread(() -> write(entries));
  }

  @Override
  public void close() {
    var _ = save();
    var _ = shelf.onDiskThread(this::closeReel);
  }

  private Path write(List<Entry> entries) throws IOException {
    try {
      for (Entry entry : entries) {
        write(entry);
      }
      if (reel == null) {
        throw new Shelf.Paused();
      }
      reel.writer().flush();
      full = reel.writer().bytesWritten() >= settings.fileBytes();
      return reel.path();
    } catch (IOException e) {
      closeReel(); // The next checkpoint tries a new file.
      throw e;
    } finally {
      waitingBytes.addAndGet(-entries.stream().mapToLong(Entry::size).sum());
    }
  }

  private void write(Entry entry) throws IOException {
    if (entry instanceof Entry.Checkpoint
        && (reel == null
            || entry.tick() != writtenTick
            || reel.writer().bytesWritten() >= settings.fileBytes())) {
      closeReel();
      reel = shelf.open(zone);
    }
    if (reel == null) {
      shelf.countDropped();
    } else {
      reel.writer().write(entry);
      writtenTick = entry.tick();
    }
  }

  private boolean closeReel() throws IOException {
    try (Shelf.Reel last = reel) {
      reel = null;
      return last != null;
    }
  }
}
