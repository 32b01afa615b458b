package dev.throng.content.map;

import dev.throng.content.level.Triangles;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Chooses where characters appear in a map that has no spawn point. */
final class Landing {
  private static final int RAYS = 12;
  private static final double RING_GROWTH = 1.4;
  private static final int MAX_TRIANGLES_TRIED = 1_000;

  /** More than half as wide as the top of a wall or a table. */
  private static final int ELBOW_ROOM_MM = 1_500;

  private Landing() {}

  /** Near the middle, and if it can be, dry and in the open. */
  static Optional<Position> find(Probe probe, List<Levels.Standing> levels) {
    Bounds map = probe.bounds();
    var middle = new Position((map.minX() + map.maxX()) / 2, 0, (map.minZ() + map.maxZ()) / 2);
    List<Position> tries =
        Stream.concat(rings(middle, map).stream(), onTriangles(levels).stream())
            .sorted(Comparator.comparingDouble(middle::horizontalDistanceMm))
            .toList();
    return first(probe, tries, feet -> probe.isDry(feet) && isRoomy(probe, feet))
        .or(() -> first(probe, tries, _ -> true));
  }

  private static Optional<Position> first(
      Probe probe, List<Position> tries, Predicate<Position> good) {
    return tries.stream()
        .flatMap(point -> probe.standAt(point.x(), point.z()).stream())
        .filter(good)
        .findFirst();
  }

  private static boolean isRoomy(Probe probe, Position feet) {
    return Stream.of(0, 3, 6, 9)
        .map(ray -> along(feet, ray, ELBOW_ROOM_MM))
        .allMatch(
            beside ->
                probe
                    .standAt(beside)
                    .filter(there -> Math.abs(there.y() - feet.y()) < ELBOW_ROOM_MM / 2)
                    .isPresent());
  }

  /** Ever wider apart, so that even the largest map takes a few hundred tries. */
  private static List<Position> rings(Position middle, Bounds map) {
    List<Position> points = new ArrayList<>(List.of(middle));
    double corner = middle.horizontalDistanceMm(new Position(map.minX(), 0, map.minZ()));
    for (double radius = 1_000; radius < corner; radius *= RING_GROWTH) {
      for (int ray = 0; ray < RAYS; ray++) {
        points.add(along(middle, ray, radius));
      }
    }
    return points;
  }

  /** Rings could miss every floor of a level that is mostly void. */
  private static List<Position> onTriangles(List<Levels.Standing> levels) {
    long count = levels.stream().mapToLong(each -> each.level().triangles().count()).sum();
    int stride = (int) (count / MAX_TRIANGLES_TRIED) + 1;
    List<Position> points = new ArrayList<>();
    for (Levels.Standing standing : levels) {
      Triangles triangles = standing.level().triangles();
      for (int i = 0; i < triangles.count(); i += stride) {
        Position a = triangles.corner(i, 0);
        Position b = triangles.corner(i, 1);
        Position c = triangles.corner(i, 2);
        points.add(
            new Position(a.x() / 3 + b.x() / 3 + c.x() / 3, 0, a.z() / 3 + b.z() / 3 + c.z() / 3));
      }
    }
    return points;
  }

  private static Position along(Position from, int ray, double mm) {
    double angle = StrictMath.TAU * ray / RAYS;
    return new Position(
        (int) (from.x() + mm * StrictMath.sin(angle)),
        from.y(),
        (int) (from.z() + mm * StrictMath.cos(angle)));
  }
}
