package dev.throng.engine;

import dev.throng.engine.physics.Space;
import dev.throng.protocol.movement.Walker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One running copy of a map. The same inputs on the same ticks always give the same world. */
public final class World {
  private final Actors actors = new Actors();
  private final MapObjects objects;
  private final ActiveChunks chunks;
  private final Arrivals arrivals;
  private final Scenery scenery;
  private final Triggers triggers;
  private final Lifeguard lifeguard;
  private final Space space;
  private long now;

  public World(Game game) {
    objects = new MapObjects(game.map());
    chunks = new ActiveChunks(game.map(), objects);
    var walker = new Walker(game.movement(), chunks.held);
    space = new Space(chunks.held, objects::near, actors, game.movement().physique());
    var landings = new Landings(chunks, walker, space);
    arrivals = new Arrivals(game.map(), actors, landings, walker);
    scenery = new Scenery(objects, chunks, actors, landings, game.movement().physique());
    triggers = new Triggers(game, arrivals, scenery);
    lifeguard = new Lifeguard(walker, arrivals);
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
    arrivals.advance(now, outputs);
    chunks.prefetch(now, actors.byId());
    for (Actor actor : actors.byId()) {
      if (actor != null) {
        actor.advance(now);
        triggers.review(actor, now, outputs);
        lifeguard.watch(actor, now, outputs);
        actors.saveInTurn(actor, previous, now, outputs);
      }
    }
    space.entitiesMoved();
    chunks.advance(now, actors.byId(), outputs);
  }

  public long now() {
    return now;
  }

  /** Every entity's id is below this. */
  public int idLimit() {
    return actors.idLimit();
  }

  public @Nullable Actor actor(int entityId) {
    return actors.get(entityId);
  }

  /** Rays and overlaps, as things stand after the last tick's moves. Hidden entities are in it. */
  public Space space() {
    return space;
  }

  public ObjectIndex objects() {
    return objects.index();
  }

  public int activeChunks() {
    return chunks.held.size();
  }

  /** How many chunks are wanted and do not fit the map's limit. */
  public int refusedChunks() {
    return chunks.refused();
  }

  private void apply(Input input, List<Output> outputs) {
    switch (input) {
      case Input.ForEntity forEntity -> {
        Actor actor = actor(forEntity.entityId());
        if (actor != null) {
          apply(forEntity, actor, outputs);
        }
      }
      case Input.Arrival arrival -> arrivals.add(arrival, now);
      case Input.ChunkLoaded loaded -> chunks.arrive(loaded.key(), loaded.chunk());
      case Input.Restore restore -> scenery.restore(restore.changes(), outputs);
      case Input.Edit edit ->
          outputs.add(new Output.Answer(edit.request(), scenery.edit(edit.edit(), outputs)));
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
      case Input.Hide hide -> actor.hide(hide.hidden());
      case Input.Leave _ -> actors.remove(actor, now, outputs);
    }
  }
}
