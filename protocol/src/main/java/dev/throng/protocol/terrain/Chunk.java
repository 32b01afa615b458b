package dev.throng.protocol.terrain;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One square of a map, with everything that comes within {@link #MARGIN_MM} of it. Triangles are
 * not cut at its edge, so that no crack opens between two chunks.
 */
public final class Chunk {
  public static final int MARGIN_MM = 2_000;
  public static final int MAX_PROPS = 4_096;

  /** The {@link #water} of a chunk that has none. It lies below everything. */
  public static final int DRY = -2 * Bounds.VERTICAL_LIMIT_MM;

  private final ChunkKey key;
  private final Bounds square;
  private final @Nullable HeightGrid terrain;
  private final int water;
  private final Obstacles scenery;
  private final Obstacles objects;

  /**
   * A chunk with no objects.
   *
   * @param water the height of the water's surface, or {@link #DRY}
   */
  public Chunk(
      MapLayout layout,
      ChunkKey key,
      @Nullable HeightGrid terrain,
      int water,
      Mesh mesh,
      List<Prop> props) {
    if (props.size() > MAX_PROPS) {
      throw new IllegalArgumentException("a chunk has " + props.size() + " props");
    }
    if (water != DRY) {
      Mesh.checkHeight(water);
    }
    this.key = key;
    this.square = layout.square(key);
    this.terrain = terrain;
    this.water = water;
    this.scenery =
        mesh.size() + props.size() == 0 ? Obstacles.NONE : new Obstacles(square, mesh, props);
    this.objects = Obstacles.NONE;
  }

  private Chunk(Chunk base, Obstacles objects) {
    this.key = base.key;
    this.square = base.square;
    this.terrain = base.terrain;
    this.water = base.water;
    this.scenery = base.scenery;
    this.objects = objects;
  }

  /** A chunk of level ground at height zero. */
  public static Chunk level(MapLayout layout, ChunkKey key) {
    Bounds reach = layout.reach(key);
    var terrain =
        new HeightGrid(
            thirds(reach.minX(), reach.maxX()),
            thirds(reach.minZ(), reach.maxZ()),
            new int[16],
            new byte[16],
            HeightGrid.Diagonal.MAIN);
    return new Chunk(layout, key, terrain, DRY, Mesh.EMPTY, List.of());
  }

  /** This chunk with these triangles of closed objects, instead of any that it had. */
  public Chunk withObjects(Mesh closed) {
    if (closed.size() == 0) {
      return objects.mesh().size() == 0 ? this : new Chunk(this, Obstacles.NONE);
    }
    return new Chunk(this, new Obstacles(square, closed, List.of()));
  }

  /** The same, given the objects that touch its {@link MapLayout#reach}, open or not. */
  public Chunk withObjects(List<MapObject> near) {
    return withObjects(Mesh.join(near.stream().map(MapObject::mesh).toList()));
  }

  public ChunkKey key() {
    return key;
  }

  public Bounds square() {
    return square;
  }

  public @Nullable HeightGrid terrain() {
    return terrain;
  }

  public int water() {
    return water;
  }

  /** The triangles and props that never change. */
  public Obstacles scenery() {
    return scenery;
  }

  /** The triangles of the objects that are closed. */
  public Obstacles objects() {
    return objects;
  }

  private static int[] thirds(int from, int to) {
    return new int[] {from, from + (to - from) / 3, to - (to - from) / 3, to};
  }
}
