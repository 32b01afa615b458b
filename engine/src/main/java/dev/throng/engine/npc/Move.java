package dev.throng.engine.npc;

import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Impact;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.schema.Units;
import java.time.Duration;

/**
 * An ability, and what an NPC needs to know to use it sensibly.
 *
 * @param hostile whether it is for an enemy, and not for the NPC or a friend
 * @param reachMm how near that enemy or friend must be
 * @param staple whether it comes round so often that the NPC keeps to its range meanwhile
 * @param heals whether it gives health, at once or over time
 */
record Move(Ability ability, boolean hostile, int reachMm, boolean staple, boolean heals) {
  private static final Duration STAPLE_COOLDOWN = Duration.ofSeconds(4);

  /** Nobody walks right onto another, and combat allows this much beyond any range. */
  private static final double TOUCH_METRES = 0.5;

  static Move of(Ability ability, boolean hostile, Rulebook rules) {
    Ability.Area area = ability.area();
    boolean unaimed = ability.aim() == Ability.Aim.SELF;
    boolean personal = unaimed && area == null;
    boolean heals = heals(ability.onHit(), rules) || (personal && heals(ability.onUse(), rules));
    double reach = personal ? 0 : Math.max(ability.range(), TOUCH_METRES);
    if (area != null && unaimed) {
      reach = area.radius();
    } else if (area != null && area.shape() != Ability.Shape.CIRCLE) {
      reach = Math.min(reach, area.radius());
    }
    return new Move(
        ability,
        hostile,
        Units.millimetres(reach),
        ability.cooldown().compareTo(STAPLE_COOLDOWN) <= 0,
        heals);
  }

  String id() {
    return ability.id();
  }

  private static boolean heals(Impact impact, Rulebook rules) {
    return impact.heal() != null
        || impact.apply().stream()
            .map(rules.effects()::get)
            .anyMatch(effect -> effect != null && effect.onTick().heal() != null);
  }
}
