package dev.throng.protocol.wire;

import dev.throng.protocol.message.MapInfo;
import dev.throng.protocol.message.ObjectData;
import dev.throng.protocol.message.PathFound;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Waypoints;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.protocol.terrain.Mesh;
import java.util.List;

/** A map's layout, objects and paths, to and from the wire. */
public final class MapMessages {
  /** The most chunks in one request. */
  public static final int MAX_REQUESTED = 64;

  private MapMessages() {}

  public static MapInfo.Builder of(MapLayout layout) {
    return MapInfo.newBuilder()
        .setMinX(layout.bounds().minX())
        .setMinZ(layout.bounds().minZ())
        .setMaxX(layout.bounds().maxX())
        .setMaxZ(layout.bounds().maxZ())
        .setChunkSize(layout.chunkMm())
        .setBare(layout.bare());
  }

  public static ObjectData of(MapObject object) {
    ObjectData.Builder data =
        ObjectData.newBuilder()
            .setName(object.name())
            .setKind(object.kind())
            .setX(object.box().x())
            .setY(object.box().y())
            .setZ(object.box().z())
            .setFacing(object.box().facing())
            .setWidth(object.box().widthMm())
            .setHeight(object.box().heightMm())
            .setDepth(object.box().depthMm())
            .setOpen(object.open());
    return (object.open() ? data : data.setMesh(MeshMessage.plain(object.mesh()))).build();
  }

  public static PathFound.Builder of(Waypoints way) {
    PathFound.Builder found =
        PathFound.newBuilder().setComplete(way.complete()).setBusy(way.busy());
    way.points().forEach(at -> found.addPointsBuilder().setX(at.x()).setY(at.y()).setZ(at.z()));
    return found;
  }

  public static Waypoints waypoints(PathFound found) {
    return new Waypoints(
        found.getComplete(),
        found.getPointsList().stream()
            .map(at -> new Position(at.getX(), at.getY(), at.getZ()))
            .toList(),
        found.getBusy());
  }

  public static MapLayout layout(MapInfo map) throws MalformedException {
    try {
      var bounds = new Bounds(map.getMinX(), map.getMinZ(), map.getMaxX(), map.getMaxZ());
      return new MapLayout(bounds, map.getChunkSize(), map.getBare());
    } catch (IllegalArgumentException e) {
      throw new MalformedException("the map is impossible: " + e.getMessage());
    }
  }

  /** The triangles that a chunk's objects put in the way. */
  public static Mesh meshOf(List<ObjectData> objects) throws MalformedException {
    try {
      return Mesh.join(objects.stream().map(data -> MeshMessage.read(data.getMesh())).toList());
    } catch (IllegalArgumentException e) {
      throw new MalformedException("an object is impossible: " + e.getMessage());
    }
  }
}
