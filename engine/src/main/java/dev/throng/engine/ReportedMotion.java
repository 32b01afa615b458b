package dev.throng.engine;

import static dev.throng.protocol.movement.MovementRules.MAX_FALL_MM_PER_TICK;
import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Report;
import dev.throng.protocol.movement.Survey;
import dev.throng.protocol.movement.Walker;
import org.jspecify.annotations.Nullable;

/** Validated mode: takes the client's word for where it is, wherever that could be true. */
final class ReportedMotion extends Motion {
  /** In thirtieths of a millimetre, so that a tick earns a whole number. */
  private final Allowance distance;

  private final Reach reach;
  private int ack;

  /** A report that waits for the chunk that it is in. */
  private @Nullable Report held;

  private long heldSinceTick;

  private long reportedAtTick;

  // The highest that the body could be: it waits at the top of a jump from the last floor for as
  // long as a report may be late, and then falls.
  private int highestMm;
  private int ticksAloft;

  ReportedMotion(Walker walker, Reach reach, Position start, int facing, long tick) {
    super(walker, start, facing);
    this.reach = reach;
    distance = new Allowance(rules.runMmPerSecond(), rules.allowanceTicks(), tick);
    reportedAtTick = tick;
    highestMm = start.y();
  }

  void accept(Report report, long tick) {
    Position to = report.position();
    heldSinceTick = held == null ? tick : heldSinceTick;
    boolean waits =
        !walker.survey(to.x(), 0, to.z()).isKnown()
            && tick - heldSinceTick < rules.allowanceTicks();
    held = waits ? report : null;
    if (waits) {
      return;
    }
    ack = report.number();
    if (report.correction() != correction()) {
      return; // Sent before the client heard that it was overruled.
    }
    Position from = body.position();
    // Reports bunch up on the way, so a few ticks more are allowed for.
    long ticks = Math.min(tick - reportedAtTick + 3, rules.allowanceTicks());
    int longestMm = (int) (ticks * rules.runMmPerSecond() / TICKS_PER_SECOND);
    if (!distance.spend((long) (from.horizontalDistanceMm(to) * TICKS_PER_SECOND), tick)
        || !reach.allows(from, to, highestMm, longestMm)) {
      overrule();
      return;
    }
    if (fallingTicks() <= 0) {
      highestMm = reach.highestMm();
    }
    body.set(to.x(), Math.max(to.y(), reach.floorMm()), to.z(), 0, report.facing(), report.gait());
    reportedAtTick = tick;
    noteFooting();
  }

  @Override
  void advance(long tick) {
    if (held != null) {
      accept(held, tick);
    }
    int floor = noteFooting();
    ticksAloft++;
    int fallingTicks = fallingTicks();
    if (fallingTicks > 0) {
      highestMm -= fallingTicks == 1 ? Reach.UNSEEN_RISE_MM : 0; // Or it would buy time.

      highestMm -= Math.min(fallingTicks * rules.gravityMmPerTickSquared(), MAX_FALL_MM_PER_TICK);
    }
    long silentTicks = tick - reportedAtTick;
    boolean abandoned = body.gait().airborne() && silentTicks > rules.allowanceTicks();
    if (abandoned || body.y() > highestMm + Reach.TOLERANCE_MM) {
      place(new Position(body.x(), floor, body.z()), body.facing());
    }
    haltIfSilent(silentTicks);
  }

  @Override
  void place(Position to, int facing) {
    super.place(to, facing);
    highestMm = to.y();
    ticksAloft = 0;
  }

  private int fallingTicks() {
    return ticksAloft - reach.jumpTicks - rules.allowanceTicks();
  }

  /** Gives the floor. Reports may miss a landing, so the lower half of a jump counts as one. */
  private int noteFooting() {
    Survey here = walker.survey(body.x(), body.y(), body.z());
    int floor = here.floor() == Survey.NO_FLOOR ? body.y() : here.floor();
    if (body.y() - floor <= reach.jumpHeightMm / 2 + Reach.TOLERANCE_MM) {
      // Nobody jumps from a steep floor, so it earns no height.
      int jumpedMm = reach.topOfJump(floor);
      highestMm = here.isSteep() ? Math.clamp(highestMm, floor, jumpedMm) : jumpedMm;
      ticksAloft = 0;
    }
    return floor;
  }

  @Override
  int ack() {
    return ack;
  }
}
