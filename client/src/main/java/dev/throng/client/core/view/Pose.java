package dev.throng.client.core.view;

import dev.throng.protocol.movement.Gait;

/**
 * Where to draw someone, in metres.
 *
 * @param yaw in radians, from 0 to 2π: 0 looks along +Z and π/2 along +X
 */
public record Pose(double x, double y, double z, double yaw, Gait gait) {
  /** From millimetres, and 256ths of a turn. */
  public static Pose ofWire(double xMm, double yMm, double zMm, double facing, Gait gait) {
    double yaw = (facing + 256) % 256 * Math.TAU / 256;
    return new Pose(xMm / 1000, yMm / 1000, zMm / 1000, yaw, gait);
  }
}
