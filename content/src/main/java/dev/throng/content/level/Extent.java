package dev.throng.content.level;

import dev.throng.protocol.movement.Position;

/** The smallest box along the axes that holds something, faces included. */
public record Extent(Position min, Position max) {
  public Extent union(Extent other) {
    return new Extent(
        new Position(
            Math.min(min.x(), other.min.x()),
            Math.min(min.y(), other.min.y()),
            Math.min(min.z(), other.min.z())),
        new Position(
            Math.max(max.x(), other.max.x()),
            Math.max(max.y(), other.max.y()),
            Math.max(max.z(), other.max.z())));
  }
}
