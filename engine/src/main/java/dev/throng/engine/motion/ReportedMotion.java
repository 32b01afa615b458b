package dev.throng.engine.motion;

import static dev.throng.protocol.movement.MovementRules.MAX_FALL_MM_PER_TICK;
import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Report;
import dev.throng.protocol.movement.Survey;
import dev.throng.protocol.movement.Walker;
import org.jspecify.annotations.Nullable;

/** Validated mode: takes the client's word for where it is, wherever that could be true. */
public final class ReportedMotion extends PlayerMotion {
  /** In thirtieths of a millimetre, so that a tick earns a whole number. */
  private final Allowance distance;

  private transient Reach reach;
  private int ack;
  private @Nullable Shove shove;

  /** A report that waits for the chunk that it is in. */
  private @Nullable Report held;

  private long heldSinceTick;

  private long reportedAtTick;

  // The highest that the body could be: it waits at the top of a jump from the last floor for as
  // long as a report may be late, and then falls.
  private int highestMm;
  private int ticksAloft;

  public ReportedMotion(Walker walker, Reach reach, Position start, int facing, long tick) {
    super(walker, start, facing);
    this.reach = reach;
    MovementRules rules = walker.rules();
    distance = new Allowance(rules.runMmPerSecond(), rules.allowanceTicks(), tick);
    reportedAtTick = tick;
    highestMm = start.y();
  }

  public void accept(Report report, long tick) {
    MovementRules rules = walker.rules();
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
    if (!couldGo(from, to, tick)) {
      // To overrule a halted runner's last steps would cut its push short. The push's end will do.
      if (!ordered.halts() || shove == null || !shove.isShort()) {
        overrule();
      }
      return;
    }
    if (fallingTicks() <= 0) {
      highestMm = reach.highestMm();
    }
    int facing = ordered.frozen() ? body.facing() : report.facing();
    Gait gait = report.gait() == Gait.DEAD ? Gait.IDLE : report.gait();
    body.set(to.x(), Math.max(to.y(), reach.floorMm()), to.z(), 0, facing, gait);
    reportedAtTick = tick;
    if (shove != null) {
      shove.moved(from, body, walker);
    }
    noteFooting();
  }

  @Override
  public void order(Pace change, long tick) {
    super.order(change, tick);
    earnAtFastestPace(tick);
    if (change.pushes()) {
      shove = new Shove(change, shove, tick + change.pushSteps() + walker.rules().allowanceTicks());
      shove.moved(body.position(), body, walker);
    }
  }

  @Override
  public void rewire(Walker newWalker, Reach newReach) {
    super.rewire(newWalker, newReach);
    reach = newReach;
  }

  private boolean couldGo(Position from, Position to, long tick) {
    double lengthMm = from.horizontalDistanceMm(to);
    long pushedMm = shove == null ? 0 : shove.creditMm(from, to);
    if (ordered.halts() && (lengthMm > pushedMm || (shove == null && leavesFloor(from, to)))) {
      return false;
    }
    // Reports bunch up on the way, so a few ticks more are allowed for.
    long ticks = Math.min(tick - reportedAtTick + 3, walker.rules().allowanceTicks());
    int longestMm = (int) (pushedMm + ticks * fastestMmPerSecond() / TICKS_PER_SECOND);
    return distance.spend((long) (Math.max(0, lengthMm - pushedMm) * TICKS_PER_SECOND), tick)
        && reach.allows(from, to, highestMm, longestMm);
  }

  private boolean leavesFloor(Position from, Position to) {
    int floor = walker.survey(from.x(), from.y(), from.z()).floor();
    return from.y() <= floor + Reach.TOLERANCE_MM && to.y() > floor + Reach.TOLERANCE_MM;
  }

  private int fastestMmPerSecond() {
    return fastestPace().scale(walker.rules().runMmPerSecond());
  }

  /** The halted keep their allowance, which they cannot spend, for the jitter when they go on. */
  private void earnAtFastestPace(long tick) {
    if (!fastestPace().halts()) {
      distance.earnFromNow(fastestMmPerSecond(), tick);
    }
  }

  private void followOrders(long tick) {
    if (adoptOverdue(tick)) {
      earnAtFastestPace(tick);
    }
    if (shove != null && shove.isDue(tick)) {
      if (shove.isShort()) {
        Body end = shove.finish(body, walker);
        int floor = walker.survey(end.x(), end.y(), end.z()).floor();
        correct(
            new Position(end.x(), floor == Survey.NO_FLOOR ? end.y() : floor, end.z()),
            body.facing());
      }
      shove = null;
    }
  }

  @Override
  public void advance(long tick) {
    if (held != null) {
      accept(held, tick);
    }
    followOrders(tick);
    MovementRules rules = walker.rules();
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
      correct(new Position(body.x(), floor, body.z()), body.facing());
    }
    haltIfSilent(silentTicks);
  }

  @Override
  public void place(Position to, int facing) {
    correct(to, facing);
    if (shove != null) {
      shove.forgive();
    }
  }

  /** Unlike a teleport, this lets nobody off a push. */
  private void correct(Position to, int facing) {
    super.place(to, facing);
    highestMm = to.y();
    ticksAloft = 0;
  }

  private int fallingTicks() {
    return ticksAloft - reach.jumpTicks - walker.rules().allowanceTicks();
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
  public int ack() {
    return ack;
  }
}
