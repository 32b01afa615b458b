package dev.throng.server.replication;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.world.World;
import dev.throng.protocol.message.CellChanges.Resting;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.snapshot.Cells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Decides who rests. A resting entity is told to each viewer once, and then costs nothing. */
final class RestingRoll {
  /** Shorter pauses are cheaper to repeat than to announce. */
  private static final int STILL_TICKS = TICKS_PER_SECOND;

  /** Gathering a few ticks' changes saves a message header for each. */
  private static final int REVIEW_TICKS = 3;

  private record Entry(int cellX, int cellZ, long changedAtTick) {}

  private record Pending(RestLog log, Set<Integer> released, List<Resting> rested) {}

  private final Map<Integer, RestLog> logs = new HashMap<>();
  private final Map<Integer, Pending> pending = new HashMap<>();
  private @Nullable Entry[] entries = new Entry[0];
  private RestIndex index = RestIndex.EMPTY;
  private long nextReviewTick;

  void update(World world) {
    if (entries.length < world.idLimit()) {
      entries = Arrays.copyOf(entries, 2 * world.idLimit());
    }
    if (world.now() < nextReviewTick) {
      return;
    }
    nextReviewTick = world.now() + REVIEW_TICKS;
    for (int id = 0; id < entries.length; id++) {
      review(id, world.actor(id), world.now());
    }
    pending.forEach(
        (key, changes) -> {
          RestLog log = changes.log().next(world.now(), changes.released(), changes.rested());
          logs.compute(key, (_, _) -> log.isEmpty() ? null : log);
        });
    if (!pending.isEmpty()) {
      pending.clear();
      index = new RestIndex(logs.values());
    }
  }

  /** Whether its cell's log shows the actor as it is now. */
  boolean rests(Actor actor) {
    Entry entry = entries[actor.id()];
    return entry != null && entry.changedAtTick() == actor.changedAtTick();
  }

  /** One for each cell in which something rests. */
  Collection<RestLog> logs() {
    return logs.values();
  }

  RestIndex index() {
    return index;
  }

  List<PublisherImage.Rest> rests() {
    var rests = new ArrayList<PublisherImage.Rest>();
    for (int id = 0; id < entries.length; id++) {
      if (entries[id] instanceof Entry(int cellX, int cellZ, long changedAtTick)) {
        rests.add(new PublisherImage.Rest(id, cellX, cellZ, changedAtTick));
      }
    }
    return rests;
  }

  void inherit(PublisherImage image) {
    for (PublisherImage.Log log : image.logs()) {
      logs.put(Cells.key(log.cellX(), log.cellZ()), RestLog.of(log));
    }
    index = new RestIndex(logs.values());
    entries = new Entry[image.rests().isEmpty() ? 0 : image.rests().getLast().entityId() + 1];
    for (PublisherImage.Rest rest : image.rests()) {
      entries[rest.entityId()] = new Entry(rest.cellX(), rest.cellZ(), rest.changedAtTick());
    }
  }

  private void review(int id, @Nullable Actor actor, long now) {
    Entry entry = entries[id];
    if (entry != null) {
      if (actor == null || !rests(actor)) {
        entries[id] = null;
        pendingFor(entry).released().add(id);
      }
    } else if (actor != null && now - actor.changedAtTick() >= STILL_TICKS && canRest(actor)) {
      Body body = actor.body();
      entry = new Entry(Cells.of(body.x()), Cells.of(body.z()), actor.changedAtTick());
      entries[id] = entry;
      Resting.Builder resting = Resting.newBuilder().setId(id).setFacing(body.facing());
      resting.setWounds(Actor.WHOLE - actor.health());
      pendingFor(entry).rested().add(resting.setX(body.x()).setY(body.y()).setZ(body.z()).build());
    }
  }

  private static boolean canRest(Actor actor) {
    return !actor.hidden() && (actor.gait() == Gait.IDLE || actor.gait() == Gait.DEAD);
  }

  private Pending pendingFor(Entry entry) {
    return pending.computeIfAbsent(
        Cells.key(entry.cellX(), entry.cellZ()),
        key ->
            new Pending(
                logs.getOrDefault(key, RestLog.empty(entry.cellX(), entry.cellZ())),
                new TreeSet<>(),
                new ArrayList<>()));
  }
}
