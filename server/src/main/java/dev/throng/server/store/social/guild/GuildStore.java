package dev.throng.server.store.social.guild;

import static java.util.stream.Collectors.toSet;

import dev.throng.server.store.social.People;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * Reads guilds, and opens the transactions that change them. A read takes no locks and may straddle
 * a change, which is always followed by another read.
 */
public final class GuildStore {
  /** A character's place in its guild. */
  public record Seat(Charter guild, Rank rank) {}

  /** One that has not expired. */
  public record Invitation(String guild, People.Entry from, long expiryMs) {}

  /** What some characters have to do with guilds. Most have no entry in either map. */
  public record Ties(Map<Long, Seat> seats, Map<Long, List<Invitation>> invitations) {}

  /**
   * A line of a roster.
   *
   * @param rank 0 for one who has only been invited
   * @param expiryMs of that invitation
   */
  public record Line(People.Entry person, int rank, String note, long expiryMs) {}

  /** What came of a transaction, and whom it may concern. */
  public record Changed<T>(T result, Set<Long> concerned) {}

  /** A membership, or with the rank 0 an invitation. */
  private record Tie(
      long character, long guild, int rank, String note, long inviter, long expiryMs) {}

  private record Head(long id, long version, String name, String motd, long leader) {}

  private final Jdbi jdbi;

  public GuildStore(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  public <T> Changed<T> change(long nowMs, Function<GuildChange, T> work) {
    return jdbi.inTransaction(
        sql -> {
          var change = new GuildChange(sql, nowMs);
          T result = work.apply(change);
          return new Changed<>(result, change.finish());
        });
  }

  /**
   * It takes one query if none of them has a tie, and two if nothing has changed.
   *
   * @param known by id, guilds that need not be read again unless their versions have risen
   */
  public Ties ties(Collection<Long> characters, Map<Long, Charter> known, long nowMs) {
    return jdbi.withHandle(
        sql -> {
          List<Tie> ties = tiesBy(sql, "character_id", characters, nowMs);
          Map<Long, Head> heads = heads(sql, ties.stream().map(Tie::guild).collect(toSet()));
          return new Ties(seats(sql, ties, heads, known), invitations(sql, ties, heads));
        });
  }

  /** Members and those who are invited; empty if the guild is no more. */
  public List<Line> roster(long guild, long nowMs) {
    return jdbi.withHandle(
        sql -> {
          List<Tie> ties = tiesBy(sql, "guild", List.of(guild), nowMs);
          var people = People.byId(sql, ties.stream().map(Tie::character).toList());
          var lines = new ArrayList<Line>();
          for (Tie tie : ties) {
            People.Entry person = people.get(tie.character());
            if (person != null) {
              lines.add(new Line(person, tie.rank(), tie.note(), tie.expiryMs()));
            }
          }
          return lines;
        });
  }

  private static List<Tie> tiesBy(Handle sql, String column, Collection<Long> ids, long nowMs) {
    return sql.createQuery(
            """
            select character_id, guild, rank, note, 0 as inviter, 0 as expiry_ms
            from guild_members where <column> = any(:ids)
            union all
            select character_id, guild, 0, '', inviter, expiry_ms
            from guild_invitations where <column> = any(:ids) and expiry_ms > :now
            """)
        .define("column", column)
        .bindArray("ids", Long.class, ids)
        .bind("now", nowMs)
        .map(
            (row, _) ->
                new Tie(
                    row.getLong("character_id"),
                    row.getLong("guild"),
                    row.getInt("rank"),
                    row.getString("note"),
                    row.getLong("inviter"),
                    row.getLong("expiry_ms")))
        .list();
  }

  private static Map<Long, Head> heads(Handle sql, Set<Long> ids) {
    if (ids.isEmpty()) {
      return Map.of();
    }
    return sql.createQuery(
            "select id, version, name, motd, leader from guilds where id = any(:ids)")
        .bindArray("ids", Long.class, ids)
        .map(
            (row, _) ->
                new Head(
                    row.getLong("id"),
                    row.getLong("version"),
                    row.getString("name"),
                    row.getString("motd"),
                    row.getLong("leader")))
        .collectToMap(Head::id, head -> head);
  }

  private static Map<Long, Seat> seats(
      Handle sql, List<Tie> ties, Map<Long, Head> heads, Map<Long, Charter> known) {
    List<Tie> memberships = ties.stream().filter(tie -> tie.rank() != 0).toList();
    var charters = new HashMap<Long, Charter>();
    var stale = new HashMap<Long, Head>();
    for (Tie tie : memberships) {
      Head head = heads.get(tie.guild());
      if (head != null) {
        Charter old = known.get(head.id());
        if (old != null && old.version() == head.version()) {
          charters.put(head.id(), old);
        } else {
          stale.put(head.id(), head);
        }
      }
    }
    charters.putAll(charters(sql, stale));
    var seats = new HashMap<Long, Seat>();
    for (Tie tie : memberships) {
      Charter guild = charters.get(tie.guild());
      if (guild != null) {
        seats.put(tie.character(), new Seat(guild, guild.rank(tie.rank())));
      }
    }
    return seats;
  }

  private static Map<Long, Charter> charters(Handle sql, Map<Long, Head> heads) {
    if (heads.isEmpty()) {
      return Map.of();
    }
    var leaders = People.byId(sql, heads.values().stream().map(Head::leader).toList());
    Map<Long, List<Rank>> ranks = RankRows.read(sql, heads.keySet());
    Map<Long, Integer> sizes =
        sql.createQuery(
                "select guild, count(*) from guild_members where guild = any(:ids) group by guild")
            .bindArray("ids", Long.class, heads.keySet())
            .map((row, _) -> Map.entry(row.getLong(1), row.getInt(2)))
            .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
    var charters = new HashMap<Long, Charter>();
    for (Head head : heads.values()) {
      long id = head.id();
      List<Rank> own = ranks.get(id);
      if (own != null) { // Or it has been disbanded meanwhile.
        // One who was deleted meanwhile has no name until the next version.
        People.Entry leader =
            leaders.getOrDefault(head.leader(), new People.Entry(0, 0, "", "", "", 0, 0));
        int members = sizes.getOrDefault(id, 0);
        charters.put(
            id, new Charter(id, head.version(), head.name(), head.motd(), leader, own, members));
      }
    }
    return charters;
  }

  private static Map<Long, List<Invitation>> invitations(
      Handle sql, List<Tie> ties, Map<Long, Head> heads) {
    List<Tie> invited =
        ties.stream()
            .filter(tie -> tie.rank() == 0)
            .sorted(Comparator.comparingLong(Tie::expiryMs).thenComparingLong(Tie::guild))
            .toList();
    var inviters = People.byId(sql, invited.stream().map(Tie::inviter).toList());
    var invitations = new HashMap<Long, List<Invitation>>();
    for (Tie tie : invited) {
      Head guild = heads.get(tie.guild());
      People.Entry from = inviters.get(tie.inviter());
      if (guild != null && from != null) {
        invitations
            .computeIfAbsent(tie.character(), _ -> new ArrayList<>())
            .add(new Invitation(guild.name(), from, tie.expiryMs()));
      }
    }
    return invitations;
  }
}
