package dev.throng.protocol.wire;

import dev.throng.protocol.message.PaceChange;
import dev.throng.protocol.movement.Pace;

/** A change of {@link Pace} as a message. */
public final class PaceMessage {
  private PaceMessage() {}

  public static PaceChange encode(int number, Pace pace) {
    return PaceChange.newBuilder()
        .setNumber(number)
        .setSpeedPercent(pace.speedPercent())
        .setFrozen(pace.frozen())
        .setPushX(pace.pushXMm())
        .setPushZ(pace.pushZMm())
        .setPushSteps(pace.pushSteps())
        .build();
  }

  /** A value that is out of range reads as the nearest that is not. */
  public static Pace decode(PaceChange change) {
    return new Pace(
        Math.clamp(change.getSpeedPercent(), 0, Pace.MAX_PERCENT),
        change.getFrozen(),
        Math.clamp(change.getPushX(), -Pace.MAX_PUSH_MM, Pace.MAX_PUSH_MM),
        Math.clamp(change.getPushZ(), -Pace.MAX_PUSH_MM, Pace.MAX_PUSH_MM),
        Math.clamp(change.getPushSteps(), 0, Pace.MAX_PUSH_STEPS));
  }
}
