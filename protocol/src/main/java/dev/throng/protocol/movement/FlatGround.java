package dev.throng.protocol.movement;

/** A level square at height zero, centred on the origin and walled at its edges. */
public record FlatGround(int halfSideMm) implements WalkMap {
  public FlatGround {
    if (halfSideMm < 1 || halfSideMm > Position.HORIZONTAL_LIMIT_MM) {
      throw new IllegalArgumentException("half the ground's side is " + halfSideMm + " mm");
    }
  }

  @Override
  public int floorAt(int x, int y, int z) {
    boolean inside = x >= -halfSideMm && x <= halfSideMm && z >= -halfSideMm && z <= halfSideMm;
    return inside ? 0 : SOLID;
  }
}
