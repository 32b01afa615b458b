package dev.throng.engine.combat;

import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.map.Population;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Amount;
import dev.throng.engine.rules.Effect;
import dev.throng.engine.rules.Faction;
import dev.throng.engine.rules.Impact;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Says who is whose friend or enemy, by their factions, their parties and the map's rule for
 * players.
 */
final class Sides {
  private final Stage stage;
  private final Map<String, Set<String>> friends = new HashMap<>();
  private final Map<String, Set<String>> enemies = new HashMap<>();

  Sides(Stage stage) {
    this.stage = stage;
  }

  void rewire() {
    friends.clear();
    enemies.clear();
    for (Faction faction : stage.rules().factions().values()) {
      link(friends, faction.id(), faction.id());
      faction.friends().forEach(other -> link(friends, faction.id(), other));
      faction.enemies().forEach(other -> link(enemies, faction.id(), other));
    }
  }

  Population.Pvp pvp() {
    return stage.game().map().population().pvp();
  }

  boolean areFriendly(@Nullable String faction, @Nullable String other) {
    return isLinked(friends, faction, other);
  }

  boolean areHostile(@Nullable String faction, @Nullable String other) {
    return isLinked(enemies, faction, other) && !areFriendly(faction, other);
  }

  boolean hasEnemies(@Nullable String faction) {
    return faction != null && enemies.containsKey(faction);
  }

  boolean areFriends(Side one, Side other) {
    if (one.serial() == other.serial() || areFriendly(one.faction(), other.faction())) {
      return true;
    }
    if (one.player() && other.player()) {
      return (pvp() != Population.Pvp.EVERYONE && !areHostile(one.faction(), other.faction()))
          || areInOneParty(one, other);
    }
    return !one.player() && !other.player() && one.kind().equals(other.kind());
  }

  boolean mayAttack(Side attacker, Fighter target) {
    Side other = target.side;
    if (attacker.serial() == other.serial() || target.isInvulnerable()) {
      return false;
    }
    if (!attacker.player() || !other.player()) {
      return !areFriends(attacker, other);
    }
    return switch (pvp()) {
      case NONE -> false;
      case FACTIONS ->
          areHostile(attacker.faction(), other.faction()) && !areInOneParty(attacker, other);
      case EVERYONE -> !areInOneParty(attacker, other);
    };
  }

  /** Whether an ability is for the likes of someone, wherever they are. */
  boolean affects(Ability ability, Side user, Fighter other) {
    return switch (ability.affects()) {
      case ENEMIES -> mayAttack(user, other);
      case FRIENDS -> areFriends(user, other.side);
      case EVERYONE -> !isAttack(ability) || !isSpared(user, other);
    };
  }

  /** Whether those whom it reaches take it as an attack. */
  boolean isAttack(Ability ability) {
    if (ability.aim() == Ability.Aim.SELF && ability.area() == null) {
      return false;
    }
    return switch (ability.affects()) {
      case ENEMIES -> true;
      case FRIENDS -> false;
      case EVERYONE -> harms(ability.onHit());
    };
  }

  boolean harms(Impact impact) {
    Map<String, Effect> effects = stage.rules().effects();
    return impact.damage() != null
        || impact.interrupt()
        || impact.taunt()
        || impact.knockback() != 0
        || impact.restore().values().stream().anyMatch(Sides::mayDrain)
        || impact.apply().stream()
            .anyMatch(id -> effects.getOrDefault(id, Effect.DEFAULT).harmful());
  }

  /** No ability gets round the map's rule for players. */
  private boolean isSpared(Side user, Fighter other) {
    boolean twoPlayers =
        user.player() && other.side.player() && user.serial() != other.side.serial();
    return other.isInvulnerable() || (twoPlayers && !mayAttack(user, other));
  }

  private boolean areInOneParty(Side one, Side other) {
    Actor player = stage.find(one.serial());
    Actor fellow = stage.find(other.serial());
    return player != null && fellow != null && player.isInPartyWith(fellow);
  }

  private static boolean mayDrain(Amount amount) {
    return amount.base() < 0
        || amount.perLevel() < 0
        || amount.per().values().stream().anyMatch(share -> share < 0);
  }

  private static void link(Map<String, Set<String>> links, String one, String other) {
    links.computeIfAbsent(one, _ -> new HashSet<>()).add(other);
    links.computeIfAbsent(other, _ -> new HashSet<>()).add(one);
  }

  private static boolean isLinked(
      Map<String, Set<String>> links, @Nullable String one, @Nullable String other) {
    return one != null && other != null && links.getOrDefault(one, Set.of()).contains(other);
  }
}
