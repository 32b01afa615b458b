package dev.throng.cli.map;

import dev.throng.content.MapFolder;
import dev.throng.content.navigation.Navigator;
import dev.throng.content.navigation.Resolution;
import dev.throng.content.navigation.Walkable;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.ObjectIndex;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** Where in a view a character can go: by the navmesh if there is time to build it, or by slope. */
final class Walkability {
  static final int MOST_NAVMESH_HECTARES = 40;

  /** Of the top surface, and of any floor hidden under it. */
  final boolean[] onTop;

  final boolean[] beneath;
  final boolean fromNavmesh;

  private final Relief relief;
  private final View view;
  private final MovementRules rules;

  Walkability(MapFolder folder, Relief relief, DoubleConsumer progress) {
    this.relief = relief;
    this.view = relief.view;
    this.rules = folder.movement();
    onTop = new boolean[relief.heights.length];
    beneath = new boolean[relief.heights.length];
    fromNavmesh = usesNavmesh(view);
    if (fromNavmesh) {
      byNavmesh(folder.map(), progress);
    } else {
      bySlope();
    }
  }

  static boolean usesNavmesh(View view) {
    Bounds area = view.area();
    double squareMm = ((double) area.maxX() - area.minX()) * ((double) area.maxZ() - area.minZ());
    return squareMm <= MOST_NAVMESH_HECTARES * 1e10;
  }

  private void bySlope() {
    for (int pixel = 0; pixel < onTop.length; pixel++) {
      onTop[pixel] =
          relief.depths[pixel] > rules.physique().draughtMm()
              ? rules.swims()
              : relief.heights[pixel] != Relief.NOTHING && !relief.steep[pixel];
    }
  }

  private void byNavmesh(GameMap map, DoubleConsumer progress) {
    Navigator navigator = new Navigator(map, rules, Resolution.of(rules.physique()));
    ObjectIndex objects = ObjectIndex.of(map);
    Bounds area = view.area();
    int side = navigator.tileMm();
    int first = Math.floorDiv(area.minZ(), side);
    int count = Math.floorDiv(area.maxZ(), side) - first + 1;
    AtomicInteger done = new AtomicInteger();
    // Threads only ever set pixels, so it does not matter which is first.
    IntStream.range(first, first + count)
        .parallel()
        .forEach(
            row -> {
              Bounds band = new Bounds(area.minX(), row * side, area.maxX(), (row + 1) * side - 1);
              navigator.forEachWalkable(band, objects, this::fill);
              progress.accept((double) done.incrementAndGet() / count);
            });
  }

  private void fill(Walkable triangle) {
    Position a = triangle.a();
    Position b = triangle.b();
    Position c = triangle.c();
    double whole = weight(a, b, c.x(), c.z());
    int left = Math.max(0, (int) view.column(Math.min(a.x(), Math.min(b.x(), c.x()))));
    int right =
        Math.min(view.width() - 1, (int) view.column(Math.max(a.x(), Math.max(b.x(), c.x()))));
    int top = Math.max(0, (int) view.row(Math.min(a.z(), Math.min(b.z(), c.z()))));
    int bottom =
        Math.min(view.height() - 1, (int) view.row(Math.max(a.z(), Math.max(b.z(), c.z()))));
    for (int row = top; row <= bottom && whole != 0; row++) {
      for (int column = left; column <= right; column++) {
        double ofA = weight(b, c, view.x(column), view.z(row)) / whole;
        double ofB = weight(c, a, view.x(column), view.z(row)) / whole;
        double ofC = weight(a, b, view.x(column), view.z(row)) / whole;
        if (ofA >= 0 && ofB >= 0 && ofC >= 0) {
          int pixel = row * view.width() + column;
          double y = ofA * a.y() + ofB * b.y() + ofC * c.y();
          // What is walked under leaves room for a whole character. Terrain has nothing under it.
          boolean covered =
              relief.onLevel[pixel] && relief.heights[pixel] - y > rules.physique().heightMm();
          if (y <= view.eyeY()) {
            (covered ? beneath : onTop)[pixel] = true;
          }
        }
      }
    }
  }

  private static double weight(Position from, Position to, int x, int z) {
    return (double) (from.x() - x) * (to.z() - z) - (double) (from.z() - z) * (to.x() - x);
  }
}
