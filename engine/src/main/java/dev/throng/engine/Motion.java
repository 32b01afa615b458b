package dev.throng.engine;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Walker;

/** How a player's input moves its body: one subclass for each of a game's two modes. */
abstract sealed class Motion permits SteppedMotion, ReportedMotion {
  /** Without input for this long, a body stops walking on the spot. */
  private static final int HALT_AFTER_TICKS = 10;

  final Body body = new Body();
  final MovementRules rules;
  final Walker walker;
  private int correction;

  Motion(Walker walker, Position start, int facing) {
    this.walker = walker;
    rules = walker.rules();
    body.set(start.x(), start.y(), start.z(), 0, facing, Gait.IDLE);
  }

  /** Runs once a tick, after the tick's inputs. */
  abstract void advance(long tick);

  /** The number of the last step or report that has been dealt with. */
  abstract int ack();

  /** How often the client has been overruled, modulo 256. */
  final int correction() {
    return correction;
  }

  /** Stands the body on a floor, whatever the client thinks. */
  void place(Position to, int facing) {
    body.set(to.x(), to.y(), to.z(), 0, facing, Gait.IDLE);
    overrule();
  }

  final void overrule() {
    correction = (correction + 1) & 0xFF;
  }

  final void haltIfSilent(long silentTicks) {
    if (silentTicks >= HALT_AFTER_TICKS && !body.gait().airborne()) {
      body.set(body.x(), body.y(), body.z(), 0, body.facing(), Gait.IDLE);
    }
  }
}
