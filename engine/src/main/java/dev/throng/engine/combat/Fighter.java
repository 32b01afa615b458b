package dev.throng.engine.combat;

import static dev.throng.engine.combat.Agenda.NEVER;

import dev.throng.engine.Actor;
import dev.throng.engine.Stored;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.rules.CharacterClass;
import dev.throng.engine.rules.Effect;
import dev.throng.engine.rules.NpcKind;
import dev.throng.engine.rules.Profile;
import dev.throng.engine.rules.Resource;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.movement.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One entity's share of combat. */
final class Fighter {
  /** An ability that is under way, and where its user stood at the start. */
  record Cast(Intent intent, long startTick, long endTick, Position place) {}

  /** A dead player's trip to a spawn point, and its count of placements before it. */
  record Homecoming(Spawn spawn, int placements, long giveUpTick) {}

  transient Actor actor;
  transient Profile profile;
  transient Side side;

  /** By resource. It keeps those that the rules no longer have, and so do the cooldowns. */
  final Map<String, Pool> pools = new LinkedHashMap<>(2);

  /** Oldest first. */
  final List<Bearing> effects = new ArrayList<>(0);

  /** Effects that the rules do not have, as they are stored. */
  final Map<String, Stored> shelvedEffects = new TreeMap<>();

  /** By ability. */
  final Map<String, Long> readyTicks = new TreeMap<>();

  long globalReadyTick;
  Power power = Power.NONE;
  boolean stunned;
  boolean rooted;
  boolean evading;
  long experience;
  @Nullable Cast cast;
  @Nullable Homecoming homecoming;

  /** While a player is dead: from when it may come back. */
  long respawnTick;

  /** When it will be out of combat. */
  long calmTick = NEVER;

  long regenTick = NEVER;

  /** Its place in the {@link Agenda}. */
  long wakeTick = NEVER;

  Fighter(Actor actor, Rulebook rules) {
    rewire(actor, rules);
  }

  void rewire(Actor owner, Rulebook rules) {
    actor = owner;
    profile =
        owner.isPlayer()
            ? rules.classes().getOrDefault(owner.kind(), CharacterClass.DEFAULT)
            : rules.npcs().getOrDefault(owner.kind(), NpcKind.DEFAULT);
    side = new Side(owner.serial(), owner.isPlayer(), owner.kind(), profile.faction());
    effects.forEach(each -> each.rule = rules.effects().getOrDefault(each.id, Effect.DEFAULT));
  }

  Pool health() {
    return Objects.requireNonNull(pools.get(Resource.HEALTH));
  }

  int points(String resource) {
    Pool pool = pools.get(resource);
    return pool == null ? 0 : pool.points;
  }

  @Nullable Bearing effect(String id) {
    for (Bearing effect : effects) {
      if (effect.id.equals(id)) {
        return effect;
      }
    }
    return null;
  }

  boolean isAlive() {
    return health().points > 0;
  }

  boolean isInCombat() {
    return calmTick != NEVER;
  }

  boolean isInvulnerable() {
    return profile instanceof NpcKind kind && kind.invulnerable();
  }

  /** Whether healing and the like can do anything to it. */
  boolean canBeHelped() {
    return isAlive() && !evading;
  }

  boolean canBeHarmed() {
    return canBeHelped() && !isInvulnerable() && !actor.isLeaving() && !actor.isDeparting();
  }

  /** Takes it out of combat, with every ability ready. */
  void calmDown() {
    calmTick = NEVER;
    globalReadyTick = 0;
    readyTicks.clear();
  }

  static @Nullable Actor actorOf(@Nullable Fighter fighter) {
    return fighter == null ? null : fighter.actor;
  }
}
