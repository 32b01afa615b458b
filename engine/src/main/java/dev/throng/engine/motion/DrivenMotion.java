package dev.throng.engine.motion;

import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.movement.Walker;

/** An NPC's body, which takes a step only when it is driven, pushed or falling. */
public final class DrivenMotion extends Motion {
  private boolean driven;
  private int wishXMm;
  private int wishZMm;
  private int step;

  public DrivenMotion(Walker walker, Position start, int facing) {
    super(walker, start, facing);
  }

  public void drive(int xMm, int zMm, int facing, boolean run) {
    driven = true;
    wishXMm = xMm;
    wishZMm = zMm;
    step = Step.of(0, 0, facing, run, false);
  }

  @Override
  public void order(Pace change, long tick) {
    ordered = change;
    pace = pace.then(change);
  }

  @Override
  public void place(Position to, int facing) {
    super.place(to, facing);
    pace = Pace.of(pace.speedPercent(), pace.frozen());
  }

  @Override
  public void advance(long tick) {
    if (pace.pushes() || (!driven && body.gait().airborne())) {
      walker.advance(body, Step.idle(body.facing()), pace);
      pace = pace.afterStep();
    } else if (!driven
        || !walker.advance(body, step, pace.withPush(paced(wishXMm), paced(wishZMm), 1))) {
      stand();
    }
    driven = false;
  }

  private int paced(int mm) {
    return Math.clamp((long) mm * pace.speedPercent() / 100, -Pace.MAX_PUSH_MM, Pace.MAX_PUSH_MM);
  }
}
