package dev.throng.content.navigation;

import dev.throng.protocol.movement.Position;

/** A point of a {@link LocalMesh}, and Detour's reference to the polygon that it is on. */
record Spot(long polygon, Position at) {
  double distanceMm(Position point) {
    return Math.hypot(at.horizontalDistanceMm(point), (double) at.y() - point.y());
  }
}
