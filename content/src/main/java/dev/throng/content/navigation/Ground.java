package dev.throng.content.navigation;

import dev.throng.engine.map.ObjectIndex;
import dev.throng.engine.physics.Footing;
import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Survey;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import java.util.Optional;

/** Asks the map itself, through the movement step, what a navmesh knows only roughly. */
final class Ground {
  private final Tiles tiles;
  private final ObjectIndex objects;
  private final Physique physique;
  private final ChunkMap chunks;
  private final Walker walker;
  private final Footing footing;

  Ground(Tiles tiles, ObjectIndex objects, MovementRules rules) {
    this.tiles = tiles;
    this.objects = objects;
    physique = rules.physique();
    chunks = new ChunkMap(tiles.layout());
    walker = new Walker(rules, chunks);
    footing = new Footing(walker);
  }

  /** Where someone who is put down at a point stands; nowhere if that is inside something. */
  Optional<Position> under(Position point) {
    load(point);
    return footing.at(point);
  }

  /** The real floor for a point of the navmesh. */
  Position floorFor(Position rough) {
    load(rough);
    int kneesAtMiddle = rough.y() + physique.heightMm() / 2 - physique.stairMm();
    int feet = Math.max(kneesAtMiddle, footing.lowestFeet(rough.x(), rough.z()));
    int floor = walker.survey(rough.x(), feet, rough.z()).floor();
    return floor == Survey.NO_FLOOR ? rough : new Position(rough.x(), floor, rough.z());
  }

  /** The same, unless the point is on an island inside something. */
  Optional<Position> standingAt(Position rough) {
    return under(floorFor(rough));
  }

  /**
   * Where a short straight walk toward a point ends. Unless it is bold, it stops at a drop, and at
   * a ledge so high that longer strides might miss it.
   */
  Position walk(Position from, Position toward, boolean bold) {
    var body = new Body();
    Position at = from;
    int strides = 2 * (int) (from.horizontalDistanceMm(toward) / Walker.STRIDE_MM) + 4;
    for (int i = 0; i < strides; i++) {
      load(at);
      body.set(at.x(), at.y(), at.z(), 0, 0, Gait.WALK);
      // Half strides come closer to whatever stops them.
      double share = Math.min(1, Walker.STRIDE_MM / 2.0 / at.horizontalDistanceMm(toward));
      int dx = (int) ((toward.x() - at.x()) * share);
      int dz = (int) ((toward.z() - at.z()) * share);
      if (!walker.stride(body, dx, dz)) {
        break;
      }
      int floor = walker.survey(body.x(), body.y(), body.z()).floor();
      if (!bold && Math.abs(floor - at.y()) > physique.stairMm() * 3 / 4) {
        break;
      }
      at = new Position(body.x(), floor, body.z());
    }
    return at;
  }

  boolean touchesWall(Position feet) {
    load(feet);
    return walker.touchesWall(feet.x(), feet.y(), feet.z());
  }

  private void load(Position point) {
    var near = new Bounds(point.x(), point.z(), point.x(), point.z()).grownBy(Walker.STRIDE_MM * 3);
    for (ChunkKey key : tiles.layout().chunksIn(near)) {
      if (chunks.get(key) == null) {
        chunks.put(tiles.chunk(key).withObjects(objects.near(key)));
      }
    }
  }
}
