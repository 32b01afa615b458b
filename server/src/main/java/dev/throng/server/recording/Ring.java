package dev.throng.server.recording;

import dev.throng.engine.Sources;
import dev.throng.engine.schema.Units;
import dev.throng.server.settings.RecordingSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The latest stretches of a zone's run, each from a checkpoint to the next. */
final class Ring implements Tape {
  private static final class Stretch {
    final List<Entry> entries = new ArrayList<>();
    long bytes;
  }

  private final Shelf shelf;
  private final String zone;
  private final int windowTicks;
  private final long mostBytes;
  private final List<Stretch> stretches = new ArrayList<>();
  private Sources game = Sources.NONE;
  private long bytes;

  Ring(RecordingSettings settings, Shelf shelf, String zone) {
    this.shelf = shelf;
    this.zone = zone;
    windowTicks = Units.ticks(settings.window());
    mostBytes = settings.memoryBytes();
  }

  /** Or making room would drop all that there is. */
  @Override
  public synchronized boolean wantsCheckpoint() {
    return stretches.isEmpty()
        || stretches.getLast().bytes - stretches.getLast().entries.getFirst().size()
            > mostBytes / 4;
  }

  @Override
  public synchronized void add(Entry entry) {
    long size = entry.size();
    switch (entry) {
      case Entry.Checkpoint checkpoint -> {
        stretches.add(new Stretch());
        game = checkpoint.game();
      }
      case Entry.Tick tick -> {
        for (Sources next : tick.reloads()) {
          size += game.bytesBeyond(next); // The ring alone holds on to what is replaced.
          game = next;
        }
      }
    }
    stretches.getLast().entries.add(entry);
    stretches.getLast().bytes += size;
    bytes += size;
    while (stretches.size() > 1
        && (bytes > mostBytes
            || entry.tick() - stretches.get(1).entries.getFirst().tick() >= windowTicks)) {
      bytes -= stretches.removeFirst().bytes;
    }
  }

  @Override
  public synchronized CompletableFuture<Path> save() {
    List<Entry> entries = stretches.stream().flatMap(stretch -> stretch.entries.stream()).toList();
    if (entries.isEmpty()) {
      return CompletableFuture.failedFuture(new IOException("its zone has not yet started"));
    }
    return shelf.onDiskThread(
        () -> {
          try (Shelf.Reel reel = shelf.open(zone)) {
            for (Entry entry : entries) {
              reel.writer().write(entry);
            }
            return reel.path();
          }
        });
  }

  @Override
  public void close() {}
}
