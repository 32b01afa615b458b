package dev.throng.content.navigation;

import dev.throng.protocol.movement.Position;

/**
 * A triangle of a navmesh, for drawing. Its heights follow the floor only roughly.
 *
 * @param swum whether it is deep water
 */
public record Walkable(Position a, Position b, Position c, boolean swum) {}
