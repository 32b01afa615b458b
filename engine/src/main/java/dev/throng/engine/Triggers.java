package dev.throng.engine;

import dev.throng.engine.map.Destination;
import dev.throng.engine.map.ObjectEdit;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.map.Trigger;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.ChunkKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** Notices who enters and leaves a map's triggers, and sets off their effects. */
final class Triggers {
  /** Cells are 65 m square. */
  private static final int CELL_SHIFT = 16;

  /** A tick's move is searched for at most this far back. */
  private static final int SWEEP_MM = 8_000;

  private final Physique physique;
  private final Stage stage;
  private final Scenery scenery;
  private final Long2ObjectHashMap<List<Trigger>> cells = new Long2ObjectHashMap<>();

  private final Map<String, Trigger> byName = new HashMap<>();

  Triggers(Stage stage, Scenery scenery) {
    Game game = stage.game();
    this.stage = stage;
    this.scenery = scenery;
    physique = game.movement().physique();
    for (Trigger trigger : game.map().triggers()) {
      byName.put(trigger.name(), trigger);
      Bounds near = trigger.box().bounds().grownBy(physique.radiusMm() + SWEEP_MM);
      for (int x = near.minX() >> CELL_SHIFT; x <= near.maxX() >> CELL_SHIFT; x++) {
        for (int z = near.minZ() >> CELL_SHIFT; z <= near.maxZ() >> CELL_SHIFT; z++) {
          cells.computeIfAbsent(ChunkKey.pack(x, z), _ -> new ArrayList<>()).add(trigger);
        }
      }
    }
  }

  /** Looks at an actor that has had its tick. */
  void review(Actor actor, long now, List<Output> outputs) {
    if (actor.changedAtTick() != now || (cells.isEmpty() && actor.inside.isEmpty())) {
      return;
    }
    Body body = actor.body();
    List<Trigger> near = cells.get(ChunkKey.pack(body.x() >> CELL_SHIFT, body.z() >> CELL_SHIFT));
    if (near == null && actor.inside.isEmpty()) {
      return;
    }
    Position from = actor.walkedFrom();
    // A thin trigger may be entered and left again within one tick.
    for (Trigger trigger : near == null ? List.<Trigger>of() : near) {
      if (!actor.inside.contains(trigger.name()) && passedThrough(trigger, from, body)) {
        actor.inside.add(trigger.name());
        announce(actor, trigger.name(), true);
        setOff(trigger, actor, from, outputs);
      }
    }
    for (String name : List.copyOf(actor.inside)) {
      Trigger trigger = byName.get(name); // A reload may have taken it away.
      if (trigger == null || !holds(trigger, body.x(), body.y(), body.z())) {
        actor.inside.remove(name);
        announce(actor, name, false);
      }
    }
  }

  private void announce(Actor actor, String trigger, boolean inward) {
    stage.output(new Output.Crossed(actor.id(), trigger, inward));
    stage.post(new Happening.Crossed(actor, trigger, inward));
  }

  /** Whoever is put down in a portal stays, or two portals could throw them to and fro. */
  private void setOff(
      Trigger trigger, Actor actor, @Nullable Position walkedFrom, List<Output> outputs) {
    for (Trigger.Effect effect : trigger.effects()) {
      switch (effect) {
        case Trigger.SetOpen(String object, boolean open) ->
            scenery.edit(new ObjectEdit.SetOpen(object, open), outputs);
        case Trigger.Travel(Spawn to) -> {
          if (walkedFrom != null) {
            stage.travel(actor, to);
          }
        }
        case Trigger.Depart(Destination to) -> {
          if (walkedFrom != null) {
            stage.post(new Happening.AtPortal(actor, trigger.name(), to, walkedFrom));
          }
        }
      }
    }
  }

  private boolean passedThrough(Trigger trigger, @Nullable Position from, Body to) {
    double lengthMm = from == null ? 0 : from.horizontalDistanceMm(to.position());
    if (from == null || lengthMm <= physique.radiusMm()) {
      return holds(trigger, to.x(), to.y(), to.z());
    }
    for (int backMm = 0; backMm < Math.min(lengthMm, SWEEP_MM); backMm += physique.radiusMm()) {
      double back = backMm / lengthMm;
      if (holds(
          trigger,
          to.x() + (int) ((from.x() - to.x()) * back),
          to.y() + (int) ((from.y() - to.y()) * back),
          to.z() + (int) ((from.z() - to.z()) * back))) {
        return true;
      }
    }
    return false;
  }

  private boolean holds(Trigger trigger, int x, int y, int z) {
    return trigger.box().overlaps(x, y, z, physique.radiusMm(), physique.heightMm());
  }
}
