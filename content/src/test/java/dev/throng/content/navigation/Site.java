package dev.throng.content.navigation;

import dev.throng.engine.map.ChunkLimits;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.ObjectIndex;
import dev.throng.engine.map.Spawn;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Waypoints;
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
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** A square map to build things on, in metres. */
final class Site {
  final List<Prop> props = new ArrayList<>();
  final List<MapObject> objects = new ArrayList<>();
  DoubleBinaryOperator height = (_, _) -> 0;
  int water = Chunk.DRY;
  MovementRules rules = MovementRules.DEFAULT;
  int chunksMade;

  private final MapLayout layout;
  private final List<Mesh> meshes = new ArrayList<>();

  Site(int halfSide) {
    layout = new MapLayout(Bounds.square(halfSide * 1_000), 32_000, false);
  }

  static int mm(double metres) {
    return (int) Math.round(metres * 1_000);
  }

  static Position at(double x, double y, double z) {
    return new Position(mm(x), mm(y), mm(z));
  }

  static Box box(double x0, double y0, double z0, double x1, double y1, double z1) {
    return new Box(
        mm((x0 + x1) / 2), mm(y0), mm((z0 + z1) / 2), 0, mm(x1 - x0), mm(y1 - y0), mm(z1 - z0));
  }

  Site with(int swimMmPerSecond, Physique physique) {
    rules =
        new MovementRules(
            MovementRules.Mode.INPUT, 2_000, 5_000, swimMmPerSecond, 240, 22, 30, physique);
    return this;
  }

  Site add(Box box) {
    meshes.add(box.mesh(0));
    return this;
  }

  Site block(double x0, double y0, double z0, double x1, double y1, double z1) {
    return add(box(x0, y0, z0, x1, y1, z1));
  }

  /** A single-sided sheet that rises or falls along X. */
  Site ramp(double x0, double y0, double z0, double x1, double y1, double z1) {
    Position a = at(x0, y0, z0);
    Position b = at(x0, y0, z1);
    Position c = at(x1, y1, z1);
    Position d = at(x1, y1, z0);
    int[] corners =
        List.of(a, b, c, a, c, d).stream()
            .flatMapToInt(p -> IntStream.of(p.x(), p.y(), p.z()))
            .toArray();
    meshes.add(new Mesh(corners, new int[2]));
    return this;
  }

  void tree(double x, double z, double radius, double tall) {
    int y = mm(height.applyAsDouble(x, z) - 0.3);
    props.add(new Prop(0, mm(x), y, mm(z), 0, 100, mm(radius), mm(tall + 0.3)));
  }

  GameMap map() {
    return new GameMap(
        "site",
        layout,
        this::chunk,
        ChunkLimits.DEFAULT,
        List.of(),
        List.of(),
        List.of(new Spawn("start", at(0, 0, 0), 0, 0)),
        List.of(),
        objects);
  }

  ObjectIndex index() {
    return ObjectIndex.of(map());
  }

  Navigator navigator() {
    return new Navigator(map(), rules, Resolution.of(rules.physique()));
  }

  Waypoints find(Navigator navigator, Position from, Position to) {
    return navigator.search(from, to, index(), SearchLimits.DEFAULT).finish();
  }

  Waypoints find(Position from, Position to) {
    return find(navigator(), from, to);
  }

  private Chunk chunk(ChunkKey key) {
    chunksMade++;
    Bounds reach = layout.reach(key);
    int[] xs = lines(reach.minX(), reach.maxX());
    int[] zs = lines(reach.minZ(), reach.maxZ());
    int[] heights =
        IntStream.range(0, xs.length * zs.length)
            .map(i -> mm(height.applyAsDouble(xs[i % xs.length] / 1e3, zs[i / xs.length] / 1e3)))
            .toArray();
    return new Chunk(
        layout,
        key,
        new HeightGrid(xs, zs, heights, new byte[heights.length], HeightGrid.Diagonal.MAIN),
        water,
        Mesh.join(meshes.stream().filter(mesh -> touches(mesh, reach)).toList()),
        props.stream().filter(prop -> prop.bounds().touches(reach)).toList());
  }

  private static boolean touches(Mesh mesh, Bounds area) {
    return IntStream.range(0, mesh.size()).anyMatch(t -> mesh.bounds(t).touches(area));
  }

  private static int[] lines(int from, int to) {
    return IntStream.rangeClosed(Math.floorDiv(from, 1_000), Math.ceilDiv(to, 1_000))
        .map(line -> line * 1_000)
        .toArray();
  }
}
