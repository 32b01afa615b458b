package dev.throng.server.recording;

import dev.throng.engine.Sources;
import java.util.List;

/** One piece of a recording. */
@SuppressWarnings("ArrayRecordComponent") // Nothing writes to these arrays or compares entries.
sealed interface Entry {
  /** The number of the last tick that has run once it has been played. */
  long tick();

  /** About how much memory it takes. */
  int size();

  record Checkpoint(long tick, Sources game, String map, byte[] state) implements Entry {
    @Override
    public int size() {
      return state.length;
    }
  }

  /**
   * A tick that was run.
   *
   * @param reloads the games that its inputs swap in
   * @param failure what it threw, in which case it has no hash; otherwise empty
   */
  record Tick(long tick, byte[] inputs, List<Sources> reloads, long hash, String failure)
      implements Entry {
    @Override
    public int size() {
      return inputs.length + 64;
    }
  }
}
