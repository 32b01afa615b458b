package dev.throng.server.recording;

import dev.throng.api.ScriptException;
import dev.throng.content.document.DocumentException;
import dev.throng.content.document.Fault;
import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Sources;
import dev.throng.engine.replay.RecordedInputs;
import dev.throng.engine.replay.StateHash;
import dev.throng.engine.state.StateException;
import dev.throng.engine.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs a recording again, tick by tick, and checks that it goes as it did. */
public final class Replay implements AutoCloseable {
  /** Makes a game from the files that a recording carries. */
  public interface Library {
    Game read(Sources sources) throws IOException, DocumentException;
  }

  /** What came of a step. After any but {@link Ran} there are no more. */
  public sealed interface Step {}

  public record Ran(List<Output> outputs) implements Step {}

  /** The recording is over; if it is cut short, its server was killed or is still writing it. */
  public record Ended(boolean cutShort) implements Step {}

  public record Diverged(long tick, String how) implements Step {}

  /** The tick that stopped the zone has thrown again. */
  public record FailedAgain(long tick, Throwable why) implements Step {}

  private final Path file;
  private final RecordingReader reader;
  private final Library library;
  private final Map<Sources, Game> games = new HashMap<>();
  private World world;
  private int checkpointsMatched;
  private int reloads;

  /** Starts at the last checkpoint that is not after a tick, or else at the first. */
  public Replay(Path file, long fromTick, Library library) throws IOException, DocumentException {
    this.file = file;
    this.library = library;
    long startTick = lastCheckpointUpTo(fromTick);
    reader = new RecordingReader(file);
    try {
      Entry entry = reader.next();
      while (entry != null && !(entry instanceof Entry.Checkpoint && entry.tick() >= startTick)) {
        entry = reader.next();
      }
      if (!(entry instanceof Entry.Checkpoint start)) {
        throw new IOException(file + ": the recording ends before its first checkpoint");
      }
      world = restore(game(start.game(), start.map()), start.state());
    } catch (IOException | DocumentException | RuntimeException e) {
      reader.close();
      throw e;
    }
  }

  public World world() {
    return world;
  }

  public int checkpointsMatched() {
    return checkpointsMatched;
  }

  public int reloads() {
    return reloads;
  }

  /** Runs the next tick. */
  public Step step() throws IOException, DocumentException {
    for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
      switch (entry) {
        case Entry.Tick tick -> {
          return run(tick);
        }
        case Entry.Checkpoint checkpoint -> {
          if (!Arrays.equals(checkpoint.state(), world.checkpoint())) {
            return new Diverged(world.now(), "the whole state differs from the checkpoint's");
          }
          checkpointsMatched++;
        }
      }
    }
    return new Ended(reader.isCutShort());
  }

  /** Goes on in a new world with new scripts, made from a checkpoint of this one. */
  public void rebuild() throws IOException {
    try (World old = world) {
      world = restore(old.game(), old.checkpoint());
    }
  }

  @Override
  public void close() throws IOException {
    try (reader) {
      world.close();
    }
  }

  private Step run(Entry.Tick tick) throws IOException, DocumentException {
    List<Input> inputs = inputsOf(tick);
    var outputs = new ArrayList<Output>();
    try {
      world.tick(tick.tick(), inputs, outputs);
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      return tick.failure().isEmpty()
          ? new Diverged(tick.tick(), "it threw " + e)
          : new FailedAgain(tick.tick(), e);
    }
    for (Output output : outputs) {
      if (output instanceof Output.Retired(Hooks hooks)) {
        hooks.close();
        reloads++;
      }
    }
    if (!tick.failure().isEmpty()) {
      return new Diverged(tick.tick(), "it did not throw " + tick.failure());
    }
    for (Output output : outputs) {
      if (output instanceof Output.ScriptStopped(long call, String message)
          && !inputs.contains(new Input.SkipCall(call, message))) {
        return new Diverged(tick.tick(), "a call that finished then is stopped now: " + message);
      }
    }
    long hash = StateHash.ofTick(world);
    return hash == tick.hash()
        ? new Ran(outputs)
        : new Diverged(
            tick.tick(), "its hash is %016x, and was %016x".formatted(hash, tick.hash()));
  }

  private List<Input> inputsOf(Entry.Tick tick) throws IOException, DocumentException {
    var swapped = new ArrayList<Game>();
    for (Sources sources : tick.reloads()) {
      swapped.add(game(sources, world.game().map().name()));
    }
    try {
      return RecordedInputs.read(tick.inputs(), world.game().map().chunks(), swapped.iterator());
    } catch (StateException | ScriptException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }

  private World restore(Game game, byte[] state) throws IOException {
    try {
      return World.restore(game, Hooks.of(game), state);
    } catch (StateException | ScriptException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }

  private Game game(Sources sources, String map) throws IOException, DocumentException {
    Game game = games.get(sources);
    if (game == null) {
      game = library.read(sources);
      games.put(sources, game);
    }
    return game.on(map)
        .orElseThrow(
            () -> new IOException(file + ": the recorded game has no map " + Fault.quote(map)));
  }

  private long lastCheckpointUpTo(long tick) throws IOException {
    long last = 0;
    try (var scan = new RecordingReader(file)) {
      for (Entry entry = scan.next(); entry != null && entry.tick() <= tick; entry = scan.next()) {
        last = entry instanceof Entry.Checkpoint ? entry.tick() : last;
      }
    }
    return last;
  }
}
