package dev.throng.engine;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.MapObject;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Changes a world's objects, and sees to what follows: the chunks, the people and the store. */
final class Scenery {
  private final MapObjects objects;
  private final ActiveChunks chunks;
  private final Actors actors;
  private final Landings landings;
  private final Physique physique;

  Scenery(
      MapObjects objects,
      ActiveChunks chunks,
      Actors actors,
      Landings landings,
      Physique physique) {
    this.objects = objects;
    this.chunks = chunks;
    this.actors = actors;
    this.landings = landings;
    this.physique = physique;
  }

  Outcome edit(ObjectEdit edit, List<Output> outputs) {
    MapObject before = objects.get(edit.name());
    Outcome outcome = apply(edit);
    if (!Objects.equals(before, objects.get(edit.name()))) {
      outputs.add(new Output.SaveObject(objects.changeOf(edit.name())));
    }
    return outcome;
  }

  /** A change that no longer fits the map stays in the store, in case the map changes back. */
  void restore(List<ObjectChange> changes, List<Output> outputs) {
    // Removals first, since what was placed later may need their room.
    Comparator<ObjectChange> order =
        Comparator.comparing(change -> !(change instanceof ObjectChange.Removed));
    for (ObjectChange change : changes.stream().sorted(order).toList()) {
      Outcome outcome =
          switch (change) {
            case ObjectChange.Placed(MapObject object) -> apply(new ObjectEdit.Place(object));
            case ObjectChange.Toggled(String name, boolean open) ->
                apply(new ObjectEdit.SetOpen(name, open));
            case ObjectChange.Removed(String name) -> apply(new ObjectEdit.Remove(name));
            case ObjectChange.Reverted _ -> Outcome.DONE;
          };
      if (outcome != Outcome.DONE) {
        outputs.add(new Output.NotRestored(change.name(), outcome));
      }
    }
  }

  private Outcome apply(ObjectEdit edit) {
    MapObject before = objects.get(edit.name());
    Outcome outcome = objects.apply(edit);
    MapObject after = objects.get(edit.name());
    if (!Objects.equals(before, after)) {
      objects.chunksOf(before).forEach(chunks::refresh);
      objects.chunksOf(after).forEach(chunks::refresh);
      if (after != null && !after.open()) {
        clearOut(after.box());
      }
    }
    return outcome;
  }

  private void clearOut(Box box) {
    for (Actor actor : actors.byId()) {
      if (actor != null) {
        Body body = actor.body();
        if (box.overlaps(body.x(), body.y(), body.z(), 0, physique.heightMm())) {
          actor.place(landings.outOf(box, body.position()), body.facing());
        }
      }
    }
  }
}
