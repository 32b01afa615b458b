package dev.throng.engine.physics;

import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.Obstacles;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a ray into legs, each within one chunk and so short that one bin lists all that it meets.
 */
final class Legs {
  private static final int LONGEST_MM = 2 * (Obstacles.REACH_MM - 2);

  private final ChunkMap map;
  private final Ray ray;
  private final double longest;
  private ChunkKey key;
  private @Nullable Chunk chunk;
  private double from;
  private double to;
  private boolean begun;

  Legs(ChunkMap map, Ray ray) {
    this.map = map;
    this.ray = ray;
    longest = ray.distanceOver(LONGEST_MM);
    key = map.layout().chunkAt((int) ray.origin().x(), (int) ray.origin().z());
    chunk = map.get(key);
  }

  /** Goes on to the next leg, if there is one. */
  boolean next() {
    if (begun && to >= ray.length()) {
      return false;
    }
    from = to;
    if (begun && from >= Math.min(exitX(), exitZ())) {
      key =
          exitX() <= exitZ()
              ? new ChunkKey(key.x() + (ray.direction().x() > 0 ? 1 : -1), key.z())
              : new ChunkKey(key.x(), key.z() + (ray.direction().z() > 0 ? 1 : -1));
      chunk = map.get(key);
    }
    begun = true;
    to = Math.min(ray.length(), Math.min(exitX(), exitZ()));
    if (chunk != null) {
      to = Math.min(to, from + longest);
    }
    return true;
  }

  double from() {
    return from;
  }

  double to() {
    return to;
  }

  ChunkKey key() {
    return key;
  }

  @Nullable Chunk chunk() {
    return chunk;
  }

  /** Whether the map has a chunk here that is not loaded. */
  boolean isInMissingChunk() {
    return chunk == null && !map.layout().bare() && isOnMap();
  }

  boolean isOnBareGround() {
    return chunk == null && map.layout().bare() && isOnMap();
  }

  /** The bin that lists all that this leg may meet. */
  int binIn(Obstacles obstacles) {
    Vector middle = ray.at((from + to) / 2);
    return obstacles.binAt((int) middle.x(), (int) middle.z());
  }

  /** The part of the ray that is in this leg's chunk. */
  Passage passage() {
    Bounds square = map.layout().square(key);
    var corner = new Vector(square.minX(), 0, square.minZ());
    return new Passage(ray)
        .between(corner, new Vector(1, 0, 0), 0, map.layout().chunkMm())
        .between(corner, new Vector(0, 0, 1), 0, map.layout().chunkMm());
  }

  private boolean isOnMap() {
    MapLayout layout = map.layout();
    return layout.square(key).touches(layout.bounds());
  }

  private double exitX() {
    return exit(key.x(), ray.origin().x(), ray.direction().x());
  }

  private double exitZ() {
    return exit(key.z(), ray.origin().z(), ray.direction().z());
  }

  private double exit(int number, double start, double speed) {
    double edge = (double) map.layout().chunkMm() * (speed > 0 ? number + 1 : number);
    return speed == 0 ? Ray.MISS : (edge - start) / speed;
  }
}
