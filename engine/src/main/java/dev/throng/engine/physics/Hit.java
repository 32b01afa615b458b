package dev.throng.engine.physics;

import dev.throng.protocol.movement.Position;

/**
 * Where a ray was stopped.
 *
 * @param normal of length one, and against the ray; straight back along it if the ray began inside
 */
public record Hit(Position point, Vector normal, int distanceMm, Solid solid) {}
