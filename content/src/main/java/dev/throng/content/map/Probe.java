package dev.throng.content.map;

import dev.throng.engine.Game;
import dev.throng.engine.map.ChunkSource;
import dev.throng.engine.physics.Footing;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Walker;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.ChunkMap;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.MapObject;
import dev.throng.protocol.terrain.Mesh;
import dev.throng.protocol.terrain.Obstacles;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.stream.IntStream;

/** Tries places in a map as the engine would, making only the chunks that it is asked about. */
public final class Probe {
  private static final int MAX_HELD = 256;
  private static final int THICKEST_WALL_MM = 32_000;

  private final MapLayout layout;
  private final ChunkSource source;
  private final Map<ChunkKey, List<MapObject>> objects;
  private final ChunkMap chunks;
  private final Queue<ChunkKey> held = new ArrayDeque<>();
  private final Walker walker;
  private final Footing footing;

  Probe(
      MapLayout layout,
      ChunkSource source,
      Map<ChunkKey, List<MapObject>> objects,
      MovementRules rules) {
    this.layout = layout;
    this.source = source;
    this.objects = objects;
    chunks = new ChunkMap(layout);
    walker = new Walker(rules, chunks);
    footing = new Footing(walker);
  }

  /** The height that a y which is left out stands for in a game's map; empty over the void. */
  public static OptionalInt groundOf(Game game, int x, int z) {
    return new Probe(game.map().layout(), game.map().chunks(), Map.of(), game.movement())
        .ground(x, z);
  }

  Bounds bounds() {
    return layout.bounds();
  }

  /**
   * The height that a y which is left out stands for: the terrain, or where there is none the
   * lowest floor, or paving that lies within a step above either.
   */
  OptionalInt ground(int x, int z) {
    if (!bounds().contains(x, z)) {
      return OptionalInt.empty();
    }
    Chunk chunk = chunkAt(x, z);
    HeightGrid terrain = chunk.terrain();
    int land = terrain == null ? HeightGrid.NONE : terrain.heightAt(x, z);
    int[] floors = floors(chunk.scenery(), x, z);
    OptionalInt lowest =
        land == HeightGrid.NONE ? IntStream.of(floors).min() : OptionalInt.of(land);
    if (lowest.isEmpty()) {
      return lowest;
    }
    int knee = lowest.getAsInt() + walker.rules().physique().stairMm();
    return OptionalInt.of(
        IntStream.of(floors).filter(y -> y <= knee).reduce(lowest.getAsInt(), Math::max));
  }

  /** Where someone put at a point would stand, if in comfort. */
  Optional<Position> standAt(Position point) {
    loadAround(point, 0);
    return footing.comfortablyAt(point);
  }

  /** The same for someone put on the ground. */
  Optional<Position> standAt(int x, int z) {
    OptionalInt y = ground(x, z);
    return y.isEmpty() ? Optional.empty() : standAt(new Position(x, y.getAsInt(), z));
  }

  Optional<Position> standNear(Position point, int withinMm) {
    loadAround(point, withinMm);
    return footing.near(point, withinMm);
  }

  boolean isDry(Position feet) {
    return feet.y() >= chunkAt(feet.x(), feet.z()).water();
  }

  /** Why nobody can stand at a point of the map, as the rest of a sentence. */
  String obstacleAt(Position point) {
    loadAround(point, 0);
    Optional<Position> cramped = footing.at(point);
    if (cramped.isPresent()) {
      Position feet = cramped.get();
      return walker.touchesWall(feet.x(), feet.y(), feet.z())
          ? "is inside a wall, or too near one"
          : "is on ground that is too steep to walk on";
    }
    OptionalInt ground = ground(point.x(), point.z());
    if (ground.isEmpty()) {
      return "is in the void, with no floor under it";
    }
    int floating = chunkAt(point.x(), point.z()).water() - walker.rules().physique().draughtMm();
    return !walker.rules().swims() && ground.getAsInt() < floating
        ? "is in deep water, and movement.swimSpeed is 0"
        : "is inside a wall, or has no room overhead";
  }

  /** The triangles over or under a point that face up; or all of them, if none does. */
  private static int[] floors(Obstacles scenery, int x, int z) {
    Mesh mesh = scenery.mesh();
    int bin = scenery.binAt(x, z);
    int[] met =
        IntStream.range(scenery.start(bin), scenery.start(bin + 1))
            .map(scenery::shape)
            .filter(shape -> shape < mesh.size() && mesh.heightAt(shape, x, z) != HeightGrid.NONE)
            .toArray();
    int[] upward = IntStream.of(met).filter(triangle -> facesUp(mesh, triangle)).toArray();
    return IntStream.of(upward.length > 0 ? upward : met)
        .map(triangle -> mesh.heightAt(triangle, x, z))
        .toArray();
  }

  private static boolean facesUp(Mesh mesh, int triangle) {
    long ux = (long) mesh.x(triangle, 1) - mesh.x(triangle, 0);
    long uz = (long) mesh.z(triangle, 1) - mesh.z(triangle, 0);
    long vx = (long) mesh.x(triangle, 2) - mesh.x(triangle, 0);
    long vz = (long) mesh.z(triangle, 2) - mesh.z(triangle, 0);
    return uz * vx > ux * vz;
  }

  private Chunk chunkAt(int x, int z) {
    load(new Position(x, 0, z), 0);
    return Objects.requireNonNull(chunks.at(x, z));
  }

  /** Whether a point is inside a thick wall shows at its faces, which may be in other chunks. */
  private void loadAround(Position point, int withinMm) {
    load(point, 0);
    Chunk here = chunks.at(point.x(), point.z());
    boolean built = here != null && here.scenery().mesh().size() + here.objects().mesh().size() > 0;
    load(point, built ? withinMm + THICKEST_WALL_MM : withinMm);
  }

  private void load(Position point, int withinMm) {
    while (held.size() > MAX_HELD) {
      chunks.remove(held.remove());
    }
    var area = new Bounds(point.x(), point.z(), point.x(), point.z()).grownBy(withinMm);
    for (ChunkKey key : layout.chunksIn(area)) {
      if (chunks.get(key) == null) {
        chunks.put(source.make(key).withObjects(objects.getOrDefault(key, List.of())));
        held.add(key);
      }
    }
  }
}
