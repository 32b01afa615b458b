package dev.throng.content.navigation;

import org.recast4j.recast.CompactHeightfield;
import org.recast4j.recast.ContourSet;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.RecastContour;
import org.recast4j.recast.RecastMesh;
import org.recast4j.recast.RecastMeshDetail;
import org.recast4j.recast.RecastRegion;
import org.recast4j.recast.Telemetry;

/** Runs Recast's stages from voxels to polygons. A change here needs a new {@link Tile#VERSION}. */
final class TileBuilder {
  private static final int LEAST_ISLAND_CELLS = 8;
  private static final int MERGE_REGIONS_UNDER_CELLS = 400;

  /** Under one cell, so that an outline never strays by the whole of a body's radius. */
  private static final float OUTLINE_ERROR_CELLS = 0.95f;

  /** Heights need only tell one floor from the next, since waypoints get theirs from the map. */
  private static final float HEIGHT_SPACING_METRES = 1.6f;

  private static final int MOST_SAMPLES_ALONG_EDGE = 30;

  private static final float HEIGHT_ERROR_OF_BODY = 0.2f;

  /** Recast's own reads the clock for each triangle, and prints. */
  private static final Telemetry QUIET =
      new Telemetry() {
        @Override
        public void startTimer(String name) {}

        @Override
        public void stopTimer(String name) {}

        @Override
        public void warn(String message) {}
      };

  private TileBuilder() {}

  static Tile build(TileInput input) {
    try {
      CompactHeightfield floors = Voxels.of(input, QUIET);
      RecastRegion.buildDistanceField(QUIET, floors);
      RecastRegion.buildRegions(QUIET, floors, LEAST_ISLAND_CELLS, MERGE_REGIONS_UNDER_CELLS);
      return polygons(input.recipe, floors);
    } catch (RuntimeException tangled) {
      // Watershed regions can overlap themselves on a narrow spiral. Monotone ones never do, but
      // give long thin polygons.
      CompactHeightfield floors = Voxels.of(input, QUIET);
      RecastRegion.buildRegionsMonotone(
          QUIET, floors, LEAST_ISLAND_CELLS, MERGE_REGIONS_UNDER_CELLS);
      return polygons(input.recipe, floors);
    }
  }

  private static Tile polygons(Recipe recipe, CompactHeightfield floors) {
    ContourSet outlines = RecastContour.buildContours(QUIET, floors, OUTLINE_ERROR_CELLS, 0, 0);
    PolyMesh mesh = RecastMesh.buildPolyMesh(QUIET, outlines, Tile.MAX_CORNERS);
    if (mesh.npolys == 0) {
      return Tile.EMPTY;
    }
    float spacing =
        Math.max(HEIGHT_SPACING_METRES, recipe.tileMm() / 1_000f / MOST_SAMPLES_ALONG_EDGE);
    float error = recipe.physique().heightMm() / 1_000f * HEIGHT_ERROR_OF_BODY;
    try {
      return Tile.of(
          mesh, RecastMeshDetail.buildPolyMeshDetail(QUIET, mesh, floors, spacing, error));
    } catch (RuntimeException degenerate) {
      // Its triangulation of the samples can fail. The corners' heights are better than no tile.
      return Tile.of(mesh, RecastMeshDetail.buildPolyMeshDetail(QUIET, mesh, floors, 0, error));
    }
  }
}
