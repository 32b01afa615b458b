package dev.throng.engine.motion;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Walker;

/** What moves a body: a player's input in one of a game's two modes, or an NPC's will. */
public abstract sealed class Motion permits PlayerMotion, DrivenMotion {
  final Body body = new Body();
  transient Walker walker;

  /** The latest that the game has asked for. */
  Pace ordered = Pace.USUAL;

  /** What holds for the next step. A player's follows the order once its client has heard. */
  Pace pace = Pace.USUAL;

  Motion(Walker walker, Position start, int facing) {
    this.walker = walker;
    body.set(start.x(), start.y(), start.z(), 0, facing, Gait.IDLE);
  }

  public final Body body() {
    return body;
  }

  public final Pace ordered() {
    return ordered;
  }

  /** Runs once a tick, after the tick's inputs. */
  public abstract void advance(long tick);

  public abstract void order(Pace change, long tick);

  /** Follows a restore. */
  public void rewire(Walker newWalker, Reach reach) {
    walker = newWalker;
  }

  /** Stands the body on a floor. */
  public void place(Position to, int facing) {
    body.set(to.x(), to.y(), to.z(), 0, facing, Gait.IDLE);
  }

  final void stand() {
    if (!body.gait().airborne()) {
      body.set(body.x(), body.y(), body.z(), 0, body.facing(), Gait.IDLE);
    }
  }
}
