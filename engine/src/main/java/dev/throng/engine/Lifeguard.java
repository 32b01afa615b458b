package dev.throng.engine;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.movement.Survey;
import dev.throng.protocol.movement.Walker;
import java.util.List;

/**
 * Frees whoever has fallen where no step leads out: a crevice, a pit with steep sides, or water
 * that cannot be swum. They go back to where they last stood firmly.
 */
final class Lifeguard {
  /** Each actor is looked at this often, and is freed at the second look that finds it stuck. */
  private static final int ROUND_TICKS = 2 * TICKS_PER_SECOND;

  private static final int HEADINGS = 16;
  private static final int TRIAL_STEPS = TICKS_PER_SECOND;

  /** Whoever can get this far is on a long slope or in a gully, and can find the way out. */
  private static final int FREE_MM = 3_000;

  private final Walker walker;
  private final Arrivals arrivals;
  private final Body trial = new Body();

  Lifeguard(Walker walker, Arrivals arrivals) {
    this.walker = walker;
    this.arrivals = arrivals;
  }

  void watch(Actor actor, long now, List<Output> outputs) {
    Body body = actor.body();
    // Someone who keeps jumping is looked at on landing.
    if (now < actor.watchAtTick || body.gait().airborne()) {
      return;
    }
    actor.watchAtTick = now + ROUND_TICKS - (now + actor.id()) % (ROUND_TICKS / 4);
    if (!walker.survey(body.x(), body.y(), body.z()).isKnown()) {
      return;
    }
    boolean firm = standsFirmly(body);
    if (firm) {
      actor.lastFirm = body.position();
    }
    boolean stuck = !firm && !canLeave(body);
    if (stuck && actor.seemedStuck) {
      arrivals.add(new Input.Rescue(actor.id()), now);
      outputs.add(new Output.Rescued(actor.id(), body.position()));
    }
    actor.seemedStuck = stuck && !actor.seemedStuck;
  }

  private boolean standsFirmly(Body body) {
    Survey here = walker.survey(body.x(), body.y(), body.z());
    return here.hasRoom(body.y())
        && !here.isSteep()
        && (walker.rules().swims() || !here.isAfloat())
        && !walker.touchesWall(body.x(), body.y(), body.z());
  }

  private boolean canLeave(Body body) {
    Position start = body.position();
    // A slow game gets as many more steps as it needs to cover the distance.
    int steps =
        TRIAL_STEPS * Math.clamp(Math.ceilDiv(5_000, walker.rules().runMmPerSecond()), 1, 5);
    for (int heading = 0; heading < HEADINGS; heading++) {
      // Off the axes: a crevice that only one exact heading leaves is still a trap.
      double angle = StrictMath.TAU * (heading + 0.4) / HEADINGS;
      int pushX = (int) (Step.FULL_PUSH * StrictMath.sin(angle));
      int pushZ = (int) (Step.FULL_PUSH * StrictMath.cos(angle));
      trial.copy(body);
      for (int i = 0; i < steps; i++) {
        if (!walker.advance(trial, Step.of(pushX, pushZ, 0, true, heading % 2 == 1))
            || start.horizontalDistanceMm(trial.position()) > FREE_MM
            || (!trial.gait().airborne() && standsFirmly(trial))) {
          return true;
        }
      }
    }
    return false;
  }
}
