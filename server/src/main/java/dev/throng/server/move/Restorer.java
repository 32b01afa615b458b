package dev.throng.server.move;

import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.state.StateException;
import dev.throng.engine.world.World;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.server.game.ContentVersion;
import dev.throng.server.replication.Publisher;
import dev.throng.server.zone.Handoff;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes one arriving zone's world from a handover. It is slow, and for one thread at a time. */
final class Restorer {
  private static final Logger LOG = LoggerFactory.getLogger(Restorer.class);

  /** Enough for the code of a tick to be loaded, and for its hottest parts to be compiled. */
  private static final int TRIAL_TICKS = 36;

  /** A world, and what its next tick is to be given. */
  record Restored(World world, Handoff.Leftovers leftovers) {}

  private final Game game;
  private final Map<ChunkKey, Chunk> ready;

  /** Takes chunks that have been made beforehand. */
  Restorer(Game game, Map<ChunkKey, Chunk> ready) {
    this.game = game;
    this.ready = ready;
  }

  /**
   * Plays a few ticks and throws them away. No script runs, since a plugin may act on the world
   * outside.
   */
  void rehearse(Handover handover) {
    Hooks none = Hooks.of(game.withScripts(List::of));
    World world = restore(handover, none).world();
    proving(
        () -> {
          var publisher = new Publisher(new SimpleMeterRegistry());
          publisher.inherit(world, handover.publisher());
          var audience = new TrialAudience(game, handover.passengers(), publisher.newest());
          for (int i = 0; i < TRIAL_TICKS; i++) {
            var outputs = new ArrayList<Output>();
            world.tick(world.now() + 1, i == 0 ? List.of(reload(none)) : List.of(), outputs);
            publisher.publish(world, outputs);
            audience.show(publisher.newest());
          }
          audience.welcome(publisher.newest());
          return world;
        });
  }

  /** Reads and restores it again. Much of that code is compiled only after its first run. */
  void drill(byte[] handover) {
    restore(Format.read(handover), Hooks.of(game.withScripts(List::of)));
  }

  /** A world that ran another version of the game is given this one as a reload. */
  Restored restore(Handover handover, Hooks hooks) {
    return proving(
        () -> {
          var inputs = new ArrayList<Input>(Format.readAll(handover.inputs(), Input.class));
          if (!handover.content().equals(ContentVersion.of(game.sources()))) {
            inputs.addFirst(reload(hooks));
          }
          return new Restored(
              World.restore(game, hooks, handover.checkpoint(), this::chunk),
              new Handoff.Leftovers(inputs, Format.readAll(handover.errands(), Output.class)));
        });
  }

  private Input reload(Hooks hooks) {
    return new Input.Reload(Handoff.UNASKED, game, hooks);
  }

  private Chunk chunk(ChunkKey key) {
    return Objects.requireNonNullElseGet(ready.get(key), () -> game.map().chunks().make(key));
  }

  private static <T> T proving(Supplier<T> work) {
    try {
      return work.get();
    } catch (StateException e) {
      throw Setback.of(e);
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      LOG.warn("A zone from another node cannot go on here", e);
      throw Setback.unfit("its state does not work on the other node: " + e);
    }
  }
}
