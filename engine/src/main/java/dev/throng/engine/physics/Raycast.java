package dev.throng.engine.physics;

import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.protocol.terrain.Mesh;
import dev.throng.protocol.terrain.Obstacles;
import dev.throng.protocol.terrain.Prop;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One ray, and the nearest thing that it has met so far. */
final class Raycast {
  /** Feet are rounded to whole millimetres, and so may lie this far below their floor. */
  static final int SUNK_MM = 3;

  private final Ray ray;
  private double nearest = Ray.MISS;
  private Vector normal = Vector.UP;
  private @Nullable Solid solid;

  Raycast(Ray ray) {
    this.ray = ray;
  }

  /** How much of the ray is known to be free. */
  double reach() {
    return Math.min(nearest, ray.length());
  }

  Optional<Hit> hit() {
    return Optional.ofNullable(solid)
        .map(met -> new Hit(ray.at(nearest).rounded(), normal, (int) Math.round(nearest), met));
  }

  void meet(Passage passage, Solid what) {
    meet(passage.entry(), passage.normal(), what);
  }

  void meet(ChunkMap map, Function<ChunkKey, List<MapObject>> objects) {
    var legs = new Legs(map, ray);
    Chunk previous = null;
    while (legs.next() && legs.from() < nearest) {
      Chunk chunk = legs.chunk();
      if (legs.isInMissingChunk()) {
        meet(legs.from(), legs.passage().normal(), new Solid.MissingChunk());
      } else if (legs.isOnBareGround()) {
        meetLevelGround(legs);
      } else if (chunk != null) {
        if (chunk != previous) {
          meetObjects(objects.apply(legs.key()));
        }
        meetScenery(chunk.scenery(), legs);
        HeightGrid terrain = chunk.terrain();
        if (terrain != null) {
          meetTerrain(terrain, legs);
        }
      }
      previous = chunk;
    }
  }

  private void meetLevelGround(Legs legs) {
    double depth = 2.0 * Bounds.VERTICAL_LIMIT_MM;
    Passage below = legs.passage().between(new Vector(0, 0, 0), Vector.UP, -depth, 0);
    if (ray.direction().y() != 0 || ray.origin().y() < 0) {
      meet(below, new Solid.Terrain());
    }
  }

  private void meetObjects(List<MapObject> objects) {
    Bounds ground = ray.boundsBetween(0, reach());
    for (MapObject object : objects) {
      if (!object.open() && object.box().bounds().touches(ground)) {
        meet(Cuboid.of(object.box()).passage(ray), new Solid.ClosedObject(object));
      }
    }
  }

  private void meetScenery(Obstacles scenery, Legs legs) {
    double fromY = ray.at(legs.from()).y();
    double toY = ray.at(legs.to()).y();
    double low = Math.min(fromY, toY) - 1;
    double high = Math.max(fromY, toY) + 1;
    Mesh mesh = scenery.mesh();
    int bin = legs.binIn(scenery);
    for (int i = scenery.start(bin); i < scenery.start(bin + 1); i++) {
      int shape = scenery.shape(i);
      Prop prop = scenery.prop(shape);
      if (prop != null) {
        meet(Cylinder.of(prop).passage(ray), new Solid.Scenery(prop));
      } else if (mesh.maxY(shape) >= low && mesh.minY(shape) <= high) {
        meetTriangle(Triangle.of(mesh, shape));
      }
    }
  }

  private void meetTriangle(Triangle triangle) {
    double distance = triangle.distanceAlong(ray);
    if (distance < 0 || distance >= nearest) {
      return;
    }
    Vector front = triangle.normal().unit();
    double leaving = front.dot(ray.direction());
    // A ray may leave the floor that it starts on.
    if (leaving < 0 || distance * leaving > SUNK_MM) {
      meet(distance, leaving < 0 ? front : front.times(-1), new Solid.Level());
    }
  }

  private void meetTerrain(HeightGrid grid, Legs legs) {
    Bounds extent = Cells.extent(grid);
    var zero = new Vector(0, 0, 0);
    Passage over =
        legs.passage()
            .between(zero, new Vector(1, 0, 0), extent.minX(), extent.maxX())
            .between(zero, new Vector(0, 0, 1), extent.minZ(), extent.maxZ());
    if (over.entry() >= legs.from() && over.entry() <= legs.to()) {
      meetFromBelow(grid, over);
    }
    double low = Math.min(ray.at(legs.from()).y(), ray.at(legs.to()).y()) - 1;
    Cells.anyTriangle(
        grid,
        ray.boundsBetween(legs.from(), legs.to()),
        low,
        triangle -> {
          double distance = triangle.distanceAlong(ray);
          if (distance >= 0 && triangle.normal().dot(ray.direction()) < 0) {
            meet(distance, triangle.normal().unit(), new Solid.Terrain());
          }
          return false;
        });
  }

  /** A ray may be underground where it starts, or where it comes to the side of the terrain. */
  private void meetFromBelow(HeightGrid grid, Passage over) {
    Vector point = ray.at(over.entry());
    var down = new Ray(point, Vector.UP.times(-1), 0);
    Cells.anyTriangle(
        grid,
        ray.boundsBetween(over.entry(), over.entry()),
        point.y(),
        triangle -> {
          double depth = -triangle.distanceAlong(down);
          if (depth > SUNK_MM) {
            meet(over, new Solid.Terrain());
          } else if (depth > 0 && triangle.normal().dot(ray.direction()) < 0) {
            meet(over.entry(), triangle.normal().unit(), new Solid.Terrain());
          }
          return depth > 0;
        });
  }

  private void meet(double distance, Vector face, Solid what) {
    if (distance < nearest && distance <= ray.length()) {
      nearest = distance;
      normal = face;
      solid = what;
    }
  }
}
