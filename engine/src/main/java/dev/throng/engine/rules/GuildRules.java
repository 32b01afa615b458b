package dev.throng.engine.rules;

import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import dev.throng.engine.schema.Required;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What holds for all guilds.
 *
 * @param requires what a founder must be
 * @param refusal what someone is told who is not
 * @param leaderAbsence how long a leader may stay away and keep the lead; zero for ever
 * @param ranks those that a new guild has, highest first
 */
public record GuildRules(
    @Range(min = 1, max = MOST_MEMBERS) int capacity,
    Condition requires,
    String refusal,
    Duration invitationExpires,
    Duration leaderAbsence,
    List<Rank> ranks,
    Bank bank) {
  public static final int MOST_MEMBERS = 1_000;
  public static final int FEWEST_RANKS = 2;
  public static final int MOST_RANKS = 10;

  public static final GuildRules DEFAULT =
      new GuildRules(
          500,
          Condition.DEFAULT,
          "You may not found a guild yet.",
          Duration.ofDays(7),
          Duration.ofDays(30),
          List.of(
              new Rank("Leader", List.of(), 0, Map.of()),
              new Rank("Officer", List.of(Permission.values()), 100, Map.of()),
              new Rank("Member", List.of(Permission.SPEAK, Permission.DEPOSIT), 0, Map.of())),
          Bank.DEFAULT);

  public GuildRules {
    var checks =
        new Checks()
            .label("refusal", refusal, 200)
            .range(
                "invitationExpires", invitationExpires, Duration.ofSeconds(10), Duration.ofDays(90))
            .that(
                "leaderAbsence",
                leaderAbsence.isZero() || leaderAbsence.toHours() >= 1,
                "must be at least 1h, or 0s if a leader may stay away for ever")
            .that(
                "ranks",
                ranks.size() >= FEWEST_RANKS && ranks.size() <= MOST_RANKS,
                "must list from %d to %d ranks, the leader's first, not %d"
                    .formatted(FEWEST_RANKS, MOST_RANKS, ranks.size()));
    var names = new HashSet<String>();
    for (Rank rank : ranks) {
      boolean isNew = names.add(rank.name().toLowerCase(Locale.ROOT));
      checks.that("ranks", isNew, "has two that are called " + rank.name());
    }
    checks.done();
  }

  /**
   * Each guild's bank.
   *
   * @param anywhere whether it can be used away from the game's bankers
   */
  public record Bank(@Range(min = 0, max = Bank.MOST_SLOTS) int slots, boolean anywhere) {
    /** It is sent whole after each change. */
    public static final int MOST_SLOTS = 200;

    public static final Bank DEFAULT = new Bank(48, false);
  }

  /** What a rank lets its members do. */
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

  /** The leader's may do anything, without limit, whatever it says. */
  public record Rank(
      @Required String name,
      List<Permission> permissions,
      @Range(min = 0, max = Rank.MOST_ITEMS_A_DAY) long itemsADay,
      @Refers(Currency.class) Map<String, Long> moneyADay) {
    public static final long MOST_ITEMS_A_DAY = 1_000_000_000;

    public static final Rank DEFAULT = new Rank("Member", List.of(Permission.SPEAK), 0, Map.of());

    public Rank {
      new Checks().label("name", name, 32).done();
    }
  }
}
