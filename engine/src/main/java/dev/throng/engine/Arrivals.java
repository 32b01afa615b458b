package dev.throng.engine;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Landings.At;
import dev.throng.engine.Landings.Landing;
import dev.throng.engine.Landings.NotYet;
import dev.throng.engine.map.Outcome;
import dev.throng.engine.map.Spawn;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Joins, teleports, rescues and trips through portals, each of which waits for the ground at its
 * end.
 */
final class Arrivals {
  /** After this long the ground counts as solid. It can be missing at the limit on chunks. */
  static final int WAIT_TICKS = 5 * TICKS_PER_SECOND;

  private record Waiting(Input.Arrival arrival, long untilTick) {}

  /** Brings in a character whose place has been chosen. */
  interface Door {
    void enter(Input.Join join, Position at, int facing);
  }

  private final transient Stage stage;
  private final transient Actors actors;
  private final transient Landings landings;
  private final transient Door door;
  private List<Waiting> waiting = new ArrayList<>();

  /** Whoever has a move that still waits, so that a later one does not overtake it. */
  private final transient Set<Integer> held = new HashSet<>();

  Arrivals(Stage stage, Actors actors, Landings landings, Door door) {
    this.stage = stage;
    this.actors = actors;
    this.landings = landings;
    this.door = door;
  }

  void add(Input.Arrival arrival, long now) {
    waiting.add(new Waiting(arrival, now + WAIT_TICKS));
  }

  boolean isTravelling(Actor actor) {
    return waiting.stream()
        .anyMatch(each -> each.arrival() instanceof Input.Travel(int id, _) && id == actor.id());
  }

  void advance(long now, List<Output> outputs) {
    if (waiting.isEmpty()) {
      return;
    }
    List<Waiting> due = waiting;
    waiting = new ArrayList<>();
    held.clear();
    for (Waiting next : due) {
      boolean patient = now < next.untilTick();
      boolean settled =
          switch (next.arrival()) {
            case Input.Join join -> join(join, patient, outputs);
            case Input.Teleport teleport -> teleport(teleport, patient, outputs);
            case Input.Travel(int id, Spawn to) ->
                move(
                    actors.get(id),
                    patient,
                    actor -> landings.in(to, actor.serial()),
                    _ -> to.facing());
            case Input.Rescue(int id) ->
                move(actors.get(id), patient, this::refuge, actor -> actor.body().facing());
          };
      if (!settled) {
        waiting.add(next);
      }
    }
  }

  private boolean join(Input.Join join, boolean patient, List<Output> outputs) {
    long characterId = join.characterId();
    Spawn start = stage.game().map().spawn(join.spawn()).orElseGet(this::start);
    if (landings.returning(join.position(), start, characterId) instanceof At(Position at)) {
      door.enter(join, at, join.position() == null ? start.facing() : join.facing() & 0xFF);
      return true;
    }
    if (!patient) {
      outputs.add(new Output.NoRoom(characterId));
    }
    return !patient;
  }

  private boolean teleport(Input.Teleport teleport, boolean patient, List<Output> outputs) {
    Actor actor = actors.get(teleport.entityId());
    Outcome outcome = Outcome.NOT_FOUND;
    if (actor != null) {
      Landing landing = landings.exactly(teleport.to());
      if (mustWait(actor, landing, patient)) {
        return false;
      }
      outcome = place(actor, landing, actor.body().facing()) ? Outcome.DONE : Outcome.NO_FOOTING;
    }
    outputs.add(new Output.Answer(teleport.request(), outcome));
    return true;
  }

  private boolean move(
      @Nullable Actor actor,
      boolean patient,
      Function<Actor, Landing> where,
      ToIntFunction<Actor> facing) {
    if (actor != null) {
      Landing landing = where.apply(actor);
      if (mustWait(actor, landing, patient)) {
        return false;
      }
      place(actor, landing, facing.applyAsInt(actor));
    }
    return true;
  }

  private Landing refuge(Actor actor) {
    Landing landing =
        landings.beside(actor.lastFirm != null ? actor.lastFirm : actor.body().position());
    return landing instanceof Landings.Nowhere
        ? landings.in(start(), actor.characterId())
        : landing;
  }

  private Spawn start() {
    return stage.game().map().spawns().getFirst();
  }

  private boolean mustWait(Actor actor, Landing landing, boolean patient) {
    if (patient && landing instanceof NotYet) {
      held.add(actor.id());
    }
    return held.contains(actor.id());
  }

  private boolean place(Actor actor, Landing landing, int facing) {
    if (landing instanceof At(Position at)) {
      stage.place(actor, at, facing);
    }
    return landing instanceof At;
  }
}
