package dev.throng.client.core;

import dev.throng.protocol.terrain.Bounds;

/** <b>Unstable.</b> Turns a program's lengths into the wire's. */
public final class Metres {
  private Metres() {}

  public static int millimetres(double metres) {
    if (!(Math.abs(metres) * 1000 <= Bounds.HORIZONTAL_LIMIT_MM)) {
      throw new IllegalArgumentException(metres + " m is not in any world");
    }
    return (int) Math.round(metres * 1000);
  }
}
