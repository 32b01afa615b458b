package dev.throng.protocol.movement;

import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Box;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.Mesh;
import dev.throng.protocol.terrain.Prop;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A small map of four chunks round the origin, built up by a test. */
final class Scene {
  static final int HALF_MM = 15_000;
  static final MapLayout LAYOUT = new MapLayout(Bounds.square(HALF_MM), 16_000, false);

  final List<Mesh> meshes = new ArrayList<>();
  final List<Prop> props = new ArrayList<>();
  HeightGrid terrain;
  int water = Chunk.DRY;

  static Scene level() {
    return new Scene().terrain(1_000, HeightGrid.Diagonal.MAIN, (_, _) -> 0);
  }

  /** Hills, a pond, and boxes, ramps, thin walls and posts at all angles. */
  static Scene cluttered(RandomGenerator random) {
    double phase = random.nextDouble(Math.TAU);
    int relief = random.nextInt(300, 3_000);
    var diagonal = random.nextBoolean() ? HeightGrid.Diagonal.MAIN : HeightGrid.Diagonal.CROSS;
    var scene = new Scene();
    scene.terrain(
        1_953.125,
        diagonal,
        (x, z) -> (int) (relief * Math.sin(x / 2_500.0 + phase) * Math.cos(z / 3_100.0)));
    scene.water = -relief / 3;
    for (int i = 0; i < 60; i++) {
      int x = random.nextInt(-HALF_MM, HALF_MM);
      int z = random.nextInt(-HALF_MM, HALF_MM);
      int y = scene.terrain.heightAt(x, z) + (i % 5 == 0 ? random.nextInt(2_500) : -300);
      int dx = random.nextInt(-4_000, 4_000);
      int dz = random.nextInt(-4_000, 4_000);
      int tall = random.nextInt(200, 3_500);
      switch (i % 4) {
        case 0 ->
            scene.box(
                new Box(x, y, z, random.nextInt(256), 10 + Math.abs(dx), tall, 10 + Math.abs(dz)));
        case 1 -> scene.quad(x, y, z, dx, 0, dz, 0, tall, 0);
        case 2 -> scene.quad(x, y, z, dx, tall, dz, -dz / 2, 0, dx / 2);
        default -> scene.props.add(new Prop(0, x, y, z, 0, 100, random.nextInt(50, 900), tall));
      }
    }
    return scene;
  }

  Scene terrain(double spacingMm, HeightGrid.Diagonal diagonal, IntBinaryOperator height) {
    int half = (int) Math.ceil((HALF_MM + Chunk.MARGIN_MM) / spacingMm);
    int[] lines =
        IntStream.rangeClosed(-half, half).map(i -> (int) Math.round(i * spacingMm)).toArray();
    int[] heights =
        IntStream.range(0, lines.length * lines.length)
            .map(i -> height.applyAsInt(lines[i % lines.length], lines[i / lines.length]))
            .toArray();
    terrain = new HeightGrid(lines, lines, heights, new byte[heights.length], diagonal);
    return this;
  }

  /** Replaces the terrain and the water with uneven slabs that have gaps between them. */
  void tileOverTheVoid() {
    for (int x = -12_000; x <= 12_000; x += 3_000) {
      for (int z = -12_000; z <= 12_000; z += 3_000) {
        box(new Box(x, terrain.heightAt(x, z) / 4 - 100, z, 0, 2_900, 100, 2_850));
      }
    }
    terrain = null;
    water = Chunk.DRY;
  }

  Scene box(Box box) {
    meshes.add(box.mesh(0));
    return this;
  }

  /** A box across the way east, between two values of X and two heights. */
  Scene slab(int fromX, int toX, int bottom, int top) {
    return box(new Box((fromX + toX) / 2, bottom, 0, 0, toX - fromX, top - bottom, 6_000));
  }

  /** A parallelogram with no thickness, from a corner along two sides. */
  Scene quad(int x, int y, int z, int ux, int uy, int uz, int vx, int vy, int vz) {
    int[] corners = {
      x, y, z, x + ux, y + uy, z + uz, x + ux + vx, y + uy + vy, z + uz + vz,
      x, y, z, x + ux + vx, y + uy + vy, z + uz + vz, x + vx, y + vy, z + vz
    };
    meshes.add(new Mesh(corners, new int[2]));
    return this;
  }

  ChunkMap map() {
    var map = new ChunkMap(LAYOUT);
    for (ChunkKey key : LAYOUT.chunksIn(LAYOUT.bounds())) {
      map.put(new Chunk(LAYOUT, key, terrain, water, Mesh.join(meshes), props));
    }
    return map;
  }
}
