package dev.throng.engine.motion;

import dev.throng.protocol.movement.Body;
import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.movement.Walker;
import org.jspecify.annotations.Nullable;

/**
 * A push in validated mode, which the client carries out itself. The client is given the distance,
 * and has to show at least half of it by a deadline, unless something could have been in the way.
 */
final class Shove {
  /** A client that falls short by less than this is left alone. */
  private static final int SLACK_MM = 300;

  private final Pace push;
  private final long dueTick;
  private long creditMm;

  /** What is left of earlier pushes, which may still be on their way, and go any way. */
  private long carriedMm;

  private double owedMm = Double.MAX_VALUE;
  private double madeMm;

  Shove(Pace push, @Nullable Shove earlier, long dueTick) {
    this.push = push;
    this.dueTick = dueTick;
    creditMm = (long) (stepMm() * push.pushSteps()) + SLACK_MM;
    long leftMm = earlier == null ? 0 : earlier.creditMm + earlier.carriedMm;
    carriedMm = Math.min(leftMm, Pace.MAX_PUSH_MM * Pace.MAX_PUSH_STEPS);
  }

  /** How much of a move could be the doing of a push. */
  long creditMm(Position from, Position to) {
    return carriedMm + (opposes(from, to) ? 0 : creditMm);
  }

  boolean isDue(long tick) {
    return tick >= dueTick;
  }

  /** Counts a move that has been accepted. */
  void moved(Position from, Body to, Walker walker) {
    Position end = to.position();
    long lengthMm = (long) from.horizontalDistanceMm(end);
    long spentMm = opposes(from, end) ? 0 : Math.min(creditMm, lengthMm);
    creditMm -= spentMm;
    carriedMm = Math.max(0, carriedMm - (lengthMm - spentMm));
    if (isShort()) {
      // A push is made in one go, so going back undoes it; but not what came before it began.
      madeMm = Math.max(0, madeMm + along(from, end));
    }
    if (isShort()) {
      // The push may have reached the client just here.
      Position furthest = pushed(to, push.pushSteps(), walker).position();
      owedMm = Math.min(owedMm, madeMm + along(end, furthest));
    }
  }

  /** The client may still make the rest of the push, but need not. */
  void forgive() {
    owedMm = 0;
  }

  boolean isShort() {
    return madeMm < owedMm / 2 - SLACK_MM;
  }

  /** Where the rest of the push takes a body. */
  Body finish(Body body, Walker walker) {
    return pushed(body, (int) ((owedMm - madeMm) / stepMm()), walker);
  }

  private Body pushed(Body from, int steps, Walker walker) {
    var body = new Body();
    body.copy(from);
    for (int i = 0; i < Math.min(steps, push.pushSteps()); i++) {
      walker.advance(body, Step.idle(body.facing()), push);
    }
    return body;
  }

  /** A wall can turn a push aside by a right angle, and rounding by a little more. */
  private boolean opposes(Position from, Position to) {
    return along(from, to) < -from.horizontalDistanceMm(to) / 4;
  }

  private double along(Position from, Position to) {
    double dx = to.x() - from.x();
    double dz = to.z() - from.z();
    return (dx * push.pushXMm() + dz * push.pushZMm()) / stepMm();
  }

  private double stepMm() {
    return Math.max(1, StrictMath.hypot(push.pushXMm(), push.pushZMm()));
  }
}
