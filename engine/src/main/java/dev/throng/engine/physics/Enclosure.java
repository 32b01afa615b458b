package dev.throng.engine.physics;

import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.Mesh;
import dev.throng.protocol.terrain.Obstacles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * Tells whether a point is inside a closed mesh. Levels are seldom watertight, and their walls
 * often have no bottom, so it asks only that there be a top overhead, and that every level ray from
 * the point leave something that it never entered. From a room a ray enters a wall first, and from
 * under a deck some ray gets away.
 */
final class Enclosure {
  /** Enough that one finds the door of a hut whose walls have only an outside. */
  private static final int RAYS = 64;

  private static final int REACH_MM = 64_000;

  /** Faces that are nearer to each other than this lie back to back. */
  private static final double FLUSH_MM = 3;

  private enum Verdict {
    INSIDE,
    OUTSIDE,
    /** It ended at a missing chunk, or left one thing just where it entered another. */
    UNSURE
  }

  private record Crossing(double distance, boolean leaves) {}

  private Enclosure() {}

  static boolean holds(ChunkMap map, Function<Chunk, Obstacles> layer, Position point) {
    Chunk chunk = map.at(point.x(), point.z());
    if (chunk == null || !hasTopOver(layer.apply(chunk), point)) {
      return false;
    }
    int sure = 0;
    for (int i = 0; i < RAYS; i++) {
      // The odd offsets keep rays off the edges of triangles that follow a grid.
      double angle = StrictMath.TAU * (i + 0.382) / RAYS;
      var ray =
          new Ray(
              new Vector(point.x(), point.y() + 0.27, point.z()),
              new Vector(StrictMath.sin(angle), 0, StrictMath.cos(angle)),
              REACH_MM);
      Verdict verdict = follow(ray, map, layer);
      if (verdict == Verdict.OUTSIDE) {
        return false;
      }
      sure += verdict == Verdict.INSIDE ? 1 : 0;
    }
    return sure >= RAYS / 4;
  }

  private static boolean hasTopOver(Obstacles obstacles, Position point) {
    Mesh mesh = obstacles.mesh();
    int bin = obstacles.binAt(point.x(), point.z());
    for (int i = obstacles.start(bin); i < obstacles.start(bin + 1); i++) {
      int shape = obstacles.shape(i);
      if (shape < mesh.size()
          && mesh.heightAt(shape, point.x(), point.z()) > point.y()
          && Triangle.of(mesh, shape).normal().y() > 0) {
        return true;
      }
    }
    return false;
  }

  private static Verdict follow(Ray ray, ChunkMap map, Function<Chunk, Obstacles> layer) {
    Verdict verdict = Verdict.OUTSIDE;
    int entered = 0;
    for (var legs = new Legs(map, ray); legs.next(); ) {
      Chunk chunk = legs.chunk();
      if (chunk == null) {
        return legs.isInMissingChunk() && entered == 0 ? Verdict.UNSURE : verdict;
      }
      List<Crossing> crossings = crossings(ray, legs, layer.apply(chunk));
      for (int i = 0; i < crossings.size(); ) {
        double flushUntil = crossings.get(i).distance() + FLUSH_MM;
        boolean leftUnentered = false;
        int enteredBefore = entered;
        for (; i < crossings.size() && crossings.get(i).distance() <= flushUntil; i++) {
          entered += crossings.get(i).leaves() ? -1 : 1;
          leftUnentered |= crossings.get(i).leaves() && enteredBefore == 0;
        }
        if (entered < 0) {
          return Verdict.INSIDE;
        }
        verdict = leftUnentered ? Verdict.UNSURE : verdict;
      }
    }
    return verdict;
  }

  /** Nearest first. */
  private static List<Crossing> crossings(Ray ray, Legs legs, Obstacles obstacles) {
    var crossings = new ArrayList<Crossing>();
    Mesh mesh = obstacles.mesh();
    double y = ray.origin().y();
    int bin = legs.binIn(obstacles);
    for (int i = obstacles.start(bin); i < obstacles.start(bin + 1); i++) {
      int shape = obstacles.shape(i);
      if (shape < mesh.size() && mesh.minY(shape) < y && mesh.maxY(shape) > y) {
        Triangle triangle = Triangle.of(mesh, shape);
        double distance = triangle.distanceAlong(ray);
        if (distance >= legs.from() && distance < legs.to()) {
          crossings.add(new Crossing(distance, triangle.normal().dot(ray.direction()) > 0));
        }
      }
    }
    crossings.sort(Comparator.comparingDouble(Crossing::distance));
    return crossings;
  }
}
