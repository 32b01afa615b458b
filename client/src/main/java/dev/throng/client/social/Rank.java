package dev.throng.client.social;

import dev.throng.protocol.message.GuildRank;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A rank in a guild. Make one with {@link #named}, or from one that the guild has.
 *
 * @param id 0 for one that the guild does not have yet
 * @param itemsADay how many items a member who may withdraw can take from the bank in a day
 * @param moneyADay the same for each currency
 */
public record Rank(
    int id, String name, Set<Permission> permissions, long itemsADay, Map<String, Long> moneyADay) {

  /** What is done to a member or a rank can be done only to one below the player's own. */
  public enum Permission {
    SPEAK,
    INVITE,
    KICK,
    SET_RANK,
    SET_MOTD,
    SET_NOTE,
    DEPOSIT,
    WITHDRAW
  }

  /** A new one, which may do nothing. */
  public static Rank named(String name) {
    return new Rank(0, name, Set.of(), 0, Map.of());
  }

  public Rank withName(String newName) {
    return new Rank(id, newName, permissions, itemsADay, moneyADay);
  }

  public Rank withPermissions(Set<Permission> all) {
    return new Rank(id, name, Set.copyOf(all), itemsADay, moneyADay);
  }

  public Rank withDailyLimits(long items, Map<String, Long> money) {
    if (items < 0 || money.values().stream().anyMatch(amount -> amount < 0)) {
      throw new IllegalArgumentException("a limit cannot be below 0: " + items + ", " + money);
    }
    return new Rank(id, name, permissions, items, Map.copyOf(money));
  }

  static Rank of(GuildRank it) {
    Set<Permission> permissions = EnumSet.allOf(Permission.class);
    permissions.removeIf(one -> !it.getPermissionsList().contains(wire(one)));
    return new Rank(
        it.getId(),
        it.getName(),
        Collections.unmodifiableSet(permissions),
        it.getItemsADay(),
        it.getMoneyADayMap());
  }

  /** It keeps the permissions that are newer than this SDK, which the player could not see. */
  GuildRank toWire(List<GuildRank> present) {
    var rank =
        GuildRank.newBuilder()
            .setId(id)
            .setName(name)
            .setItemsADay(itemsADay)
            .putAllMoneyADay(moneyADay);
    permissions.stream().sorted().forEach(one -> rank.addPermissions(wire(one)));
    present.stream()
        .filter(it -> it.getId() == id)
        .flatMap(it -> it.getPermissionsValueList().stream())
        .filter(number -> GuildRank.Permission.forNumber(number) == null)
        .forEach(rank::addPermissionsValue);
    return rank.build();
  }

  private static GuildRank.Permission wire(Permission permission) {
    return GuildRank.Permission.valueOf(permission.name());
  }
}
