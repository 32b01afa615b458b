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

  /** Throws {@link IllegalArgumentException} if a value is out of range. */
  public static Pace decode(PaceChange change) {
    return new Pace(
        change.getSpeedPercent(),
        change.getFrozen(),
        change.getPushX(),
        change.getPushZ(),
        change.getPushSteps());
  }
}
