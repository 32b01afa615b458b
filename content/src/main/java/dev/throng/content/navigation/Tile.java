package dev.throng.content.navigation;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.recast4j.detour.MeshData;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.PolyMeshDetail;

/**
 * The polygons of one square, as Recast leaves them, measured from its own corner. It never
 * changes.
 *
 * <pre>
 * f32 cell | f32 cell height | f32 base height, all in metres
 * six arrays, each an i32 length and as many i32: corners, polygons, areas, and of the detail
 * mesh its ranges, its triangles, and the bits of its f32 corners
 * </pre>
 */
final class Tile {
  /** Of this layout, and of the way in which tiles are built. */
  static final int VERSION = 1;

  static final int MAX_CORNERS = 6;

  // Recast's areas, which serve as Detour's flags too.
  static final int WATER = 1;
  static final int LAND = 2;

  static final Tile EMPTY = new Tile(0, 0, 0, new int[6][0]);

  private final float cell;
  private final float cellHeight;
  private final float base;
  private final int[] corners;
  private final int[] polygons;
  private final int[] areas;
  private final int[] detailRanges;
  private final int[] detailTriangles;
  private final int[] detailCorners;

  private Tile(float cell, float cellHeight, float base, int[]... arrays) {
    this.cell = cell;
    this.cellHeight = cellHeight;
    this.base = base;
    corners = arrays[0];
    polygons = arrays[1];
    areas = arrays[2];
    detailRanges = arrays[3];
    detailTriangles = arrays[4];
    detailCorners = arrays[5];
  }

  static Tile of(PolyMesh mesh, PolyMeshDetail detail) {
    int[] detailCorners = new int[3 * detail.nverts];
    Arrays.setAll(detailCorners, i -> Float.floatToIntBits(detail.verts[i]));
    return new Tile(
        mesh.cs,
        mesh.ch,
        mesh.bmin[1],
        Arrays.copyOf(mesh.verts, 3 * mesh.nverts),
        Arrays.copyOf(mesh.polys, 2 * MAX_CORNERS * mesh.npolys),
        Arrays.copyOf(mesh.areas, mesh.npolys),
        Arrays.copyOf(detail.meshes, 4 * detail.nmeshes),
        Arrays.copyOf(detail.tris, 4 * detail.ntris),
        detailCorners);
  }

  /** Trusts the bytes to be what {@link #write} wrote. */
  static Tile read(ByteBuffer in) {
    float cell = in.getFloat();
    float cellHeight = in.getFloat();
    float base = in.getFloat();
    int[][] arrays = new int[6][];
    for (int i = 0; i < arrays.length; i++) {
      arrays[i] = new int[in.getInt()];
      for (int j = 0; j < arrays[i].length; j++) {
        arrays[i][j] = in.getInt();
      }
    }
    return new Tile(cell, cellHeight, base, arrays);
  }

  void write(ByteBuffer out) {
    out.putFloat(cell).putFloat(cellHeight).putFloat(base);
    for (int[] array : arrays()) {
      out.putInt(array.length);
      for (int number : array) {
        out.putInt(number);
      }
    }
  }

  /** How many {@link #write} writes. */
  int bytes() {
    return Integer.BYTES * (3 + arrays().stream().mapToInt(array -> 1 + array.length).sum());
  }

  boolean isEmpty() {
    return areas.length == 0;
  }

  /** For a Detour mesh in which this is the tile with the given numbers. It must not be empty. */
  MeshData placed(int x, int z, float side) {
    var params = new NavMeshDataCreateParams();
    params.tileX = x;
    params.tileZ = z;
    params.bmin = new float[] {x * side, base, z * side};
    params.bmax = new float[] {(x + 1) * side, Float.MAX_VALUE, (z + 1) * side};
    params.cs = cell;
    params.ch = cellHeight;
    params.nvp = MAX_CORNERS;
    params.verts = corners;
    params.vertCount = corners.length / 3;
    params.polys = polygons;
    params.polyAreas = areas;
    params.polyFlags = areas;
    params.polyCount = areas.length;
    params.detailMeshes = detailRanges;
    params.detailTris = detailTriangles;
    params.detailTriCount = detailTriangles.length / 4;
    params.detailVertsCount = detailCorners.length / 3;
    params.detailVerts = new float[detailCorners.length];
    for (int i = 0; i < detailCorners.length; i++) {
      float shift = i % 3 == 1 ? 0 : params.bmin[i % 3];
      params.detailVerts[i] = Float.intBitsToFloat(detailCorners[i]) + shift;
    }
    // Detour would compare straight edges, which over a hill miss the floor by metres, and leave
    // neighbours unjoined. So it joins all that meet when seen from above, and the mesh prunes.
    params.walkableClimb = Float.MAX_VALUE;
    return NavMeshBuilder.createNavMeshData(params);
  }

  private List<int[]> arrays() {
    return List.of(corners, polygons, areas, detailRanges, detailTriangles, detailCorners);
  }
}
