package dev.throng.engine.npc.spatial;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Some entities, by the squares in which they were last filed. Unlike the world's space it is never
 * sorted afresh, so those who are far from a query cost it nothing.
 *
 * <p>The squares wrap round a table that has a slot for each entity or more, so neighbours lie side
 * by side however large the map is. Each slot starts a list that is threaded through the ids.
 */
public final class Grid {
  /** No entity has this id. */
  private static final int END = 0;

  private static final int UNFILED = -1;

  // The fields of an id lie together in the links.
  private static final int CELL_X = 0;
  private static final int CELL_Z = 1;
  private static final int NEXT = 2;
  private static final int PREVIOUS = 3;
  private static final int FIELDS = 4;

  private final transient Stage stage;
  private final transient int cellMm;

  /** Of the table; a power of two. */
  private int side = 1;

  private int[] firstIds = new int[1];
  private int[] links = new int[0];
  private int size;

  public Grid(Stage stage, int cellMm) {
    this.stage = stage;
    this.cellMm = cellMm;
  }

  /** Adds someone, or notes where they are now. */
  public void file(Actor actor) {
    int at = FIELDS * actor.id();
    int x = Math.floorDiv(actor.body().x(), cellMm);
    int z = Math.floorDiv(actor.body().z(), cellMm);
    if (holds(actor.id()) && links[at + CELL_X] == x && links[at + CELL_Z] == z) {
      return;
    }
    remove(actor);
    makeRoomFor(actor.id());
    links[at + CELL_X] = x;
    links[at + CELL_Z] = z;
    link(actor.id());
    size++;
  }

  public void remove(Actor actor) {
    if (!holds(actor.id())) {
      return;
    }
    int at = FIELDS * actor.id();
    int next = links[at + NEXT];
    int previous = links[at + PREVIOUS];
    if (previous == END) {
      firstIds[slot(links[at + CELL_X], links[at + CELL_Z])] = next;
    } else {
      links[FIELDS * previous + NEXT] = next;
    }
    if (next != END) {
      links[FIELDS * next + PREVIOUS] = previous;
    }
    links[at + PREVIOUS] = UNFILED;
    size--;
  }

  /** Up to so many of those who pass a test and are within a distance, at any height. */
  public List<Actor> near(Position centre, int radiusMm, int most, Predicate<Actor> test) {
    var found = new ArrayList<Actor>();
    int firstX = Math.floorDiv(centre.x() - radiusMm, cellMm);
    int firstZ = Math.floorDiv(centre.z() - radiusMm, cellMm);
    int lastX = Math.floorDiv(centre.x() + radiusMm, cellMm);
    int lastZ = Math.floorDiv(centre.z() + radiusMm, cellMm);
    // A query that is wider than the table must still visit no slot twice.
    for (int z = firstZ; size > 0 && z <= lastZ && z < firstZ + side; z++) {
      for (int x = firstX; x <= lastX && x < firstX + side; x++) {
        for (int id = firstIds[slot(x, z)]; id != END; id = links[FIELDS * id + NEXT]) {
          int cellX = links[FIELDS * id + CELL_X];
          int cellZ = links[FIELDS * id + CELL_Z];
          if (cellX < firstX || cellX > lastX || cellZ < firstZ || cellZ > lastZ) {
            continue;
          }
          Actor actor = Objects.requireNonNull(stage.actor(id));
          if (isWithin(actor, centre, radiusMm) && test.test(actor)) {
            found.add(actor);
            if (found.size() >= most) {
              return found;
            }
          }
        }
      }
    }
    return found;
  }

  private static boolean isWithin(Actor actor, Position centre, int radiusMm) {
    long dx = (long) actor.body().x() - centre.x();
    long dz = (long) actor.body().z() - centre.z();
    return dx * dx + dz * dz <= (long) radiusMm * radiusMm;
  }

  private boolean holds(int id) {
    return FIELDS * id < links.length && links[FIELDS * id + PREVIOUS] != UNFILED;
  }

  private void link(int id) {
    int at = FIELDS * id;
    int slot = slot(links[at + CELL_X], links[at + CELL_Z]);
    int next = firstIds[slot];
    links[at + NEXT] = next;
    links[at + PREVIOUS] = END;
    if (next != END) {
      links[FIELDS * next + PREVIOUS] = id;
    }
    firstIds[slot] = id;
  }

  private void makeRoomFor(int id) {
    int length = links.length;
    if (FIELDS * id >= length) {
      links = Arrays.copyOf(links, FIELDS * (id + id / 2 + 1));
      Arrays.fill(links, length, links.length, UNFILED);
    }
    if (size == firstIds.length) {
      side *= 2;
      firstIds = new int[side * side];
      for (int other = 0; FIELDS * other < links.length; other++) {
        if (holds(other)) {
          link(other);
        }
      }
    }
  }

  private int slot(int cellX, int cellZ) {
    return (cellZ & (side - 1)) * side + (cellX & (side - 1));
  }
}
