package dev.throng.content.navigation;

import static org.recast4j.detour.NavMesh.DT_EXT_LINK;
import static org.recast4j.detour.NavMesh.DT_NULL_LINK;

import dev.throng.engine.map.ObjectIndex;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.Link;
import org.recast4j.detour.MeshData;
import org.recast4j.detour.MeshTile;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshParams;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.Poly;
import org.recast4j.detour.PolyDetail;
import org.recast4j.detour.QueryFilter;
import org.recast4j.detour.RaycastHit;

/**
 * One search's Detour mesh, to which it adds tiles as it goes. So no tile is dropped or changed
 * under a search, and Detour's floats count from nearby, however far out the search is.
 */
final class LocalMesh {
  /**
   * A way out of a polygon.
   *
   * @param polygon what is beyond, unless that lies in a tile that is not loaded
   * @param unloaded that tile, or null
   */
  record Exit(Doorway doorway, long polygon, @Nullable TileKey unloaded) {}

  private static final QueryFilter DRY = new DefaultQueryFilter(Tile.LAND, 0, new float[0]);

  private final Tiles tiles;
  private final ObjectIndex objects;
  private final Recipe recipe;
  private final TileKey origin;
  private final NavMesh mesh;
  private final NavMeshQuery query;
  private final Set<TileKey> loaded = new HashSet<>();

  LocalMesh(Tiles tiles, ObjectIndex objects, TileKey origin, int capacity) {
    this.tiles = tiles;
    this.objects = objects;
    this.origin = origin;
    recipe = tiles.recipe();
    var params = new NavMeshParams();
    params.tileWidth = recipe.tileMm() / 1_000f;
    params.tileHeight = params.tileWidth;
    params.maxTiles = capacity;
    mesh = new NavMesh(params, Tile.MAX_CORNERS);
    query = new NavMeshQuery(mesh);
  }

  boolean has(TileKey key) {
    return loaded.contains(key);
  }

  /** Whether its tiles would be the same with these objects. */
  boolean agreesWith(ObjectIndex now) {
    return loaded.stream()
        .allMatch(key -> tiles.closedIn(key, objects).equals(tiles.closedIn(key, now)));
  }

  void load(TileKey key) {
    Tile tile = loaded.add(key) ? tiles.get(key, objects) : Tile.EMPTY;
    if (!tile.isEmpty()) {
      int x = key.x() - origin.x();
      int z = key.z() - origin.z();
      long added = mesh.addTile(tile.placed(x, z, mesh.getParams().tileWidth), 0, 0);
      partFloors(mesh.getTileByRef(added));
    }
  }

  /** Of the tiles that are loaded. */
  List<Long> polygonsIn(TileKey key) {
    var polygons = new ArrayList<Long>();
    for (MeshTile tile : mesh.getTilesAt(key.x() - origin.x(), key.z() - origin.z())) {
      for (Poly poly : tile.data.polys) {
        polygons.add(mesh.getPolyRefBase(tile) | poly.index);
      }
    }
    return polygons;
  }

  /** The nearest point of each polygon that is near a point when seen from above, nearest first. */
  List<Spot> spotsNear(Position point, int withinMm) {
    var spots = new ArrayList<Spot>();
    float[] centre = local(point);
    float[] reach = {withinMm / 1_000f, Float.MAX_VALUE / 2, withinMm / 1_000f};
    query.queryPolygons(
        centre, reach, new DefaultQueryFilter(), (_, _, ref) -> spots.add(nearest(ref, point)));
    spots.removeIf(spot -> spot.at().horizontalDistanceMm(point) > withinMm);
    spots.sort(Comparator.comparingDouble(spot -> spot.distanceMm(point)));
    return spots;
  }

  Spot nearest(long polygon, Position point) {
    return new Spot(
        polygon, world(query.closestPointOnPoly(polygon, local(point)).result.getClosest(), 0));
  }

  boolean isWater(long polygon) {
    return polyOf(polygon).getArea() == Tile.WATER;
  }

  List<Exit> exits(long polygon) {
    MeshTile tile = tileOf(polygon);
    Poly poly = polyOf(polygon);
    var exits = new ArrayList<Exit>();
    for (int i = tile.polyLinks[poly.index]; i != DT_NULL_LINK; i = tile.links.get(i).next) {
      Link link = tile.links.get(i);
      exits.add(new Exit(doorway(tile, poly, link), link.ref, null));
    }
    for (int edge = 0; edge < poly.vertCount; edge++) {
      if ((poly.neis[edge] & DT_EXT_LINK) != 0) {
        TileKey beyond = beyond(tile, poly.neis[edge] & ~DT_EXT_LINK);
        if (!has(beyond)) {
          exits.add(new Exit(edgeOf(tile, poly, edge), 0, beyond));
        }
      }
    }
    return exits;
  }

  /** The shortest line through a row of polygons: its two ends, and each corner. */
  List<Spot> pullTight(List<Long> corridor, Position from, Position to) {
    long last = corridor.getLast();
    return query
        .findStraightPath(local(from), local(to), corridor, Integer.MAX_VALUE, 0)
        .result
        .stream()
        .map(item -> nearest(item.getRef() == 0 ? last : item.getRef(), world(item.getPos(), 0)))
        .toList();
  }

  /** Whether the straight line between two spots stays on dry polygons. */
  boolean isStraightAndDry(Spot from, Position to) {
    RaycastHit ray = query.raycast(from.polygon(), local(from.at()), local(to), DRY, 0, 0).result;
    return ray.t == Float.MAX_VALUE
        && !isWater(from.polygon())
        && isSameFloor(nearest(ray.path.getLast(), to).at(), to);
  }

  /** The triangles that give a polygon its heights. */
  List<Walkable> triangles(long polygon) {
    MeshData data = tileOf(polygon).data;
    Poly poly = polyOf(polygon);
    PolyDetail detail = data.detailMeshes[poly.index];
    var triangles = new ArrayList<Walkable>();
    for (int triangle = detail.triBase; triangle < detail.triBase + detail.triCount; triangle++) {
      var corners = new Position[3];
      for (int i = 0; i < 3; i++) {
        int corner = data.detailTris[4 * triangle + i];
        corners[i] =
            corner < poly.vertCount
                ? world(data.verts, poly.verts[corner])
                : world(data.detailVerts, detail.vertBase + corner - poly.vertCount);
      }
      triangles.add(new Walkable(corners[0], corners[1], corners[2], isWater(polygon)));
    }
    return triangles;
  }

  /** Cuts the links of a new tile that join one floor to another above or below it. */
  private void partFloors(MeshTile tile) {
    for (Poly poly : tile.data.polys) {
      long polygon = mesh.getPolyRefBase(tile) | poly.index;
      for (int i = tile.polyLinks[poly.index]; i != DT_NULL_LINK; i = tile.links.get(i).next) {
        Link link = tile.links.get(i);
        if ((poly.neis[link.edge] & DT_EXT_LINK) != 0) {
          Position middle = doorway(tile, poly, link).at(0.5);
          if (!isSameFloor(nearest(polygon, middle).at(), nearest(link.ref, middle).at())) {
            unlink(polygon, link.ref);
            unlink(link.ref, polygon);
          }
        }
      }
    }
  }

  boolean isSameFloor(Position one, Position other) {
    return Math.abs(one.y() - other.y()) < recipe.physique().heightMm() * 2 / 3;
  }

  private void unlink(long from, long to) {
    MeshTile tile = tileOf(from);
    int index = polyOf(from).index;
    Link kept = null;
    for (int i = tile.polyLinks[index]; i != DT_NULL_LINK; i = tile.links.get(i).next) {
      Link link = tile.links.get(i);
      if (link.ref != to) {
        kept = link;
      } else if (kept == null) {
        tile.polyLinks[index] = link.next;
      } else {
        kept.next = link.next;
      }
    }
  }

  private Doorway doorway(MeshTile tile, Poly poly, Link link) {
    Doorway whole = edgeOf(tile, poly, link.edge);
    int side = poly.neis[link.edge];
    if ((side & DT_EXT_LINK) == 0) {
      return whole;
    }
    Poly other = polyOf(link.ref);
    var widest = new Doorway(whole.a(), whole.a());
    for (int edge = 0; edge < other.vertCount; edge++) {
      if (other.neis[edge] == (side ^ 4)) {
        Doorway shared = whole.sharedWith(edgeOf(tileOf(link.ref), other, edge));
        widest = shared.widthMm() > widest.widthMm() ? shared : widest;
      }
    }
    return widest;
  }

  private Doorway edgeOf(MeshTile tile, Poly poly, int edge) {
    return new Doorway(
        world(tile.data.verts, poly.verts[edge]),
        world(tile.data.verts, poly.verts[(edge + 1) % poly.vertCount]));
  }

  /** Detour numbers a tile's sides 0, 2, 4 and 6, for +X, +Z, -X and -Z. */
  private TileKey beyond(MeshTile tile, int side) {
    int step = side < 4 ? 1 : -1;
    return new TileKey(
        origin.x() + tile.data.header.x + (side % 4 == 0 ? step : 0),
        origin.z() + tile.data.header.y + (side % 4 == 0 ? 0 : step));
  }

  private MeshTile tileOf(long polygon) {
    return mesh.getTile(NavMesh.decodePolyIdTile(polygon));
  }

  private Poly polyOf(long polygon) {
    MeshTile tile = tileOf(polygon);
    return tile.data.polys[(int) (polygon - mesh.getPolyRefBase(tile))];
  }

  private float[] local(Position point) {
    return new float[] {
      (point.x() - origin.x() * recipe.tileMm()) / 1_000f,
      point.y() / 1_000f,
      (point.z() - origin.z() * recipe.tileMm()) / 1_000f
    };
  }

  private Position world(float[] points, int index) {
    return new Position(
        origin.x() * recipe.tileMm() + (int) Math.round(points[3 * index] * 1_000.0),
        (int) Math.round(points[3 * index + 1] * 1_000.0),
        origin.z() * recipe.tileMm() + (int) Math.round(points[3 * index + 2] * 1_000.0));
  }
}
