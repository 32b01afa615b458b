package dev.throng.server.zone;

import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.world.World;
import java.util.List;

/** Is shown all that it takes to run one zone again. Calls come from the thread that ticks it. */
public interface Recorder {
  Recorder NONE = new Recorder() {};

  default void beforeTick(World world) {}

  default void afterTick(World world, List<Input> inputs, List<Output> outputs) {}

  /** In place of {@link #afterTick}, if the world threw. */
  default void threw(long tick, List<Input> inputs, List<Output> outputs, Throwable why) {}

  /** The zone has failed, in its world or outside it. Only {@link #close} follows. */
  default void failed() {}

  /** The zone will tick no more. */
  default void close() {}
}
