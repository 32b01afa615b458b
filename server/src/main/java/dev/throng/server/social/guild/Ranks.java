package dev.throng.server.social.guild;

import dev.throng.engine.rules.Currency;
import dev.throng.engine.rules.GuildRules;
import dev.throng.engine.rules.GuildRules.Permission;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.message.GuildRank;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Checked;
import dev.throng.server.store.social.guild.Rank;
import dev.throng.server.text.Names;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Ranks to and from the wire. */
final class Ranks {
  static final String HOW_MANY =
      "A guild has from %d to %d ranks.".formatted(GuildRules.FEWEST_RANKS, GuildRules.MOST_RANKS);

  private static final Set<GuildRank.Permission> MEANINGLESS =
      Set.of(GuildRank.Permission.PERMISSION_UNSPECIFIED, GuildRank.Permission.UNRECOGNIZED);

  private Ranks() {}

  static boolean isFitCount(int ranks) {
    return ranks >= GuildRules.FEWEST_RANKS && ranks <= GuildRules.MOST_RANKS;
  }

  /** It leaves out limits on currencies that the rules no longer have. */
  static GuildRank write(Rank rank, Rulebook rules) {
    var money = new TreeMap<>(rank.moneyADay());
    money.keySet().retainAll(rules.currencies().keySet());
    GuildRank.Builder message =
        GuildRank.newBuilder()
            .setId(rank.id())
            .setName(rank.name())
            .setItemsADay(rank.itemsADay())
            .putAllMoneyADay(money);
    rank.permissions().stream()
        .sorted()
        .forEach(each -> message.addPermissions(GuildRank.Permission.valueOf(each.name())));
    return message.build();
  }

  /** What a leader asks for, of a fit count, as it is to be stored in place of the old. */
  static Checked<List<Rank>> read(List<GuildRank> wanted, List<Rank> old, Rulebook rules) {
    if (wanted.getFirst().getId() != old.getFirst().id()) {
      return Checked.failed(Verdict.INVALID, "The leader's rank must stay the first.");
    }
    var ranks = new ArrayList<Rank>();
    for (GuildRank each : wanted) {
      Optional<Rank> was = old.stream().filter(rank -> rank.id() == each.getId()).findAny();
      if (each.getId() != 0 && was.isEmpty()) {
        return Checked.failed(
            Verdict.UNKNOWN, "The guild has no rank with that id; a new one has 0.");
      }
      Optional<String> fault = fault(each, ranks, rules);
      if (fault.isPresent()) {
        return Checked.failed(Verdict.INVALID, fault.get());
      }
      // The leader was not shown these, and they may come back to the rules.
      var money = new TreeMap<>(was.map(Rank::moneyADay).orElse(Map.of()));
      money.keySet().removeAll(rules.currencies().keySet());
      money.putAll(each.getMoneyADayMap());
      money.values().removeIf(most -> most == 0);
      Set<Permission> permissions = EnumSet.noneOf(Permission.class);
      each.getPermissionsList().forEach(it -> permissions.add(Permission.valueOf(it.name())));
      ranks.add(
          new Rank(
              each.getId(), ranks.size(), each.getName(), permissions, each.getItemsADay(), money));
    }
    return new Checked.Passed<>(ranks);
  }

  private static Optional<String> fault(GuildRank rank, List<Rank> above, Rulebook rules) {
    String key = Names.loginKey(rank.getName());
    if (rank.getId() != 0 && above.stream().anyMatch(other -> other.id() == rank.getId())) {
      return Optional.of("A rank is in the list twice.");
    } else if (above.stream().anyMatch(other -> Names.loginKey(other.name()).equals(key))) {
      return Optional.of("Two ranks have the same name.");
    } else if (rank.getPermissionsList().stream().anyMatch(MEANINGLESS::contains)) {
      return Optional.of("There is no such permission.");
    } else if (exceeds(rank.getItemsADay(), GuildRules.Rank.MOST_ITEMS_A_DAY)) {
      return Optional.of(
          "A rank may take at most " + GuildRules.Rank.MOST_ITEMS_A_DAY + " items a day.");
    } else if (!rules.currencies().keySet().containsAll(rank.getMoneyADayMap().keySet())) {
      return Optional.of("The game has no such currency.");
    }
    for (Map.Entry<String, Long> limit : rank.getMoneyADayMap().entrySet()) {
      Currency currency = Objects.requireNonNull(rules.currencies().get(limit.getKey()));
      if (exceeds(limit.getValue(), currency.max())) {
        return Optional.of(
            "A rank may take at most " + currency.max() + " " + currency.name() + " a day.");
      }
    }
    return Optional.empty();
  }

  private static boolean exceeds(long unsigned, long most) {
    return Long.compareUnsigned(unsigned, most) > 0;
  }
}
