package dev.throng.engine.rules;

import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What holds for every fight.
 *
 * @param globalCooldown after any ability that is not off it
 * @param timeout someone is in combat for this long after hurting or being hurt
 * @param linger someone who leaves in combat stays in the world for this long
 * @param respawnDelay the least time that a character is dead
 * @param autoRespawn whether it then returns without asking
 * @param spread damage and healing vary by up to this percentage either way
 * @param armour the attribute A for which damage is multiplied by 100 / (100 + A)
 * @param critical the attribute that is the percentage chance of a critical hit
 */
public record CombatRules(
    Duration globalCooldown,
    Duration timeout,
    Duration linger,
    Duration respawnDelay,
    boolean autoRespawn,
    @Range(min = 0, max = 100) double spread,
    @Refers(Attribute.class) @Nullable String armour,
    @Refers(Attribute.class) @Nullable String critical,
    @Range(min = 1, max = 100) double criticalMultiplier) {

  public static final CombatRules DEFAULT =
      new CombatRules(
          Duration.ofSeconds(1),
          Duration.ofSeconds(6),
          Duration.ofSeconds(10),
          Duration.ofSeconds(3),
          false,
          0,
          null,
          null,
          2);
}
