package dev.throng.content.navigation;

import dev.throng.protocol.movement.Physique;

/** The size of the voxels from which a navmesh is made. Smaller ones find narrower gaps. */
public record Resolution(int cellMm, int cellHeightMm) {
  public static final int MIN_CELL_MM = 50;
  public static final int MAX_CELL_MM = 1_000;
  public static final int MAX_CELL_HEIGHT_MM = 250;

  public Resolution {
    if (cellMm < MIN_CELL_MM || cellMm > MAX_CELL_MM) {
      throw new IllegalArgumentException(
          "the cell is %d mm, outside %d to %d".formatted(cellMm, MIN_CELL_MM, MAX_CELL_MM));
    }
    if (cellHeightMm < 1 || cellHeightMm > MAX_CELL_HEIGHT_MM) {
      throw new IllegalArgumentException(
          "the cell height is %d mm, outside 1 to %d".formatted(cellHeightMm, MAX_CELL_HEIGHT_MM));
    }
  }

  /**
   * A third of the radius, or less if Recast would take two cells of the steepest floor for a
   * ledge. Heights are exact, which costs nothing: a stair that the step climbs is then never
   * missed.
   */
  public static Resolution of(Physique physique) {
    int halfStairRunMm = (physique.stairMm() - 10) * 500 / physique.slopePerMille();
    return new Resolution(
        Math.min(200, Math.min(Math.ceilDiv(physique.radiusMm(), 3), halfStairRunMm)), 1);
  }
}
