package dev.throng.content.navigation;

import dev.throng.protocol.movement.Physique;
import dev.throng.protocol.terrain.Bounds;

/** All that a tile depends on but the map. */
record Recipe(Physique physique, boolean swims, Resolution resolution) {
  private static final int TILE_CELLS = 192;
  private static final int OPEN_CELLS = 3;

  int tileMm() {
    return TILE_CELLS * resolution.cellMm();
  }

  TileKey tileAt(int x, int z) {
    return new TileKey(Math.floorDiv(x, tileMm()), Math.floorDiv(z, tileMm()));
  }

  Bounds square(TileKey key) {
    int x = key.x() * tileMm();
    int z = key.z() * tileMm();
    return new Bounds(x, z, x + tileMm(), z + tileMm());
  }

  /** The ground that can affect a tile. */
  Bounds reach(TileKey key) {
    return square(key).grownBy(borderCells(openCellMm()) * openCellMm());
  }

  /**
   * The cell for a tile that has no triangles. With no doors or stairs to find, it may be as wide
   * as the body's radius, and take a ninth of the time.
   */
  int openCellMm() {
    for (int wide = OPEN_CELLS * resolution.cellMm();
        wide > resolution.cellMm();
        wide -= resolution.cellMm()) {
      int riseMm = wide * physique.slopePerMille() / 1_000 + 2 * resolution.cellHeightMm();
      if (wide < physique.radiusMm() + OPEN_CELLS && riseMm <= physique.stairMm()) {
        return wide;
      }
    }
    return resolution.cellMm();
  }

  int radiusCells(int cellMm) {
    return Math.ceilDiv(physique.radiusMm(), cellMm);
  }

  /** How far Recast must see past a tile's edge, to agree there with the next tile. */
  int borderCells(int cellMm) {
    return radiusCells(cellMm) + 3;
  }
}
