package dev.throng.engine;

import dev.throng.engine.map.MapObjects;
import dev.throng.engine.map.ObjectChange;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.map.Outcome;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.MapObject;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Changes a world's objects, and sees to what follows: the chunks, the people and the store. */
final class Scenery {
  private final transient Stage stage;
  private final transient MapObjects objects;
  private final transient ActiveChunks chunks;
  private final transient Actors actors;
  private final transient Landings landings;
  private final transient Physique physique;

  /** What the store holds, or will, by name. */
  private final Map<String, ObjectChange> stored = new TreeMap<>();

  /** The names of the stored changes that did not fit the map. */
  private final Set<String> setAside = new TreeSet<>();

  Scenery(Stage stage, MapObjects objects, ActiveChunks chunks, Actors actors, Landings landings) {
    this.stage = stage;
    this.objects = objects;
    this.chunks = chunks;
    this.actors = actors;
    this.landings = landings;
    physique = stage.game().movement().physique();
  }

  Outcome edit(ObjectEdit edit, List<Output> outputs) {
    String name = edit.name();
    MapObject before = objects.get(name);
    Outcome outcome = objects.apply(edit);
    var swap = new MapObjects.Swap(name, before, objects.get(name));
    if (swap.changes()) {
      follow(List.of(swap));
    }
    // What is said of a name now replaces a stored change that was set aside.
    boolean supersedes =
        (outcome == Outcome.DONE || edit instanceof ObjectEdit.Remove) && setAside.remove(name);
    if (supersedes || swap.changes()) {
      ObjectChange change = objects.changeOf(name);
      stored.compute(name, (_, _) -> change instanceof ObjectChange.Reverted ? null : change);
      outputs.add(new Output.SaveObject(change));
    }
    return supersedes ? Outcome.DONE : outcome;
  }

  void restore(List<ObjectChange> changes, List<Output> outputs) {
    changes.forEach(change -> stored.put(change.name(), change));
    refit(outputs);
  }

  /**
   * Makes the objects those of the game's map, with the stored changes on top, so a reload and a
   * restart agree. A change that does not fit stays in the store, in case the map changes back.
   */
  void refit(List<Output> outputs) {
    var fitted = new MapObjects(stage.game().map());
    Map<String, Outcome> misfits = fitted.restore(stored.values());
    setAside.retainAll(misfits.keySet());
    misfits.forEach(
        (name, why) -> {
          if (setAside.add(name)) {
            outputs.add(new Output.NotRestored(name, why));
          }
        });
    follow(objects.become(fitted));
  }

  /** The chunks come first, so that nobody is moved to where another of the objects now is. */
  private void follow(List<MapObjects.Swap> swaps) {
    for (MapObjects.Swap swap : swaps) {
      stage.post(new Happening.ObjectChanged(swap.name()));
      objects.chunksOf(swap.before()).forEach(chunks::refresh);
      objects.chunksOf(swap.after()).forEach(chunks::refresh);
    }
    for (MapObjects.Swap swap : swaps) {
      MapObject before = swap.before();
      MapObject after = swap.after();
      if (before != null && !before.open()) {
        letFall(before.box());
      }
      if (after != null && !after.open()) {
        clearOut(after.box());
      }
    }
  }

  /** Or whoever sent no steps would stand on air. */
  private void letFall(Box box) {
    for (Actor actor : actors.byId()) {
      if (actor != null) {
        Body body = actor.body();
        if (body.y() == box.top()
            && !body.gait().airborne()
            && box.overlaps(body.x(), box.y(), body.z(), physique.radiusMm(), 1)) {
          body.set(body.x(), body.y(), body.z(), 0, body.facing(), Gait.FALL);
        }
      }
    }
  }

  private void clearOut(Box box) {
    for (Actor actor : actors.byId()) {
      if (actor != null) {
        Body body = actor.body();
        if (box.overlaps(body.x(), body.y(), body.z(), 0, physique.heightMm())) {
          stage.place(actor, landings.outOf(box, body.position()), body.facing());
        }
      }
    }
  }
}
