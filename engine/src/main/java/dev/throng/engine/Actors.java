package dev.throng.engine;

import dev.throng.engine.motion.Motion;
import dev.throng.engine.physics.Entities;
import dev.throng.protocol.movement.Body;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Who is in a world, by id. */
final class Actors implements Entities {
  private static final int ID_BITS = 16;

  /** It leaves serials within the 15 digits that a property can hold. */
  private static final long ORIGIN_LIMIT = 1L << 33;

  private final EntityIds ids = new EntityIds();
  private @Nullable Actor[] actors = new Actor[16];
  private long added;

  /** The array itself, with gaps, for loops that visit everyone. */
  @Nullable Actor[] byId() {
    return actors;
  }

  @Nullable Actor get(int entityId) {
    return entityId >= 0 && entityId < actors.length ? actors[entityId] : null;
  }

  @Nullable Actor find(long serial) {
    Actor actor = get((int) serial & ((1 << ID_BITS) - 1));
    return actor != null && actor.serial() == serial ? actor : null;
  }

  List<Actor> all() {
    return Arrays.stream(actors).filter(Objects::nonNull).toList();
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

  int freeIds(long now) {
    return ids.free(now);
  }

  /**
   * Starts the serials from the clock, unless one has been given out. Scripts save them, so those
   * of an earlier run must not come again; and ids rest, so serials lag behind the milliseconds.
   */
  void numberFrom(long epochMs) {
    if (added == 0) {
      added = Math.floorMod(epochMs, ORIGIN_LIMIT);
    }
  }

  /** Empty if every id is in use or resting. */
  Optional<Actor> add(long characterId, Identity identity, Motion motion, long now) {
    OptionalInt free = ids.take(now);
    if (free.isEmpty()) {
      return Optional.empty();
    }
    int id = free.getAsInt();
    if (id >= actors.length) {
      actors = Arrays.copyOf(actors, id + id / 2);
    }
    var actor = new Actor(++added << ID_BITS | id, id, characterId, identity, motion);
    actors[id] = actor;
    return Optional.of(actor);
  }

  void remove(Actor actor, long now) {
    actors[actor.id()] = null;
    ids.release(actor.id(), now);
  }
}
