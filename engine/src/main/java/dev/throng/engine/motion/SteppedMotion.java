package dev.throng.engine.motion;

import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.movement.Walker;

/**
 * Input mode: runs the client's steps, one a tick. It never guesses at a missing step, so a client
 * that is late by less than the allowance ends exactly where it predicted.
 */
public final class SteppedMotion extends PlayerMotion {
  /** A packet at 10 Hz brings three steps; more than this many waiting is lag to make up. */
  private static final int USUAL_BACKLOG = 4;

  private static final int MOST_STEPS_PER_TICK = 8;

  /** A queue that has not emptied for this long is only adding delay. */
  private static final int STANDING_TICKS = 10;

  private final StepQueue queue = new StepQueue();
  private final Allowance allowance;
  private int standingTicks;
  private int silentTicks;
  private boolean hurried;

  /** Ticks of the present flight or push for which the client has run no step. */
  private int hoverTicks;

  /** Ticks for which the next step has waited for a chunk. */
  private int starvedTicks;

  public SteppedMotion(Walker walker, Position start, int facing, long tick) {
    super(walker, start, facing);
    allowance = new Allowance(1, walker.rules().allowanceTicks(), tick);
  }

  /** Takes steps that are new, and the serial of the last. */
  public void accept(int[] steps, int lastNumber) {
    queue.add(steps, lastNumber);
  }

  /** Reads what {@link #accept} will, only to bring it into the processor's cache. */
  public int prefetch() {
    return queue.first();
  }

  /** Has the waiting steps run in the next tick, as far as the allowance goes. */
  public void hurry() {
    hurried = true;
  }

  @Override
  public void advance(long tick) {
    int allowanceTicks = walker.rules().allowanceTicks();
    if (adoptOverdue(tick) && pace.pushes()) {
      hoverTicks = allowanceTicks; // The client has had its time.
    }
    int due = stepsDue();
    hurried = false;
    int ran = 0;
    boolean starved = false;
    while (ran < due && !starved && allowance.spend(1, tick)) {
      adoptUpTo(Step.paceNumber(queue.first()));
      starved = !run(queue.first());
      if (!starved) {
        queue.drop();
        ran++;
      }
    }
    starvedTicks = starved ? starvedTicks + 1 : 0;
    if (starved ? starvedTicks > allowanceTicks : ran < due && queue.size() > MOST_STEPS_PER_TICK) {
      queue.clear(); // All at once, so the client is corrected once.
    }
    standingTicks = queue.size() == 0 || ran > 1 ? 0 : standingTicks + 1;
    silentTicks = ran > 0 ? 0 : silentTicks + 1;
    haltIfSilent(silentTicks);

    hoverTicks = body.gait().airborne() || pace.pushes() ? Math.max(0, hoverTicks + 1 - ran) : 0;
    if (hoverTicks > allowanceTicks) {
      run(Step.idle(body.facing()));
      hoverTicks--;
    }
  }

  /** A halt holds from the moment that it is ordered, whatever the client has heard. */
  private boolean run(int step) {
    Pace held = ordered.halts() ? pace.then(Pace.of(0, ordered.frozen())) : pace;
    boolean ran = walker.advance(body, step, held);
    pace = ran ? pace.afterStep() : pace;
    return ran;
  }

  private int stepsDue() {
    if (hurried) {
      return Math.min(queue.size(), MOST_STEPS_PER_TICK);
    } else if (queue.size() > USUAL_BACKLOG) {
      return Math.min(queue.size() - USUAL_BACKLOG / 2, MOST_STEPS_PER_TICK);
    }
    return Math.min(queue.size(), standingTicks >= STANDING_TICKS ? 2 : 1);
  }

  @Override
  public int ack() {
    return queue.ack();
  }
}
