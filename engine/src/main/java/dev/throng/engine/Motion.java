package dev.throng.engine;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.WalkMap;

/** How a player's input moves its body: one subclass for each of a game's two modes. */
abstract sealed class Motion permits SteppedMotion, ReportedMotion {
  /** Without input for this long, a body stops walking on the spot. */
  private static final int HALT_AFTER_TICKS = 10;

  final Body body = new Body();
  final MovementRules rules;
  final WalkMap map;
  private int correction;

  Motion(MovementRules rules, WalkMap map, Position start, int facing) {
    this.rules = rules;
    this.map = map;
    body.set(start.x(), start.y(), start.z(), 0, facing, Gait.IDLE);
  }

  static Motion of(Game game, Position start, int facing, long tick) {
    return switch (game.movement().mode()) {
      case INPUT -> new SteppedMotion(game.movement(), game.ground(), start, facing, tick);
      case VALIDATED -> new ReportedMotion(game.movement(), game.ground(), start, facing, tick);
    };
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
  final void place(Position to) {
    body.set(to.x(), to.y(), to.z(), 0, body.facing(), Gait.IDLE);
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
