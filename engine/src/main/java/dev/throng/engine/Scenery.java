package dev.throng.engine;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.MapObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Changes a world's objects, and sees to what follows: the chunks, the people and the store. */
final class Scenery {
  private final transient Stage stage;
  private final transient MapObjects objects;
  private final transient ActiveChunks chunks;
  private final transient Actors actors;
  private final transient Landings landings;
  private final transient Physique physique;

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
    MapObject before = objects.get(edit.name());
    Outcome outcome = apply(edit);
    // What is said of a name now replaces a stored change that was set aside.
    boolean supersedes =
        (outcome == Outcome.DONE || edit instanceof ObjectEdit.Remove)
            && setAside.remove(edit.name());
    if (supersedes || !Objects.equals(before, objects.get(edit.name()))) {
      outputs.add(new Output.SaveObject(objects.changeOf(edit.name())));
    }
    return supersedes ? Outcome.DONE : outcome;
  }

  /** A change that no longer fits the map stays in the store, in case the map changes back. */
  void restore(List<ObjectChange> changes, List<Output> outputs) {
    // All that has been moved or removed goes first, since what was placed later may need its room.
    var displaced = new ArrayList<MapObject>();
    for (ObjectChange change : changes) {
      MapObject declared = objects.get(change.name());
      if (declared != null
          && (change instanceof ObjectChange.Placed || change instanceof ObjectChange.Removed)) {
        apply(new ObjectEdit.Remove(change.name()));
        displaced.add(declared);
      }
    }
    for (ObjectChange change : changes) {
      Outcome outcome =
          switch (change) {
            case ObjectChange.Placed(MapObject object) -> apply(new ObjectEdit.Place(object));
            case ObjectChange.Toggled(String name, boolean open) ->
                apply(new ObjectEdit.SetOpen(name, open));
            case ObjectChange.Removed _, ObjectChange.Reverted _ -> Outcome.DONE;
          };
      if (outcome != Outcome.DONE) {
        setAside.add(change.name());
        outputs.add(new Output.NotRestored(change.name(), outcome));
      }
    }
    displaced.stream()
        .filter(declared -> setAside.contains(declared.name()))
        .forEach(declared -> apply(new ObjectEdit.Place(declared)));
  }

  void redeclare(GameMap map) {
    objects.redeclare(map).forEach(this::apply);
  }

  private Outcome apply(ObjectEdit edit) {
    MapObject before = objects.get(edit.name());
    Outcome outcome = objects.apply(edit);
    MapObject after = objects.get(edit.name());
    if (!Objects.equals(before, after)) {
      stage.post(new Happening.ObjectChanged(edit.name()));
      objects.chunksOf(before).forEach(chunks::refresh);
      objects.chunksOf(after).forEach(chunks::refresh);
      if (before != null && !before.open()) {
        letFall(before.box());
      }
      if (after != null && !after.open()) {
        clearOut(after.box());
      }
    }
    return outcome;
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
