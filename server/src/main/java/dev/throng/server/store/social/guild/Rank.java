package dev.throng.server.store.social.guild;

import dev.throng.engine.rules.GuildRules;
import dev.throng.engine.rules.GuildRules.Permission;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/**
 * One of a guild's ranks.
 *
 * @param id 0 until it is stored
 * @param place 0 for the leader's, and more for each that is lower
 */
public record Rank(
    int id,
    int place,
    String name,
    Set<Permission> permissions,
    long itemsADay,
    Map<String, Long> moneyADay) {
  /** The leader's may do anything, and has no limits. */
  public Rank {
    if (place == 0) {
      permissions = EnumSet.allOf(Permission.class);
      itemsADay = 0;
      moneyADay = Map.of();
    }
  }

  static Rank of(int place, GuildRules.Rank rule) {
    return new Rank(
        0, place, rule.name(), Set.copyOf(rule.permissions()), rule.itemsADay(), rule.moneyADay());
  }

  public boolean leads() {
    return place == 0;
  }

  public boolean may(Permission permission) {
    return permissions.contains(permission);
  }

  public boolean isAbove(Rank other) {
    return place < other.place;
  }

  Rank withId(int given) {
    return new Rank(given, place, name, permissions, itemsADay, moneyADay);
  }
}
