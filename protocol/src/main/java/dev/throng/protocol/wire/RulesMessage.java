package dev.throng.protocol.wire;

import dev.throng.protocol.message.Rules;
import dev.throng.protocol.movement.MovementRules;
import dev.throng.protocol.movement.MovementRules.Mode;
import dev.throng.protocol.movement.Physique;

/** {@link MovementRules} to and from the wire. */
public final class RulesMessage {
  private RulesMessage() {}

  public static Rules of(MovementRules rules) {
    return Rules.newBuilder()
        .setValidated(rules.mode() == Mode.VALIDATED)
        .setWalkPerSecond(rules.walkMmPerSecond())
        .setRunPerSecond(rules.runMmPerSecond())
        .setJumpPerTick(rules.jumpMmPerTick())
        .setGravityPerTickSquared(rules.gravityMmPerTickSquared())
        .setAllowanceTicks(rules.allowanceTicks())
        .setSwimPerSecond(rules.swimMmPerSecond())
        .setRadius(rules.physique().radiusMm())
        .setHeight(rules.physique().heightMm())
        .setStair(rules.physique().stairMm())
        .setSlopePerMille(rules.physique().slopePerMille())
        .build();
  }

  public static MovementRules read(Rules rules) throws MalformedException {
    try {
      return new MovementRules(
          rules.getValidated() ? Mode.VALIDATED : Mode.INPUT,
          rules.getWalkPerSecond(),
          rules.getRunPerSecond(),
          rules.getSwimPerSecond(),
          rules.getJumpPerTick(),
          rules.getGravityPerTickSquared(),
          rules.getAllowanceTicks(),
          new Physique(
              rules.getRadius(), rules.getHeight(), rules.getStair(), rules.getSlopePerMille()));
    } catch (IllegalArgumentException e) {
      throw new MalformedException("the movement rules are impossible: " + e.getMessage());
    }
  }
}
