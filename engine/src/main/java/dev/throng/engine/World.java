package dev.throng.engine;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.protocol.movement.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One running copy of a map. The same inputs on the same ticks always give the same world. */
public final class World {
  /** Leaves the store two seconds to keep what it holds under ten seconds old. */
  static final int SAVE_TICKS = 8 * TICKS_PER_SECOND;

  private static final int SAVE_BATCH = 100;

  /** Shares no factor with the cycle, and spreads any number of batches about evenly over it. */
  private static final long SAVE_STRIDE = 149;

  private final Game game;
  private final EntityIds ids = new EntityIds();
  private @Nullable Actor[] actors = new Actor[16];
  private long now;

  public World(Game game) {
    this.game = game;
  }

  /**
   * Runs a tick and adds to the outputs.
   *
   * @param tick later than the last; a server that has stalled skips some
   */
  public void tick(long tick, List<Input> inputs, List<Output> outputs) {
    if (tick <= now) {
      throw new IllegalArgumentException("tick " + tick + " is not after " + now);
    }
    long previous = now;
    now = tick;
    for (Input input : inputs) {
      apply(input, outputs);
    }
    for (Actor actor : actors) {
      if (actor != null) {
        actor.advance(now);
        saveInTurn(actor, previous, outputs);
      }
    }
  }

  public long now() {
    return now;
  }

  /** Every entity's id is below this. */
  public int idLimit() {
    return ids.limit();
  }

  public @Nullable Actor actor(int entityId) {
    return entityId < actors.length ? actors[entityId] : null;
  }

  private void apply(Input input, List<Output> outputs) {
    switch (input) {
      case Input.Join join -> outputs.add(join(join));
      case Input.ForEntity forEntity -> {
        Actor actor = actor(forEntity.entityId());
        if (actor != null) {
          apply(forEntity, actor, outputs);
        }
      }
    }
  }

  private void apply(Input.ForEntity input, Actor actor, List<Output> outputs) {
    switch (input) {
      case Input.Steps steps -> {
        if (actor.motion() instanceof SteppedMotion motion) {
          motion.accept(steps);
        }
      }
      case Input.Reported reported -> {
        if (actor.motion() instanceof ReportedMotion motion) {
          motion.accept(reported.report(), now);
        }
      }
      case Input.Teleport teleport -> game.footing(teleport.to()).ifPresent(actor.motion()::place);
      case Input.Hide hide -> actor.hide(hide.hidden());
      case Input.Leave _ -> leave(actor, outputs);
    }
  }

  private Output join(Input.Join join) {
    OptionalInt free = ids.take(now);
    if (free.isEmpty()) {
      return new Output.NoRoom(join.characterId());
    }
    int id = free.getAsInt();
    Position start =
        Optional.ofNullable(join.position())
            .flatMap(game::footing)
            .orElseGet(() -> game.spawnPoint(join.characterId()));
    int facing = join.facing() & 0xFF;
    if (id >= actors.length) {
      actors = Arrays.copyOf(actors, id + id / 2);
    }
    actors[id] =
        new Actor(id, join.characterId(), join.name(), Motion.of(game, start, facing, now));
    return new Output.Joined(join.characterId(), id, start, facing);
  }

  private void leave(Actor actor, List<Output> outputs) {
    outputs.add(saveOf(actor));
    outputs.add(new Output.Left(actor.characterId()));
    actors[actor.id()] = null;
    ids.release(actor.id(), now);
  }

  /** Each hundred ids has a tick of its own in the cycle, and so makes one batch for the store. */
  private void saveInTurn(Actor actor, long previous, List<Output> outputs) {
    long lastTurn = previous - (previous + actor.id() / SAVE_BATCH * SAVE_STRIDE) % SAVE_TICKS;
    if (now >= lastTurn + SAVE_TICKS && actor.changedAtTick() > lastTurn) {
      outputs.add(saveOf(actor));
    }
  }

  private static Output saveOf(Actor actor) {
    return new Output.Save(actor.characterId(), actor.body().position(), actor.body().facing());
  }
}
