package dev.throng.content.navigation;

import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.ObjectIndex;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.terrain.Bounds;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds paths on one map for one game's characters. It does no work until it is asked, and zones
 * that run the same map can share it. Any thread may read its counts.
 */
public final class Navigator {
  private static final long USUAL_MEMORY_BYTES = 64 << 20;

  private final MovementRules rules;
  private final Tiles tiles;

  /** One that keeps nothing on disk. */
  public Navigator(GameMap map, MovementRules rules, Resolution resolution) {
    this(map, rules, resolution, USUAL_MEMORY_BYTES, null);
  }

  /** One that keeps so many bytes of tiles in memory, and more in the folder if there is one. */
  public Navigator(
      GameMap map,
      MovementRules rules,
      Resolution resolution,
      long memoryBytes,
      @Nullable TileFolder folder) {
    this.rules = rules;
    var recipe = new Recipe(rules.physique(), rules.swims(), resolution);
    tiles = new Tiles(map, recipe, memoryBytes, folder);
  }

  /** A search that has not yet done anything. */
  public PathSearch search(Position from, Position to, ObjectIndex objects, SearchLimits limits) {
    return new PathSearch(tiles, rules, limits, objects, from, to);
  }

  /** The side of a tile. */
  public int tileMm() {
    return tiles.recipe().tileMm();
  }

  /**
   * Gives the navmesh of each tile that touches an area, but for what lies inside closed meshes. It
   * builds them all, which takes some milliseconds each.
   */
  public void forEachWalkable(Bounds area, ObjectIndex objects, Consumer<Walkable> action) {
    Bounds map = tiles.layout().bounds();
    Recipe recipe = tiles.recipe();
    TileKey first =
        recipe.tileAt(Math.max(area.minX(), map.minX()), Math.max(area.minZ(), map.minZ()));
    TileKey last =
        recipe.tileAt(Math.min(area.maxX(), map.maxX()), Math.min(area.maxZ(), map.maxZ()));
    for (int z = first.z(); z <= last.z(); z++) {
      for (int x = first.x(); x <= last.x(); x++) {
        forEachWalkable(new TileKey(x, z), objects, action);
      }
    }
  }

  public long tilesBuilt() {
    return tiles.built.get();
  }

  /** How many came from the disk. */
  public long tilesRead() {
    return tiles.read.get();
  }

  /** Of the tiles in memory. */
  public long heldBytes() {
    return tiles.heldBytes.get();
  }

  private void forEachWalkable(TileKey key, ObjectIndex objects, Consumer<Walkable> action) {
    var mesh = new LocalMesh(tiles, objects, key, 1);
    var ground = new Ground(tiles, objects, rules);
    mesh.load(key);
    for (long polygon : mesh.polygonsIn(key)) {
      List<Walkable> triangles = mesh.triangles(polygon);
      if (triangles.stream()
          .anyMatch(triangle -> ground.standingAt(middle(triangle)).isPresent())) {
        triangles.forEach(action);
      }
    }
  }

  private static Position middle(Walkable triangle) {
    return new Doorway(new Doorway(triangle.a(), triangle.b()).at(0.5), triangle.c()).at(1 / 3.0);
  }
}
