package dev.throng.protocol.movement;

import static dev.throng.protocol.movement.MovementRules.MAX_FALL_MM_PER_TICK;
import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

/** A character's place and motion, and the one step that moves it on server and client alike. */
public final class Body {
  /** The highest ledge that is walked up or down without a jump or a fall. */
  public static final int STAIR_MM = 500;

  private int x;
  private int y;
  private int z;
  private int verticalMmPerTick;
  private int facing;
  private Gait gait = Gait.IDLE;

  public void set(int x, int y, int z, int verticalMmPerTick, int facing, Gait gait) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.verticalMmPerTick = verticalMmPerTick;
    this.facing = facing;
    this.gait = gait;
  }

  /** Runs one {@link Step}. */
  public void advance(int step, MovementRules rules, WalkMap map) {
    facing = Step.facing(step);
    boolean moved = walk(step, rules, map);
    if (rise(step, rules, map)) {
      gait = verticalMmPerTick > 0 ? Gait.JUMP : Gait.FALL;
    } else if (moved) {
      gait = Step.runs(step) ? Gait.RUN : Gait.WALK;
    } else {
      gait = Gait.IDLE;
    }
  }

  /** Moves along X and Z, sliding along whatever is in the way, and says whether it moved. */
  private boolean walk(int step, MovementRules rules, WalkMap map) {
    int pushX = Step.pushX(step);
    int pushZ = Step.pushZ(step);
    // Rounding the length up and the stride toward zero keeps every heading within the speed.
    int length = (int) Math.ceil(Math.sqrt(pushX * pushX + pushZ * pushZ));
    int divisor = Math.max(length, Step.FULL_PUSH) * TICKS_PER_SECOND;
    int speed = Step.runs(step) ? rules.runMmPerSecond() : rules.walkMmPerSecond();
    int dx = speed * pushX / divisor;
    int dz = speed * pushZ / divisor;
    return shift(dx, dz, map) || shift(dx, 0, map) || shift(0, dz, map);
  }

  private boolean shift(int dx, int dz, WalkMap map) {
    if ((dx == 0 && dz == 0) || map.floorAt(x + dx, y, z + dz) > y + STAIR_MM) {
      return false;
    }
    x += dx;
    z += dz;
    return true;
  }

  /** Moves along Y, and says whether the body ends in the air. */
  private boolean rise(int step, MovementRules rules, WalkMap map) {
    int floor = map.floorAt(x, y, z);
    if (floor == WalkMap.SOLID) {
      floor = y;
    }
    if (!gait.airborne()) {
      if (y - floor > STAIR_MM) {
        verticalMmPerTick = 0;
      } else {
        y = floor;
        verticalMmPerTick = Step.jumps(step) ? rules.jumpMmPerTick() : 0;
      }
    }
    y = Math.min(y + verticalMmPerTick, Position.VERTICAL_LIMIT_MM);
    if (y <= floor) {
      y = floor;
      verticalMmPerTick = 0;
      return false;
    }
    verticalMmPerTick =
        Math.max(verticalMmPerTick - rules.gravityMmPerTickSquared(), -MAX_FALL_MM_PER_TICK);
    return true;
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
