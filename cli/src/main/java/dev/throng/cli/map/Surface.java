package dev.throng.cli.map;

import dev.throng.protocol.terrain.Chunk;
import dev.throng.protocol.terrain.HeightGrid;
import dev.throng.protocol.terrain.Obstacles;
import java.util.Optional;

/**
 * Where a line straight down first meets a chunk's terrain or levels.
 *
 * @param triangle which of the chunk's triangles it meets, or {@link #TERRAIN}
 */
record Surface(int y, int triangle) {
  static final int TERRAIN = -1;

  /** Terrain is solid, so a line that starts beneath it meets nothing. */
  static Optional<Surface> below(Chunk chunk, int x, int fromY, int z) {
    HeightGrid terrain = chunk.terrain();
    int y = terrain == null ? HeightGrid.NONE : terrain.heightAt(x, z);
    int triangle = TERRAIN;
    Obstacles scenery = chunk.scenery();
    int bin = scenery.binAt(x, z);
    for (int i = scenery.start(bin); i < scenery.start(bin + 1); i++) {
      int shape = scenery.shape(i);
      int height =
          scenery.prop(shape) == null ? scenery.mesh().heightAt(shape, x, z) : HeightGrid.NONE;
      if (height != HeightGrid.NONE && height >= y && height <= fromY) {
        y = height;
        triangle = shape;
      }
    }
    return y == HeightGrid.NONE || y > fromY
        ? Optional.empty()
        : Optional.of(new Surface(y, triangle));
  }
}
