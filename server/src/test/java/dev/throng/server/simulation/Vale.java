package dev.throng.server.simulation;

import dev.throng.engine.map.ChunkLimits;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.map.Trigger;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.protocol.terrain.Mesh;
import dev.throng.protocol.terrain.Prop;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A map of steep hills, ponds and trees round a level yard 60 m square. In the yard, along X at a Z
 * of 10 m, stairs lead to a bridge 3 m high; along Z = -10 m lie a plate, a gate and a portal.
 */
final class Vale {
  static final MapLayout LAYOUT = new MapLayout(Bounds.square(8_000_000), 32_000, false);
  static final ChunkLimits LIMITS = new ChunkLimits(64_000, 32_000, 1_000);
  static final MapObject GATE =
      new MapObject("gate", "gate", new Box(10_000, 0, -10_000, 64, 6_000, 4_000, 300), false);
  static final Position FAR_AWAY = new Position(3_000_000, 9_000, -2_000_000);

  private static final int SPACING_MM = 2_000;

  private Vale() {}

  static GameMap map() {
    return map(LIMITS);
  }

  static GameMap withoutTriggers() {
    return map(LIMITS, List.of());
  }

  static GameMap map(ChunkLimits limits) {
    var plate = new Box(5_000, 0, -14_000, 0, 1_000, 100, 1_000);
    var portal = new Box(20_000, 0, -10_000, 64, 3_000, 3_000, 10);
    var travel = new Trigger.Travel(new Spawn("far", FAR_AWAY, 0, 0));
    return map(
        limits,
        List.of(
            new Trigger("plate", plate, List.of(new Trigger.SetOpen("gate", true))),
            new Trigger("portal", portal, List.of(travel))));
  }

  private static GameMap map(ChunkLimits limits, List<Trigger> triggers) {
    var start = new Spawn("start", new Position(0, 0, 0), 0, 3_000);
    return new GameMap(
        "vale",
        LAYOUT,
        Vale::chunk,
        limits,
        List.of(),
        List.of(),
        List.of(start),
        triggers,
        List.of(GATE));
  }

  static int height(int x, int z) {
    double wild = Math.clamp((Math.max(Math.abs(x), Math.abs(z)) - 30_000) / 10_000.0, 0, 1);
    return (int) (wild * (6_000 * Math.sin(x / 7_000.0) * Math.cos(z / 5_000.0) + 1_000));
  }

  private static Chunk chunk(ChunkKey key) {
    Bounds reach = LAYOUT.reach(key);
    int[] xs = lines(reach.minX(), reach.maxX());
    int[] zs = lines(reach.minZ(), reach.maxZ());
    int[] heights =
        IntStream.range(0, xs.length * zs.length)
            .map(i -> height(xs[i % xs.length], zs[i / xs.length]))
            .toArray();
    var terrain =
        new HeightGrid(xs, zs, heights, new byte[heights.length], HeightGrid.Diagonal.MAIN);
    var trees = new ArrayList<Prop>();
    for (int x : xs) {
      for (int z : zs) {
        if (x % 6_000 == 0 && z % 8_000 == 0 && height(x, z) != 0) {
          trees.add(new Prop(0, x, height(x, z) - 500, z, 0, 100, 400, 5_000));
        }
      }
    }
    var meshes = new ArrayList<Mesh>();
    for (int stair = 0; stair < 10; stair++) {
      meshes.add(new Box(200 + 400 * stair, 0, 10_000, 0, 400, 300 * (stair + 1), 4_000).mesh(0));
    }
    meshes.add(new Box(14_000, 2_700, 10_000, 0, 20_000, 300, 4_000).mesh(0));
    meshes.add(new Box(-12_000, 0, 0, 20, 6_000, 1_200, 3_000).mesh(0));
    meshes.add(new Box(-12_000, 0, 8_000, 100, 9_000, 4_000, 200).mesh(0));
    Mesh mesh = reach.touches(Bounds.square(30_000)) ? Mesh.join(meshes) : Mesh.EMPTY;
    return new Chunk(LAYOUT, key, terrain, -1_000, mesh, trees);
  }

  private static int[] lines(int from, int to) {
    return IntStream.rangeClosed(Math.floorDiv(from, SPACING_MM), Math.ceilDiv(to, SPACING_MM))
        .map(i -> i * SPACING_MM)
        .toArray();
  }
}
