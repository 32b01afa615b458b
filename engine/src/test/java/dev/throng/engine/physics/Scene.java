package dev.throng.engine.physics;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.protocol.terrain.Mesh;
import dev.throng.protocol.terrain.Prop;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A map of 64 m by 64 m in sixteen chunks, to put things on. */
final class Scene implements Entities {
  static final int GRID_MM = 2_000;

  final MapLayout layout =
      new MapLayout(new Bounds(-32_000, -32_000, 31_999, 31_999), 16_000, false);
  final List<Prop> props = new ArrayList<>();
  final List<MapObject> objects = new ArrayList<>();
  final List<Body> bodies = new ArrayList<>();
  IntBinaryOperator height = (_, _) -> 0;
  HeightGrid.Diagonal diagonal = HeightGrid.Diagonal.MAIN;
  int bodiesRead;

  private final List<int[]> triangles = new ArrayList<>();

  /** Its triangles are the bottom's two, the top's two, and then the sides'. */
  Scene add(Box box, IntPredicate keep, boolean insideOut) {
    Mesh mesh = box.mesh(0);
    for (int t : IntStream.range(0, mesh.size()).filter(keep).toArray()) {
      triangles.add(
          (insideOut ? IntStream.of(2, 1, 0) : IntStream.of(0, 1, 2))
              .flatMap(c -> IntStream.of(mesh.x(t, c), mesh.y(t, c), mesh.z(t, c)))
              .toArray());
    }
    return this;
  }

  Scene add(Box box) {
    return add(box, _ -> true, false);
  }

  Body stand(int x, int y, int z) {
    var body = new Body();
    body.set(x, y, z, 0, 0, Gait.IDLE);
    bodies.add(body);
    return body;
  }

  HeightGrid terrain(Bounds area) {
    int[] xs = lines(area.minX(), area.maxX());
    int[] zs = lines(area.minZ(), area.maxZ());
    int[] heights =
        IntStream.range(0, xs.length * zs.length)
            .map(i -> height.applyAsInt(xs[i % xs.length], zs[i / xs.length]))
            .toArray();
    return new HeightGrid(xs, zs, heights, new byte[heights.length], diagonal);
  }

  ChunkMap chunks() {
    var map = new ChunkMap(layout);
    for (ChunkKey key : layout.chunksIn(layout.bounds())) {
      Bounds reach = layout.reach(key);
      int[] corners =
          triangles.stream()
              .filter(t -> new Mesh(t, new int[1]).bounds(0).touches(reach))
              .flatMapToInt(IntStream::of)
              .toArray();
      var mesh = new Mesh(corners, new int[corners.length / 9]);
      List<Prop> near = props.stream().filter(prop -> prop.bounds().touches(reach)).toList();
      map.put(new Chunk(layout, key, terrain(reach), Chunk.DRY, mesh, near).withObjects(near(key)));
    }
    return map;
  }

  Space space() {
    return space(chunks());
  }

  Space space(ChunkMap map) {
    return new Space(map, this::near, this, Physique.DEFAULT);
  }

  boolean hasFootingAt(int x, int z) {
    return new Footing(new Walker(MovementRules.DEFAULT, chunks()))
        .at(new Position(x, 0, z))
        .isPresent();
  }

  @Override
  public int idLimit() {
    return bodies.size();
  }

  @Override
  public Body body(int id) {
    bodiesRead++;
    return bodies.get(id);
  }

  private List<MapObject> near(ChunkKey key) {
    return objects.stream().filter(o -> o.box().bounds().touches(layout.reach(key))).toList();
  }

  private static int[] lines(int from, int to) {
    return IntStream.rangeClosed(Math.floorDiv(from, GRID_MM), Math.ceilDiv(to, GRID_MM))
        .map(line -> line * GRID_MM)
        .toArray();
  }
}
