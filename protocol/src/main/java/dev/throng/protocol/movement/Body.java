package dev.throng.protocol.movement;

/** A character's place and motion. A {@link Walker} moves it. */
public final class Body {
  int x;
  int y;
  int z;
  int verticalMmPerTick;
  int facing;
  Gait gait = Gait.IDLE;

  public void set(int x, int y, int z, int verticalMmPerTick, int facing, Gait gait) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.verticalMmPerTick = verticalMmPerTick;
    this.facing = facing;
    this.gait = gait;
  }

  public void copy(Body other) {
    set(other.x, other.y, other.z, other.verticalMmPerTick, other.facing, other.gait);
  }

  public Position position() {
    return new Position(x, y, z);
  }

  public int x() {
    return x;
  }

  public int y() {
    return y;
  }

  public int z() {
    return z;
  }

  public int verticalMmPerTick() {
    return verticalMmPerTick;
  }

  public int facing() {
    return facing;
  }

  public Gait gait() {
    return gait;
  }
}
