package dev.throng.protocol.snapshot;

import dev.throng.protocol.message.OwnState;

/**
 * Exactly where the server has the viewer's own character.
 *
 * @param ack the number of the last step or report that it has dealt with
 * @param correction how often it has overruled the client, modulo 256
 */
public record Own(
    int ack, int correction, int x, int y, int z, int verticalMmPerTick, int facing, int gait) {

  public static Own of(OwnState own) {
    return new Own(
        own.getAck(),
        own.getCorrection(),
        own.getX(),
        own.getY(),
        own.getZ(),
        own.getVerticalPerTick(),
        own.getFacing(),
        own.getGait());
  }

  public OwnState toMessage() {
    return OwnState.newBuilder()
        .setAck(ack)
        .setCorrection(correction)
        .setX(x)
        .setY(y)
        .setZ(z)
        .setVerticalPerTick(verticalMmPerTick)
        .setFacing(facing)
        .setGait(gait)
        .build();
  }
}
