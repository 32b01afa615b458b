package dev.throng.engine.replay;

import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.map.ChunkSource;
import dev.throng.engine.state.StateException;
import dev.throng.engine.state.StateReader;
import dev.throng.engine.state.StateWriter;
import dev.throng.protocol.terrain.ChunkKey;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** A tick's inputs as bytes. Chunks and games are left out, since a replay can make them again. */
public final class RecordedInputs {
  private record ChunkMade(ChunkKey key) {}

  private record Reloaded(long request) {}

  private RecordedInputs() {}

  /** Adds what makes a replay stop the calls that this run's outputs say were stopped. */
  public static byte[] write(List<Input> inputs, List<Output> outputs) {
    var recorded = new ArrayList<Object>(inputs.size());
    for (Output output : outputs) {
      if (output instanceof Output.ScriptStopped(long call, String message)) {
        recorded.add(new Input.SkipCall(call, message));
      }
    }
    for (Input input : inputs) {
      recorded.add(
          switch (input) {
            case Input.ChunkLoaded loaded when loaded.chunk() != null ->
                new ChunkMade(loaded.key());
            case Input.Reload reload -> new Reloaded(reload.request());
            default -> input;
          });
    }
    return StateWriter.write(recorded);
  }

  /**
   * Throws {@link StateException} if the bytes are damaged.
   *
   * @param reloads gives the game of each reload, in order
   */
  public static List<Input> read(byte[] bytes, ChunkSource chunks, Iterator<Game> reloads) {
    if (!(StateReader.read(bytes) instanceof List<?> recorded)) {
      throw damaged();
    }
    var inputs = new ArrayList<Input>(recorded.size());
    for (Object item : recorded) {
      inputs.add(
          switch (item) {
            case ChunkMade(ChunkKey key) -> new Input.ChunkLoaded(key, chunks.make(key));
            case Reloaded(long request) when reloads.hasNext() -> reload(request, reloads.next());
            case Input input -> input;
            case null, default -> throw damaged();
          });
    }
    return inputs;
  }

  private static Input reload(long request, Game game) {
    return new Input.Reload(request, game, Hooks.of(game));
  }

  private static StateException damaged() {
    return new StateException("a tick's inputs are damaged");
  }
}
