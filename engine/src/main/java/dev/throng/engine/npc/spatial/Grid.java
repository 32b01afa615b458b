package dev.throng.engine.npc.spatial;

import dev.throng.engine.Actor;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.ChunkKey;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Some entities, by the squares in which they were last filed. Unlike the world's space it is never
 * sorted afresh, so those who are far from a query cost it nothing.
 */
public final class Grid {
  private record Cell(int x, int z, List<Integer> ids) {}

  private final transient Stage stage;
  private final transient int cellMm;
  private final Map<Long, Cell> cells = new LinkedHashMap<>();
  private final Slots<Long> keys = new Slots<>();

  public Grid(Stage stage, int cellMm) {
    this.stage = stage;
    this.cellMm = cellMm;
  }

  /** Adds someone, or notes where they are now. */
  public void file(Actor actor) {
    int x = Math.floorDiv(actor.body().x(), cellMm);
    int z = Math.floorDiv(actor.body().z(), cellMm);
    long key = ChunkKey.pack(x, z);
    Long old = keys.get(actor.id());
    if (old == null || old != key) {
      remove(actor);
      keys.put(actor, key);
      cells.computeIfAbsent(key, _ -> new Cell(x, z, new ArrayList<>(2))).ids().add(actor.id());
    }
  }

  public void remove(Actor actor) {
    Long key = keys.get(actor.id());
    if (key != null) {
      keys.remove(actor);
      List<Integer> ids = Objects.requireNonNull(cells.get(key)).ids();
      ids.remove(Integer.valueOf(actor.id()));
      if (ids.isEmpty()) {
        cells.remove(key);
      }
    }
  }

  /** Up to so many of those who pass a test and are within a distance, at any height. */
  public List<Actor> near(Position centre, int radiusMm, int most, Predicate<Actor> test) {
    var found = new ArrayList<Actor>();
    for (Cell cell : cellsNear(centre, radiusMm)) {
      for (int id : cell.ids()) {
        Actor actor = Objects.requireNonNull(stage.actor(id));
        long dx = (long) actor.body().x() - centre.x();
        long dz = (long) actor.body().z() - centre.z();
        if (dx * dx + dz * dz <= (long) radiusMm * radiusMm && test.test(actor)) {
          found.add(actor);
          if (found.size() >= most) {
            return found;
          }
        }
      }
    }
    return found;
  }

  private List<Cell> cellsNear(Position centre, int radiusMm) {
    int firstX = Math.floorDiv(centre.x() - radiusMm, cellMm);
    int firstZ = Math.floorDiv(centre.z() - radiusMm, cellMm);
    int lastX = Math.floorDiv(centre.x() + radiusMm, cellMm);
    int lastZ = Math.floorDiv(centre.z() + radiusMm, cellMm);
    var near = new ArrayList<Cell>();
    if (cells.size() < (lastX - firstX + 1) * (lastZ - firstZ + 1)) {
      for (Cell cell : cells.values()) {
        if (cell.x() >= firstX && cell.x() <= lastX && cell.z() >= firstZ && cell.z() <= lastZ) {
          near.add(cell);
        }
      }
      return near;
    }
    for (int x = firstX; x <= lastX; x++) {
      for (int z = firstZ; z <= lastZ; z++) {
        Cell cell = cells.get(ChunkKey.pack(x, z));
        if (cell != null) {
          near.add(cell);
        }
      }
    }
    return near;
  }
}
