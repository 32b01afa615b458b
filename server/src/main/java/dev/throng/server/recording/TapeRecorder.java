package dev.throng.server.recording;

import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Sources;
import dev.throng.engine.replay.RecordedInputs;
import dev.throng.engine.replay.StateHash;
import dev.throng.engine.world.World;
import dev.throng.server.zone.Recorder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns a zone's ticks into entries. A fault here stops the recording, and never the zone. */
final class TapeRecorder implements Recorder {
  private static final Logger LOG = LoggerFactory.getLogger(TapeRecorder.class);

  private final Tape tape;
  private final int checkpointTicks;
  private final Consumer<TapeRecorder> onClose;
  private long checkpointAtTick;
  private boolean stopped;

  TapeRecorder(Tape tape, int checkpointTicks, Consumer<TapeRecorder> onClose) {
    this.onClose = onClose;
    this.tape = tape;
    this.checkpointTicks = checkpointTicks;
  }

  @Override
  public void beforeTick(World world) {
    if (tape.wantsCheckpoint() || world.now() >= checkpointAtTick) {
      checkpointAtTick = world.now() + checkpointTicks;
      add(
          () ->
              new Entry.Checkpoint(
                  world.now(),
                  world.game().sources(),
                  world.game().map().name(),
                  world.checkpoint()));
    }
  }

  @Override
  public void afterTick(World world, List<Input> inputs, List<Output> outputs) {
    add(() -> tick(world.now(), inputs, outputs, StateHash.ofTick(world), ""));
  }

  @Override
  public void threw(long tick, List<Input> inputs, List<Output> outputs, Throwable why) {
    add(() -> tick(tick, inputs, outputs, 0, why.toString()));
  }

  @Override
  public void failed() {
    var _ =
        tape.save()
            .thenAccept(
                file -> LOG.error("To see what led to the failure: throng replay {}", file));
  }

  @Override
  public void close() {
    tape.close();
    onClose.accept(this);
  }

  CompletableFuture<Path> save() {
    return tape.save();
  }

  private void add(Supplier<Entry> entry) {
    try {
      if (!stopped) {
        tape.add(entry.get());
      }
    } catch (RuntimeException e) {
      stopped = true;
      LOG.error("A zone cannot be recorded any further", e);
    }
  }

  private static Entry tick(
      long tick, List<Input> inputs, List<Output> outputs, long hash, String failure) {
    var reloads = new ArrayList<Sources>(0);
    for (Input input : inputs) {
      if (input instanceof Input.Reload reload) {
        reloads.add(reload.game().sources());
      }
    }
    return new Entry.Tick(tick, RecordedInputs.write(inputs, outputs), reloads, hash, failure);
  }
}
