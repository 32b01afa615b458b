package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import dev.throng.engine.schema.Required;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A state that someone is in for a while. Applying it again adds a stack and restarts its time.
 *
 * @param duration null if it lasts until it is removed
 * @param onTick what it does every {@code period}, for each stack
 * @param attributes what each stack adds
 * @param speed a percentage of the usual speed
 * @param shield damage that it takes in its bearer's place; it ends when that is spent
 * @param look a word that everyone who sees its bearer is told, such as "horse"
 */
public record Effect(
    @Key String id,
    @Required String name,
    boolean harmful,
    @Nullable Duration duration,
    @Range(min = 1, max = 1_000) int maxStacks,
    Duration period,
    Impact onTick,
    @Refers(Attribute.class) Map<String, Double> attributes,
    @Range(min = 1, max = 500) int speed,
    boolean stun,
    boolean root,
    boolean stealth,
    @Nullable Amount shield,
    boolean endsOnDamage,
    boolean endsOnAttack,
    boolean survivesDeath,
    @Nullable String look) {

  public static final Effect DEFAULT =
      new Effect(
          "",
          "Unnamed",
          false,
          null,
          1,
          Duration.ofSeconds(1),
          Impact.DEFAULT,
          Map.of(),
          100,
          false,
          false,
          false,
          null,
          false,
          false,
          false,
          null);
}
