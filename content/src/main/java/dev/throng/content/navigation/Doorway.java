package dev.throng.content.navigation;

import dev.throng.protocol.movement.Position;

/** The line along which one polygon opens into another. */
record Doorway(Position a, Position b) {
  /** The point of it that makes the way from one point to another shortest, seen from above. */
  Position between(Position from, Position to) {
    double alongX = b.x() - a.x();
    double alongZ = b.z() - a.z();
    double fromAlong = (from.x() - a.x()) * alongX + (from.z() - a.z()) * alongZ;
    double toAlong = (to.x() - a.x()) * alongX + (to.z() - a.z()) * alongZ;
    double fromOff = Math.abs((from.x() - a.x()) * alongZ - (from.z() - a.z()) * alongX) + 1;
    double toOff = Math.abs((to.x() - a.x()) * alongZ - (to.z() - a.z()) * alongX) + 1;
    double crossing = (fromAlong * toOff + toAlong * fromOff) / (fromOff + toOff);
    return at(Math.clamp(crossing / Math.max(1, alongX * alongX + alongZ * alongZ), 0, 1));
  }

  /** The part that it shares with another on the same edge of a tile. */
  Doorway sharedWith(Doorway other) {
    return new Doorway(between(other.a, other.a), between(other.b, other.b));
  }

  Position at(double share) {
    return new Position(
        a.x() + (int) Math.round((b.x() - a.x()) * share),
        a.y() + (int) Math.round((b.y() - a.y()) * share),
        a.z() + (int) Math.round((b.z() - a.z()) * share));
  }

  double widthMm() {
    return a.horizontalDistanceMm(b);
  }
}
