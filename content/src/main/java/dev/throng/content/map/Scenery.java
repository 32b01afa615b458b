package dev.throng.content.map;

import dev.throng.content.level.Cutter;
import dev.throng.content.terrain.Land;
import dev.throng.content.terrain.Scatter;
import dev.throng.content.terrain.Terrain;
import dev.throng.engine.map.ChunkSource;
import dev.throng.protocol.terrain.Bounds;
import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.MapLayout;
import dev.throng.protocol.terrain.Mesh;
import dev.throng.protocol.terrain.Prop;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes each chunk from the map's ground, levels and water.
 *
 * @param water the height of its surface, or {@link Chunk#DRY}
 */
record Scenery(MapLayout layout, Ground ground, Cutter levels, int water) implements ChunkSource {
  /** What lies under the levels' triangles. */
  sealed interface Ground {}

  /** Level ground at height zero. */
  record Flat() implements Ground {}

  record Generated(Terrain terrain, Land land, Scatter scatter) implements Ground {}

  /** A level's heightmap, or nothing. */
  record Imported() implements Ground {}

  @Override
  public Chunk make(ChunkKey key) {
    return make(key, layout.reach(key), true);
  }

  @Override
  public Chunk sample(ChunkKey key, int x, int z) {
    return make(key, new Bounds(x, z, x, z), false);
  }

  @Override
  public String fingerprint() {
    String under =
        ground instanceof Generated(Terrain terrain, _, _) ? terrain.toString() : ground.toString();
    return "%x/%x/%d".formatted(under.hashCode(), levels.shapeHash(), water);
  }

  List<Prop> propsOf(ChunkKey key) {
    Bounds reach = layout.reach(key);
    return ground instanceof Generated(_, Land land, Scatter scatter)
        ? scatter.props(reach, land.grid(reach))
        : List.of();
  }

  private Chunk make(ChunkKey key, Bounds reach, boolean withProps) {
    Mesh mesh = levels.mesh(reach);
    return switch (ground) {
      case Flat _ -> chunk(key, Chunk.level(layout, key).terrain(), mesh, List.of());
      case Generated(_, Land land, Scatter scatter) -> {
        HeightGrid grid = land.grid(reach);
        yield chunk(key, grid, mesh, withProps ? scatter.props(reach, grid) : List.of());
      }
      case Imported _ -> chunk(key, levels.heights(reach).orElse(null), mesh, List.of());
    };
  }

  private Chunk chunk(ChunkKey key, @Nullable HeightGrid terrain, Mesh mesh, List<Prop> props) {
    boolean wet = terrain == null || !covers(terrain, layout.square(key)) || dipsUnder(terrain);
    return new Chunk(layout, key, terrain, wet ? water : Chunk.DRY, mesh, props);
  }

  private static boolean covers(HeightGrid terrain, Bounds square) {
    return terrain.heightAt(square.minX(), square.minZ()) != HeightGrid.NONE
        && terrain.heightAt(square.maxX(), square.maxZ()) != HeightGrid.NONE;
  }

  private boolean dipsUnder(HeightGrid terrain) {
    for (int row = 0; row < terrain.rows(); row++) {
      for (int column = 0; column < terrain.columns(); column++) {
        if (terrain.height(column, row) < water) {
          return true;
        }
      }
    }
    return false;
  }
}
