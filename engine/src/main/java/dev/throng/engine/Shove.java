package dev.throng.engine;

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
  private double owedMm = Double.MAX_VALUE;
  private double madeMm;

  /** What is left of an earlier push may still be on its way, so its credit is kept. */
  Shove(Pace push, @Nullable Shove earlier, long dueTick) {
    this.push = push;
    this.dueTick = dueTick;
    creditMm = (long) (stepMm() * push.pushSteps()) + SLACK_MM;
    creditMm +=
        earlier == null ? 0 : Math.min(earlier.creditMm, Pace.MAX_PUSH_MM * Pace.MAX_PUSH_STEPS);
  }

  long creditMm() {
    return creditMm;
  }

  boolean isDue(long tick) {
    return tick >= dueTick;
  }

  /** Counts a move that has been accepted. */
  void moved(Position from, Body to, Walker walker) {
    creditMm = Math.max(0, creditMm - (long) from.horizontalDistanceMm(to.position()));
    madeMm += Math.max(0, along(from, to));
    if (isShort()) {
      // The push may have reached the client just here.
      owedMm =
          Math.min(owedMm, madeMm + along(to.position(), pushed(to, push.pushSteps(), walker)));
    }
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

  private double along(Position from, Body to) {
    double dx = to.x() - from.x();
    double dz = to.z() - from.z();
    return (dx * push.pushXMm() + dz * push.pushZMm()) / stepMm();
  }

  private double stepMm() {
    return Math.max(1, StrictMath.hypot(push.pushXMm(), push.pushZMm()));
  }
}
