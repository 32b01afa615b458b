package dev.throng.engine;

import static dev.throng.protocol.movement.MovementRules.MAX_FALL_MM_PER_TICK;
import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Report;
import dev.throng.protocol.movement.WalkMap;

/** Validated mode: takes the client's word for where it is, wherever that could be true. */
final class ReportedMotion extends Motion {
  /** A client's own physics may sink into the floor, or overshoot a jump, by this much. */
  private static final int TOLERANCE_MM = 50;

  private static final int WALL_PROBE_MM = 250;

  /** In thirtieths of a millimetre, so that a tick earns a whole number. */
  private final Allowance distance;

  private final int jumpTicks;
  private final int jumpHeightMm;
  private int ack;
  private long reportedAtTick;

  // The highest that the body could be: it waits at the top of a jump from the last floor for as
  // long as a report may be late, and then falls.
  private int ceilingMm;
  private int ticksAloft;

  ReportedMotion(MovementRules rules, WalkMap map, Position start, int facing, long tick) {
    super(rules, map, start, facing);
    distance = new Allowance(rules.runMmPerSecond(), rules.allowanceTicks(), tick);
    jumpTicks = Math.ceilDiv(rules.jumpMmPerTick(), rules.gravityMmPerTickSquared());
    jumpHeightMm = rules.jumpMmPerTick() * (jumpTicks + 1) / 2;
    reportedAtTick = tick;
    touchDown(start.y());
  }

  void accept(Report report, long tick) {
    ack = report.number();
    if (report.correction() != correction()) {
      return; // Sent before the client heard that it was overruled.
    }
    Position to = report.position();
    int floor = map.floorAt(to.x(), to.y(), to.z());
    double lengthMm = body.position().horizontalDistanceMm(to);
    if (floor == WalkMap.SOLID
        || to.y() < floor - TOLERANCE_MM
        || to.y() > Math.max(ceilingMm, floor + jumpHeightMm) + TOLERANCE_MM
        || !distance.spend((long) (lengthMm * TICKS_PER_SECOND), tick)
        || !isClear(to, lengthMm)) {
      overrule();
      return;
    }
    body.set(to.x(), Math.max(to.y(), floor), to.z(), 0, report.facing(), report.gait());
    reportedAtTick = tick;
    noteFooting(floor);
  }

  @Override
  void advance(long tick) {
    int floor = map.floorAt(body.x(), body.y(), body.z());
    noteFooting(floor);
    int fallingTicks = ++ticksAloft - jumpTicks - rules.allowanceTicks();
    if (fallingTicks > 0) {
      ceilingMm -= Math.min(fallingTicks * rules.gravityMmPerTickSquared(), MAX_FALL_MM_PER_TICK);
    }
    long silentTicks = tick - reportedAtTick;
    boolean abandoned = body.gait().airborne() && silentTicks > rules.allowanceTicks();
    if (abandoned || body.y() > ceilingMm + TOLERANCE_MM) {
      place(new Position(body.x(), floor, body.z()));
      touchDown(floor);
    }
    haltIfSilent(silentTicks);
  }

  /** Reports may miss the instant of a landing, so the lower half of a jump counts as one. */
  private void noteFooting(int floor) {
    if (body.y() - floor <= jumpHeightMm / 2 + TOLERANCE_MM) {
      touchDown(floor);
    }
  }

  private void touchDown(int floor) {
    ceilingMm = floor + jumpHeightMm;
    ticksAloft = 0;
  }

  private boolean isClear(Position to, double lengthMm) {
    int highest = Math.max(body.y(), to.y());
    int probes = (int) (lengthMm / WALL_PROBE_MM);
    for (long i = 1; i <= probes; i++) {
      int x = (int) (body.x() + (to.x() - body.x()) * i / (probes + 1));
      int z = (int) (body.z() + (to.z() - body.z()) * i / (probes + 1));
      if (map.floorAt(x, highest, z) > highest + Body.STAIR_MM) {
        return false;
      }
    }
    return true;
  }

  @Override
  int ack() {
    return ack;
  }
}
