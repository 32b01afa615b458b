package dev.throng.server.store.social.guild;

import dev.throng.engine.rules.GuildRules.Permission;
import dev.throng.server.store.rows.GuildBanks;
import dev.throng.server.store.social.People;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/**
 * A guild whose row is locked. Whatever is done to it, it keeps one leader, a rank for each member,
 * and no invitation from someone who may not invite. Who may do what is the caller's to check.
 */
public final class LockedGuild {
  /** One that stands. */
  public record Invitation(long inviter, long expiryMs) {}

  private record Member(long character, int rank, long joinedMs) {}

  private final Handle sql;
  private final long id;
  private final String name;
  private final long nowMs;
  private final Map<Long, Member> members = new HashMap<>();
  private final Map<Long, Invitation> invitations = new HashMap<>();

  /** Beside its members. It is empty until something changes. */
  private final Set<Long> concerned = new HashSet<>();

  private List<Rank> ranks = List.of();
  private long leader;
  private int lastRank;

  private LockedGuild(Handle sql, long id, String name, long leader, int lastRank, long nowMs) {
    this.sql = sql;
    this.id = id;
    this.name = name;
    this.leader = leader;
    this.lastRank = lastRank;
    this.nowMs = nowMs;
  }

  static Optional<LockedGuild> lock(Handle sql, long id, long nowMs) {
    Optional<LockedGuild> found =
        sql.select("select name, leader, last_rank from guilds where id = ? for update", id)
            .map(
                (row, _) ->
                    new LockedGuild(
                        sql, id, row.getString(1), row.getLong(2), row.getInt(3), nowMs))
            .findOne();
    found.ifPresent(LockedGuild::load);
    return found;
  }

  public long id() {
    return id;
  }

  public String name() {
    return name;
  }

  public long leader() {
    return leader;
  }

  public int size() {
    return members.size();
  }

  public boolean has(long character) {
    return members.containsKey(character);
  }

  /** Highest first. */
  public List<Rank> ranks() {
    return ranks;
  }

  public Optional<Rank> rank(int rankId) {
    return ranks.stream().filter(rank -> rank.id() == rankId).findFirst();
  }

  public Rank rankOf(long member) {
    return rank(member(member).rank()).orElseThrow();
  }

  public Optional<Invitation> invitationOf(long character) {
    return Optional.ofNullable(invitations.get(character)).filter(this::stands);
  }

  public long invited() {
    return invitations.values().stream().filter(this::stands).count();
  }

  public boolean hasGoods() {
    return !GuildBanks.isEmpty(sql, id);
  }

  /** Whether it has one member, without whom nobody could reach what its bank holds. */
  public boolean needsItsLastMember() {
    return size() == 1 && hasGoods();
  }

  public void invite(long character, Invitation invitation) {
    uninvite(character);
    sql.execute(
        "insert into guild_invitations (character_id, guild, inviter, expiry_ms) values (?, ?, ?, ?)",
        character,
        id,
        invitation.inviter(),
        invitation.expiryMs());
    invitations.put(character, invitation);
    concerned.add(character);
  }

  public void uninvite(long character) {
    if (invitations.containsKey(character)) {
      revoke(List.of(character));
    }
  }

  public void admit(long character, Rank rank) {
    sql.execute(
        "insert into guild_members (character_id, guild, rank, joined_at) values (?, ?, ?, ?)",
        character,
        id,
        rank.id(),
        Instant.ofEpochMilli(nowMs));
    members.put(character, new Member(character, rank.id(), nowMs));
    concerned.add(character);
  }

  /** Not for the leader. */
  public void remove(long member) {
    sql.execute("delete from guild_members where character_id = ?", member);
    members.remove(member);
    concerned.add(member);
  }

  /** A leader is followed by its {@link #heir}, and the last member takes the guild along. */
  public void leave(long member, Duration absence, Set<Long> present) {
    if (size() == 1) {
      disband();
      return;
    }
    if (member == leader) {
      crown(heir(absence, present).characterId());
    }
    remove(member);
  }

  public void setRank(long member, Rank rank) {
    sql.execute("update guild_members set rank = ? where character_id = ?", rank.id(), member);
    members.put(member, new Member(member, rank.id(), member(member).joinedMs()));
    concerned.add(member);
  }

  /** The old leader takes the second rank. */
  public void crown(long member) {
    setRank(leader, ranks.get(1));
    setRank(member, ranks.getFirst());
    leader = member;
  }

  /**
   * Who would follow the leader, of at least two members: one who is not absent if there is any,
   * and of those the highest in rank and then the longest in the guild.
   *
   * @param present those who are known to be playing now
   */
  public People.Entry heir(Duration absence, Set<Long> present) {
    Comparator<People.Entry> claim =
        Comparator.<People.Entry, Boolean>comparing(
                it -> !present.contains(it.characterId()) && isAbsent(it, absence))
            .thenComparingInt(it -> rankOf(it.characterId()).place())
            .thenComparingLong(it -> member(it.characterId()).joinedMs())
            .thenComparingLong(People.Entry::characterId);
    return People.byId(sql, members.keySet()).values().stream()
        .filter(person -> person.characterId() != leader)
        .min(claim)
        .orElseThrow();
  }

  /** Whether a member has not played for so long. Nobody is if that is zero. */
  public boolean isAbsent(People.Entry member, Duration absence) {
    long seenMs = Math.max(member.lastSeenMs(), member(member.characterId()).joinedMs());
    return !absence.isZero() && nowMs - seenMs >= absence.toMillis();
  }

  public void setMotd(String motd) {
    sql.execute("update guilds set motd = ? where id = ?", motd, id);
    concerned.add(leader);
  }

  public void setNote(long member, String note) {
    sql.execute("update guild_members set note = ? where character_id = ?", note, member);
    concerned.add(member);
  }

  /**
   * Replaces them all; the leader's must stay first. The members of one that is left out fall to
   * the next below it that stays, or else to the lowest.
   */
  public void setRanks(List<Rank> wanted) {
    List<Rank> old = ranks;
    ranks = new ArrayList<>();
    wanted.forEach(rank -> ranks.add(rank.id() == 0 ? rank.withId(++lastRank) : rank));
    RankRows.replace(sql, id, ranks);
    Rank below = ranks.getLast();
    for (Rank was : old.reversed()) {
      if (rank(was.id()).isPresent()) {
        below = was;
      } else {
        transfer(was.id(), below.id());
      }
    }
    concerned.add(leader);
  }

  /** It frees the name. Goods in the bank stay on the ledger, out of everyone's reach. */
  public void disband() {
    revoke(List.copyOf(invitations.keySet()));
    GuildBanks.close(sql, id);
    sql.execute("delete from guild_members where guild = ?", id);
    sql.execute("delete from guild_names where guild = ?", id);
    sql.execute("delete from guilds where id = ?", id);
    concerned.addAll(members.keySet());
    members.clear();
  }

  /** Gives whom its changes concern. */
  Set<Long> finish() {
    if (!concerned.isEmpty() && !members.isEmpty()) {
      revoke(
          invitations.entrySet().stream()
              .filter(each -> !stands(each.getValue()))
              .map(Map.Entry::getKey)
              .toList());
      sql.execute(
          "update guilds set version = version + 1, leader = ?, last_rank = ? where id = ?",
          leader,
          lastRank,
          id);
      concerned.addAll(members.keySet());
    }
    return concerned;
  }

  private void load() {
    ranks = RankRows.read(sql, List.of(id)).getOrDefault(id, List.of());
    sql.select(
            """
            select character_id, rank, (extract(epoch from joined_at) * 1000)::bigint
            from guild_members where guild = ?
            """,
            id)
        .map((row, _) -> new Member(row.getLong(1), row.getInt(2), row.getLong(3)))
        .forEach(member -> members.put(member.character(), member));
    sql.select("select character_id, inviter, expiry_ms from guild_invitations where guild = ?", id)
        .map((row, _) -> Map.entry(row.getLong(1), new Invitation(row.getLong(2), row.getLong(3))))
        .forEach(each -> invitations.put(each.getKey(), each.getValue()));
  }

  private boolean stands(Invitation invitation) {
    return invitation.expiryMs() > nowMs
        && has(invitation.inviter())
        && rankOf(invitation.inviter()).may(Permission.INVITE);
  }

  private void revoke(List<Long> invitees) {
    if (!invitees.isEmpty()) {
      sql.createUpdate(
              "delete from guild_invitations where character_id = any(:ids) and guild = :guild")
          .bindArray("ids", Long.class, invitees)
          .bind("guild", id)
          .execute();
      invitees.forEach(invitations::remove);
      concerned.addAll(invitees);
    }
  }

  private void transfer(int fromRank, int toRank) {
    sql.execute(
        "update guild_members set rank = ? where guild = ? and rank = ?", toRank, id, fromRank);
    members.replaceAll(
        (who, was) -> was.rank() == fromRank ? new Member(who, toRank, was.joinedMs()) : was);
  }

  private Member member(long character) {
    return Objects.requireNonNull(members.get(character));
  }
}
