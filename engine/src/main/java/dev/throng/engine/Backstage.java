package dev.throng.engine;

import dev.throng.engine.map.ChunkSource;
import dev.throng.engine.map.MapObjects;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.map.ObjectIndex;
import dev.throng.engine.motion.Motion;
import dev.throng.engine.motion.Reach;
import dev.throng.engine.motion.ReportedMotion;
import dev.throng.engine.motion.SteppedMotion;
import dev.throng.engine.physics.Footing;
import dev.throng.engine.physics.Space;
import dev.throng.engine.rules.Levels;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Report;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.terrain.ChunkKey;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The machinery under a {@link Stage}: ground, movement, comings and goings. A world works it. */
public final class Backstage {
  final transient List<Part> parts = new ArrayList<>();
  final Actors actors = new Actors();
  final Saves saves;
  final MapObjects objects;
  final Arrivals arrivals;
  final Scenery scenery;
  final ActiveChunks chunks;
  private final Stage stage;
  long now;

  transient Game game;
  transient List<Output> outputs = new ArrayList<>();
  final transient ArrayDeque<Happening> happenings = new ArrayDeque<>();
  transient int causes;
  final transient Walker walker;
  final transient Footing footing;
  final transient Space space;
  private final transient Reach reach;
  private final transient Lifeguard lifeguard;
  private final transient List<Actor> leaving = new ArrayList<>();
  private final transient List<Actor> toSave = new ArrayList<>();
  private transient Triggers triggers;
  private transient long previous;

  @SuppressWarnings("UnusedVariable") // Or the compiler would drop the reads.
  private transient int prefetched;

  public Backstage(Game game, long seed) {
    this.game = game;
    Physique physique = game.movement().physique();
    stage = new Stage(this, seed);
    saves = new Saves(parts, stage.tallies());
    objects = new MapObjects(game.map());
    chunks = new ActiveChunks(game.map(), objects);
    walker = new Walker(game.movement(), chunks.held);
    footing = new Footing(walker);
    reach = new Reach(game.movement(), chunks.held);
    space = new Space(chunks.held, objects::near, actors, physique);
    var landings = new Landings(chunks, walker, space);
    arrivals = new Arrivals(stage, actors, landings, this::enter);
    scenery = new Scenery(stage, objects, chunks, actors, landings);
    triggers = new Triggers(stage, scenery);
    lifeguard = new Lifeguard(walker, arrivals);
  }

  public Stage stage() {
    return stage;
  }

  /** Each hears of everything before those that follow it. */
  public void cast(List<Part> inOrder) {
    parts.addAll(inOrder);
    parts.forEach(Part::rewire);
  }

  /** Follows a restore, and makes the chunks that were loaded, which is slow. */
  public void rewire(ChunkSource source) {
    objects.rewire();
    chunks.rewire(source);
    actors.all().forEach(actor -> actor.motion().rewire(walker, reach));
    space.entitiesMoved();
    parts.forEach(Part::rewire);
  }

  /** Swaps in a game that has the same ground and the same rules of movement. */
  public void reload(Game next) {
    game = next;
    chunks.reload(next.map());
    scenery.refit(outputs);
    triggers = new Triggers(stage, scenery);
    parts.forEach(Part::rewire);
    parts.forEach(Part::reloaded);
    for (Actor actor : actors.all()) {
      actor.redescribe();
      actor.restate();
      greet(actor);
    }
  }

  /** For inputs that are applied ahead of their tick. */
  public void redirect(List<Output> earlyOutputs) {
    outputs = earlyOutputs;
  }

  public void beginTick(long tick, List<Output> tickOutputs) {
    if (tick <= now) {
      throw new IllegalArgumentException("tick " + tick + " is not after " + now);
    }
    previous = now;
    now = tick;
    outputs = tickOutputs;
  }

  /**
   * Steps come in no order, so each waits for its player's memory. This short loop has the
   * processor wait for many at once.
   */
  public void prefetch(List<Input> inputs) {
    int sum = 0;
    for (int i = 0; i < inputs.size(); i++) {
      if (inputs.get(i) instanceof Input.Steps steps
          && motionOf(steps.entityId()) instanceof SteppedMotion motion) {
        sum += motion.prefetch();
      }
    }
    prefetched = sum;
  }

  public void apply(Input.Basic input) {
    switch (input) {
      case Input.Steps steps -> {
        if (motionOf(steps.entityId()) instanceof SteppedMotion motion) {
          motion.accept(steps.steps(), steps.lastNumber());
        }
      }
      case Input.Reported(int id, Report report) -> {
        if (motionOf(id) instanceof ReportedMotion motion) {
          motion.accept(report, now);
        }
      }
      case Input.Hide(int id, boolean hidden) ->
          Optional.ofNullable(actors.get(id)).ifPresent(actor -> actor.hide(hidden));
      case Input.Located located -> stage.locate(located);
      case Input.Arrival arrival -> arrivals.add(arrival, now);
      case Input.ChunkLoaded loaded -> chunks.arrive(loaded.key(), loaded.chunk());
      case Input.Restore restore -> scenery.restore(restore.changes(), outputs);
      case Input.Edit(long request, ObjectEdit edit) ->
          outputs.add(new Output.Answer(request, scenery.edit(edit, outputs)));
      case Input.WallTime(long epochMs) -> {
        stage.setWallMs(epochMs);
        actors.numberFrom(epochMs);
      }
      case Input.Committed(long characterId, long commit) ->
          saves.committed(characterId, commit, outputs);
    }
  }

  public void landArrivals() {
    arrivals.advance(now, outputs);
  }

  public void move() {
    chunks.prefetch(now, actors.byId());
    for (Actor actor : actors.byId()) {
      if (actor != null) {
        actor.advance(now);
        if (actor.isPlayer()) {
          triggers.review(actor, now, outputs);
          lifeguard.watch(actor, now, outputs);
          if (Saves.isTurnOf(actor, previous, now)) {
            toSave.add(actor);
          }
        }
      }
    }
    space.entitiesMoved();
  }

  /** Has the parts hear all that has happened, and all that follows from it. */
  public void settle() {
    for (; !happenings.isEmpty(); causes++) {
      for (int left = happenings.size(); left > 0; left--) {
        Happening next = happenings.removeFirst();
        for (Part part : parts) {
          part.hear(next);
        }
      }
    }
    causes = 0;
  }

  public void endTick() {
    settle();
    parts.forEach(Part::report);
    toSave.forEach(player -> outputs.add(saves.of(player, 0)));
    toSave.clear();
    leaving.forEach(this::dismiss);
    leaving.clear();
    saves.commitDue(actors, now, outputs);
    chunks.advance(now, actors.byId(), outputs);
    if (!happenings.isEmpty() || !leaving.isEmpty()) {
      throw new IllegalStateException("something happened too late in the tick to be heard");
    }
  }

  public ObjectIndex objects() {
    return objects.index();
  }

  public List<ChunkKey> loadedChunks() {
    return chunks.loaded();
  }

  public int activeChunks() {
    return chunks.held.size();
  }

  /** How many chunks are wanted and do not fit the map's limit. */
  public int refusedChunks() {
    return chunks.refused();
  }

  void admit(Actor actor, int level, Stored saved) {
    actor.setLevel(level);
    space.entitiesMoved();
    parts.forEach(part -> part.admit(actor, saved.table(part.name())));
  }

  void remove(Actor actor) {
    if (!actor.leaving) {
      actor.leaving = true;
      leaving.add(actor);
      stage.post(new Happening.Leaving(actor));
    }
  }

  private void enter(Input.Join join, Position at, int facing) {
    Motion motion =
        switch (walker.rules().mode()) {
          case INPUT -> new SteppedMotion(walker, at, facing, now);
          case VALIDATED -> new ReportedMotion(walker, reach, at, facing, now);
        };
    Actor player = actors.add(join.characterId(), join.identity(), motion, now).orElse(null);
    if (player == null) {
      outputs.add(new Output.NoRoom(join.characterId()));
      return;
    }
    outputs.add(new Output.Joined(join.characterId(), player.id(), at, facing));
    parts.forEach(part -> part.receive(player, join.estate()));
    admit(player, Math.clamp(join.level(), 1, Levels.MOST), join.state());
    greet(player);
    stage.post(new Happening.Joined(player));
  }

  private void greet(Actor actor) {
    if (actor.isPlayer()) {
      parts.forEach(part -> part.greet(actor));
    }
  }

  private void dismiss(Actor actor) {
    if (actor.isPlayer()) {
      outputs.add(saves.of(actor, 0));
      outputs.add(new Output.Left(actor.characterId()));
      saves.forget(actor);
    }
    parts.forEach(part -> part.dismiss(actor));
    actors.remove(actor, now);
  }

  private @Nullable Motion motionOf(int entityId) {
    Actor actor = actors.get(entityId);
    return actor == null ? null : actor.motion();
  }
}
