package dev.throng.engine.combat;

import static dev.throng.engine.combat.Agenda.NEVER;

import dev.throng.engine.rules.Amount;
import dev.throng.engine.rules.Effect;
import dev.throng.engine.rules.Impact;
import dev.throng.engine.schema.Units;
import java.time.Duration;

/** An effect that someone has. */
final class Bearing {
  final String id;
  transient Effect rule;
  int stacks;
  long endTick = NEVER;

  /** When its {@code onTick} is next due. */
  long pulseTick = NEVER;

  int shield;

  /** The serial of whoever gave the latest stack, or 0; and how strong they were then. */
  long source;

  Power power = Power.NONE;

  Bearing(Effect rule) {
    id = rule.id();
    this.rule = rule;
  }

  /** Cuts it down to what its rule allows, and starts the times that it lacks. */
  void fit(long now) {
    stacks = Math.clamp(stacks, 1, rule.maxStacks());
    shield = Math.min(shield, fullShield());
    Duration duration = rule.duration();
    if (duration != null) {
      endTick = Math.min(endTick, now + Math.max(1, Units.ticks(duration)));
    }
    pulseTick =
        rule.onTick().equals(Impact.DEFAULT) ? NEVER : Math.min(pulseTick, now + periodTicks());
  }

  int periodTicks() {
    return Math.max(1, Units.ticks(rule.period()));
  }

  int fullShield() {
    Amount each = rule.shield();
    return each == null ? 0 : Power.points(power.workOut(each) * stacks);
  }
}
