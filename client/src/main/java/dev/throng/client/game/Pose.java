package dev.throng.client.game;

import dev.throng.protocol.movement.Gait;

/**
 * A place in the world, in metres: right-handed, with Y up.
 *
 * @param facing radians about Y: 0 looks along +Z and π/2 along +X
 */
public record Pose(double x, double y, double z, double facing, Gait gait) {}
