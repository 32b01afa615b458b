package dev.throng.content.navigation;

import dev.throng.content.navigation.Corridor.State;
import dev.throng.content.navigation.Ends.End;
import dev.throng.engine.map.ObjectIndex;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Waypoints;
import dev.throng.protocol.terrain.Bounds;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The search for one path, done in slices so that others can have their turns in between. */
public final class PathSearch {
  /** Even those who swim as fast as they run would rather keep dry. */
  private static final double LEAST_SWIM_COST = 1.5;

  /** A goal's surroundings are searched this far, to learn whether it is on an island. */
  private static final int ISLAND_NODES = 1_000;

  private static final int ISLAND_TILES = 8;
  private static final int SAME_POINT_MM = 5;

  private final Position from;
  private final Position to;
  private final boolean tooFar;
  private final boolean asAsked;
  private final SearchLimits limits;
  private final double swimCost;
  private final LocalMesh mesh;
  private final Ground ground;
  private final Ends ends;
  private final Queue<TileKey> endTiles = new ArrayDeque<>();
  private @Nullable End start;
  private @Nullable End goal;
  private @Nullable Corridor corridor;
  private @Nullable Corridor fromGoal;
  private State fromGoalState = State.SEARCHING;
  private State state = State.SEARCHING;

  PathSearch(
      Tiles tiles,
      MovementRules rules,
      SearchLimits limits,
      ObjectIndex objects,
      Position from,
      Position to) {
    Bounds map = tiles.layout().bounds();
    this.from = within(map, from);
    var line = new Doorway(this.from, within(map, to));
    tooFar = line.widthMm() > limits.distanceMm();
    this.to = tooFar ? line.at(limits.distanceMm() / line.widthMm()) : line.b();
    asAsked = map.contains(to.x(), to.z());
    this.limits = limits;
    swimCost =
        Math.max(
            LEAST_SWIM_COST,
            (double) rules.runMmPerSecond() / Math.max(1, rules.swimMmPerSecond()));
    Recipe recipe = tiles.recipe();
    addEndTiles(recipe, this.from);
    if (!tooFar) {
      addEndTiles(recipe, this.to);
    }
    TileKey origin = recipe.tileAt(this.from.x(), this.from.z());
    mesh = new LocalMesh(tiles, objects, origin, endTiles.size() + limits.tiles() + ISLAND_TILES);
    ground = new Ground(tiles, objects, rules);
    ends = new Ends(mesh, ground, rules.physique());
    if (!map.grownBy(Ends.REACH_MM).contains(from.x(), from.z())) {
      state = State.SHUT_IN;
    }
  }

  /** Does a slice of the work, in which one tile at most is built, and says whether it is over. */
  public boolean advance() {
    if (isOver()) {
      return true;
    } else if (!endTiles.isEmpty()) {
      mesh.load(endTiles.remove());
    } else if (corridor == null || start == null) {
      begin();
    } else if (state == State.WANDERING && goal == null) {
      state = State.SHUT_IN;
    } else if (state == State.WANDERING && goal != null && isGoing(fromGoalState)) {
      lookRoundGoal(start, goal);
    } else {
      state = corridor.advance();
    }
    return isOver();
  }

  /** Does all that is left. */
  public Waypoints finish() {
    while (!isOver()) {
      advance();
    }
    return result();
  }

  /** The way found; before the search is over, the best so far. */
  public Waypoints result() {
    if (corridor == null || start == null) {
      return Waypoints.NONE;
    }
    var points = new ArrayList<Position>();
    add(points, start.feet());
    for (Position corner :
        Corners.along(mesh, corridor.polygons(), start.spot().at(), corridor.end().at())) {
      add(points, ground.floorFor(corner));
    }
    Position last = state == State.ARRIVED && goal != null ? goal.feet() : null;
    if (last != null && points.size() > 1 && isSame(points.getLast(), last)) {
      points.removeLast();
    }
    add(points, last);
    List<Position> kept = points.subList(0, Math.min(points.size(), Waypoints.MAX_POINTS));
    return new Waypoints(last != null && asAsked && kept.size() == points.size(), kept);
  }

  /** Whether it was stopped by its {@link SearchLimits}. */
  public boolean metLimit() {
    return tooFar || state == State.AT_LIMIT;
  }

  /** Whether the objects that it has gone by are still as they were. */
  public boolean agreesWith(ObjectIndex now) {
    return mesh.agreesWith(now);
  }

  private void begin() {
    start = ends.start(from).orElse(null);
    if (start == null) {
      state = State.SHUT_IN;
      return;
    }
    goal = tooFar ? null : ends.goal(to).orElse(null);
    Target target;
    if (goal != null) {
      target = new Target.OnMesh(goal.spot());
    } else {
      target = tooFar ? new Target.OnTheWay(to) : new Target.OffMesh(ground.under(to).orElse(to));
    }
    corridor = new Corridor(mesh, start.spot(), target, swimCost, limits.nodes(), limits.tiles());
  }

  /** A click on a roof would otherwise have the whole neighbourhood built and searched. */
  private void lookRoundGoal(End start, End goal) {
    if (fromGoal == null) {
      var back = new Target.OnMesh(start.spot());
      fromGoal = new Corridor(mesh, goal.spot(), back, swimCost, ISLAND_NODES, ISLAND_TILES);
    }
    fromGoalState = fromGoal.advance();
    if (fromGoalState == State.SHUT_IN) {
      state = State.SHUT_IN;
    }
  }

  private boolean isOver() {
    return !isGoing(state);
  }

  private void addEndTiles(Recipe recipe, Position end) {
    TileKey first = recipe.tileAt(end.x() - Ends.REACH_MM, end.z() - Ends.REACH_MM);
    TileKey last = recipe.tileAt(end.x() + Ends.REACH_MM, end.z() + Ends.REACH_MM);
    for (int x = first.x(); x <= last.x(); x++) {
      for (int z = first.z(); z <= last.z(); z++) {
        endTiles.add(new TileKey(x, z));
      }
    }
  }

  private static boolean isGoing(State state) {
    return state == State.SEARCHING || state == State.WANDERING;
  }

  private static void add(List<Position> points, @Nullable Position point) {
    if (point != null && (points.isEmpty() || !isSame(points.getLast(), point))) {
      points.add(point);
    }
  }

  private static boolean isSame(Position one, Position other) {
    return one.horizontalDistanceMm(other) <= SAME_POINT_MM;
  }

  private static Position within(Bounds map, Position point) {
    return new Position(
        Math.clamp(point.x(), map.minX(), map.maxX()),
        Math.clamp(point.y(), -Bounds.VERTICAL_LIMIT_MM, Bounds.VERTICAL_LIMIT_MM),
        Math.clamp(point.z(), map.minZ(), map.maxZ()));
  }
}
