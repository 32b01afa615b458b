package dev.throng.engine.physics;

import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.protocol.terrain.Obstacles;
import dev.throng.protocol.terrain.Prop;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Collects the parts of a map that one volume touches. */
final class Overlap {
  private static final Comparator<Prop> BY_PLACE =
      Comparator.comparingInt(Prop::x)
          .thenComparingInt(Prop::z)
          .thenComparingInt(Prop::y)
          .thenComparingInt(Prop::kind);

  private final Volume volume;
  private final Bounds area;
  private final Set<Prop> props = new TreeSet<>(BY_PLACE);
  private final Set<MapObject> objects = new TreeSet<>(Comparator.comparing(MapObject::name));
  private boolean missing;
  private boolean terrain;
  private boolean level;

  private Overlap(Volume volume) {
    this.volume = volume;
    area = volume.bounds();
  }

  /** In the order that {@link Space#solidsIn} gives. */
  static List<Solid> of(
      Volume volume, ChunkMap map, Function<ChunkKey, List<MapObject>> objectsNear) {
    var overlap = new Overlap(volume);
    for (ChunkKey key : map.layout().chunksIn(overlap.area)) {
      Chunk chunk = map.get(key);
      if (chunk != null) {
        overlap.add(chunk, objectsNear.apply(key));
      } else if (map.layout().bare()) {
        overlap.terrain |= volume.bottom() <= 0;
      } else {
        overlap.missing |= overlap.reaches(map.layout().square(key), Bounds.VERTICAL_LIMIT_MM);
      }
    }
    overlap.level =
        overlap.level || Enclosure.holds(map, Chunk::scenery, volume.centre().rounded());
    return overlap.solids();
  }

  private void add(Chunk chunk, List<MapObject> near) {
    HeightGrid grid = chunk.terrain();
    terrain = terrain || (grid != null && touches(grid));
    Obstacles scenery = chunk.scenery();
    BitSet shapes = shapesNear(scenery, chunk.square());
    for (int shape = shapes.nextSetBit(0); shape >= 0; shape = shapes.nextSetBit(shape + 1)) {
      Prop prop = scenery.prop(shape);
      if (prop == null) {
        level = level || volume.touches(Triangle.of(scenery.mesh(), shape));
      } else if (volume.touches(Cylinder.of(prop))) {
        props.add(prop);
      }
    }
    for (MapObject object : near) {
      if (!object.open() && volume.touches(Cuboid.of(object.box()))) {
        objects.add(object);
      }
    }
  }

  private boolean touches(HeightGrid grid) {
    if (Cells.anyTriangle(grid, area, volume.bottom(), volume::touches)) {
      return true;
    }
    // It is clear of the surface, and so wholly above it or wholly below.
    Bounds extent = Cells.extent(grid);
    Position centre = volume.centre().rounded();
    int x = Math.clamp(centre.x(), extent.minX(), extent.maxX());
    int z = Math.clamp(centre.z(), extent.minZ(), extent.maxZ());
    return reaches(extent, grid.heightAt(x, z)) && centre.y() < grid.heightAt(x, z);
  }

  /** Whether the volume touches what lies under a rectangle at a height. */
  private boolean reaches(Bounds rectangle, int top) {
    double depth = 2.0 * Bounds.VERTICAL_LIMIT_MM;
    var low = new Vector(rectangle.minX(), -depth, rectangle.minZ());
    var high = new Vector(rectangle.maxX(), top, rectangle.maxZ());
    return volume.touches(
        new Cuboid(
            low.plus(high).times(0.5),
            new Vector(1, 0, 0),
            new Vector(0, 0, 1),
            high.minus(low).times(0.5),
            rectangle));
  }

  private BitSet shapesNear(Obstacles obstacles, Bounds square) {
    var shapes = new BitSet();
    if (obstacles == Obstacles.NONE) {
      return shapes;
    }
    int side = obstacles.binMm();
    int firstX = square.minX() + Math.max(0, area.minX() - square.minX()) / side * side;
    int firstZ = square.minZ() + Math.max(0, area.minZ() - square.minZ()) / side * side;
    for (int z = firstZ; z <= Math.min(area.maxZ(), square.maxZ()); z += side) {
      for (int x = firstX; x <= Math.min(area.maxX(), square.maxX()); x += side) {
        int bin = obstacles.binAt(x, z);
        for (int i = obstacles.start(bin); i < obstacles.start(bin + 1); i++) {
          shapes.set(obstacles.shape(i));
        }
      }
    }
    return shapes;
  }

  private List<Solid> solids() {
    var solids = new ArrayList<Solid>();
    if (missing) {
      solids.add(new Solid.MissingChunk());
    }
    if (terrain) {
      solids.add(new Solid.Terrain());
    }
    if (level) {
      solids.add(new Solid.Level());
    }
    props.forEach(prop -> solids.add(new Solid.Scenery(prop)));
    objects.forEach(object -> solids.add(new Solid.ClosedObject(object)));
    return solids;
  }
}
