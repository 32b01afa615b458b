package dev.throng.content.navigation;

import dev.throng.protocol.movement.Position;

/** What a {@link Corridor} makes for. */
sealed interface Target {
  Position point();

  boolean isReachedAt(Spot nearestOfPolygon);

  /** How far short of it a spot is. */
  default double gapMm(Spot spot) {
    return spot.distanceMm(point());
  }

  /** A point of the navmesh. */
  record OnMesh(Spot spot) implements Target {
    @Override
    public Position point() {
      return spot.at();
    }

    @Override
    public boolean isReachedAt(Spot nearestOfPolygon) {
      return nearestOfPolygon.polygon() == spot.polygon();
    }
  }

  /** A point that nobody can stand at or near. */
  record OffMesh(Position point) implements Target {
    @Override
    public boolean isReachedAt(Spot nearestOfPolygon) {
      return false;
    }
  }

  /** A point on the way to a goal that is too far off, at whatever height. */
  record OnTheWay(Position point) implements Target {
    private static final int NEAR_ENOUGH_MM = 2_000;

    @Override
    public boolean isReachedAt(Spot nearestOfPolygon) {
      return gapMm(nearestOfPolygon) < NEAR_ENOUGH_MM;
    }

    @Override
    public double gapMm(Spot spot) {
      return spot.at().horizontalDistanceMm(point);
    }
  }
}
