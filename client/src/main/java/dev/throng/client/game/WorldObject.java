package dev.throng.client.game;

import dev.throng.protocol.message.ObjectData;

/**
 * A named box that can change while the game runs, such as a gate, in metres. The point is the
 * middle of its bottom, and its depth runs along its facing, which is as in a {@link Pose}.
 *
 * @param open whether it can be passed
 */
public record WorldObject(
    String name,
    String kind,
    double x,
    double y,
    double z,
    double facing,
    double width,
    double height,
    double depth,
    boolean open) {

  static WorldObject of(ObjectData data) {
    return new WorldObject(
        data.getName(),
        data.getKind(),
        data.getX() / 1000.0,
        data.getY() / 1000.0,
        data.getZ() / 1000.0,
        data.getFacing() * Math.TAU / 256,
        data.getWidth() / 1000.0,
        data.getHeight() / 1000.0,
        data.getDepth() / 1000.0,
        data.getOpen());
  }
}
