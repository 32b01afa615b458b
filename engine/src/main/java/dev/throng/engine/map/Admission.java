package dev.throng.engine.map;

import dev.throng.engine.rules.Condition;
import java.time.Duration;

/**
 * Who may travel to a map, and between its layers.
 *
 * @param refusal what someone is told who does not meet the condition
 * @param switchCooldown from one change of layer to the next
 */
public record Admission(Condition requires, String refusal, Duration switchCooldown) {
  public static final Admission OPEN =
      new Admission(Condition.DEFAULT, "You may not go there yet.", Duration.ofSeconds(30));
}
