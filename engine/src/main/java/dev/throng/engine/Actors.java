package dev.throng.engine;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.physics.Entities;
import dev.throng.protocol.movement.Body;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Who is in a world, by id, and whose turn it is to be saved. */
final class Actors implements Entities {
  /** Leaves the store two seconds to keep what it holds under ten seconds old. */
  static final int SAVE_TICKS = 8 * TICKS_PER_SECOND;

  private static final int SAVE_BATCH = 100;

  /** Shares no factor with the cycle, and spreads any number of batches about evenly over it. */
  private static final long SAVE_STRIDE = 149;

  private final EntityIds ids = new EntityIds();
  private @Nullable Actor[] actors = new Actor[16];

  /** The array itself, with gaps, for loops that visit everyone. */
  @Nullable Actor[] byId() {
    return actors;
  }

  @Nullable Actor get(int entityId) {
    return entityId < actors.length ? actors[entityId] : null;
  }

  @Override
  public @Nullable Body body(int id) {
    Actor actor = get(id);
    return actor == null ? null : actor.body();
  }

  @Override
  public int idLimit() {
    return ids.limit();
  }

  /** Empty if every id is in use or resting. */
  Optional<Actor> add(long characterId, String name, Motion motion, long now) {
    OptionalInt free = ids.take(now);
    if (free.isEmpty()) {
      return Optional.empty();
    }
    int id = free.getAsInt();
    if (id >= actors.length) {
      actors = Arrays.copyOf(actors, id + id / 2);
    }
    var actor = new Actor(id, characterId, name, motion);
    actors[id] = actor;
    return Optional.of(actor);
  }

  void remove(Actor actor, long now, List<Output> outputs) {
    outputs.add(saveOf(actor));
    outputs.add(new Output.Left(actor.characterId()));
    actors[actor.id()] = null;
    ids.release(actor.id(), now);
  }

  /** Each hundred ids has a tick of its own in the cycle, and so makes one batch for the store. */
  void saveInTurn(Actor actor, long previous, long now, List<Output> outputs) {
    long lastTurn = previous - (previous + actor.id() / SAVE_BATCH * SAVE_STRIDE) % SAVE_TICKS;
    if (now >= lastTurn + SAVE_TICKS && actor.changedAtTick() > lastTurn) {
      outputs.add(saveOf(actor));
    }
  }

  private static Output saveOf(Actor actor) {
    return new Output.Save(actor.characterId(), actor.body().position(), actor.body().facing());
  }
}
