package dev.throng.server.store.social.guild;

import dev.throng.engine.goods.Estate;
import dev.throng.engine.rules.GuildRules;
import dev.throng.server.store.social.People;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;

/** One transaction. The lane waits for a guild's lock too, so look things up before taking it. */
public final class GuildChange {
  private final Handle sql;
  private final long nowMs;
  private final Map<Long, LockedGuild> locked = new TreeMap<>();

  GuildChange(Handle sql, long nowMs) {
    this.sql = sql;
    this.nowMs = nowMs;
  }

  /**
   * Takes a character that is being deleted out of all guilds, within that transaction. There are
   * no rules at hand, so an heir is chosen by the usual ones; if the game finds it absent, the lead
   * passes on again.
   *
   * @return whom that concerns; empty, with nothing changed, if it would strand a bank's goods
   */
  public static Optional<Set<Long>> erase(Handle sql, long character, long nowMs) {
    var change = new GuildChange(sql, nowMs);
    var _ = change.lockCharacter(character);
    Optional<Long> own = change.guildOf(character);
    List<LockedGuild> suitors = change.lockSuitors(character, own.stream().toList());
    Optional<LockedGuild> guild = own.flatMap(change::lock).filter(it -> it.has(character));
    if (guild.filter(LockedGuild::needsItsLastMember).isPresent()) {
      return Optional.empty();
    }
    suitors.forEach(it -> it.uninvite(character));
    guild.ifPresent(it -> it.leave(character, GuildRules.DEFAULT.leaderAbsence(), Set.of()));
    return Optional.of(change.finish());
  }

  public long nowMs() {
    return nowMs;
  }

  public Optional<People.Entry> person(String realm, List<String> nameKeys) {
    return People.find(sql, realm, nameKeys);
  }

  public Optional<People.Entry> person(long character) {
    return Optional.ofNullable(People.byId(sql, List.of(character)).get(character));
  }

  public boolean areEstranged(long one, long other) {
    return People.areEstranged(sql, one, other);
  }

  public Optional<Long> guildOf(long character) {
    return sql.select("select guild from guild_members where character_id = ?", character)
        .mapTo(Long.class)
        .findOne();
  }

  public Optional<Long> guildCalled(String realm, String nameKey) {
    return sql.select(
            "select guild from guild_names where name_key = ? and realm = ?", nameKey, realm)
        .mapTo(Long.class)
        .findOne();
  }

  /** The guilds whose invitations to a character stand. */
  public List<Long> suitorsOf(long character) {
    return sql.select(
            "select guild from guild_invitations where character_id = ? and expiry_ms > ?",
            character,
            nowMs)
        .mapTo(Long.class)
        .list();
  }

  /** Those from whom it has blocked are left out, since it cannot see them to decline them. */
  public int invitationsShownTo(long character) {
    return sql.select(
            """
            select count(*) from guild_invitations i
            where i.character_id = ? and i.expiry_ms > ? and not exists (
              select from contacts c
              where c.character_id = i.character_id and c.other = i.inviter and c.tie = 'blocked')
            """,
            character,
            nowMs)
        .mapTo(Integer.class)
        .one();
  }

  /**
   * Until the commit, nobody else can invite it, put it in a guild or delete it. The lock is not on
   * its row, which the lane must be free to write.
   *
   * @return whether it exists
   */
  public boolean lockCharacter(long character) {
    sql.execute(
        "select pg_advisory_xact_lock('guild_members'::regclass::oid::integer, ?)",
        Long.hashCode(character));
    return person(character).isPresent();
  }

  /** Empty if it has been disbanded. */
  public Optional<LockedGuild> lock(long guild) {
    if (!locked.containsKey(guild)) {
      LockedGuild.lock(sql, guild, nowMs).ifPresent(found -> locked.put(guild, found));
    }
    return Optional.ofNullable(locked.get(guild));
  }

  /** Empty unless the character is still a member once the lock is held. */
  public Optional<LockedGuild> lockGuildOf(long character) {
    return guildOf(character).flatMap(this::lock).filter(guild -> guild.has(character));
  }

  /** Locks all that have invited a locked character, or once did, and some more. */
  public List<LockedGuild> lockSuitors(long character, Collection<Long> others) {
    var ids = new TreeSet<>(others);
    sql.select("select guild from guild_invitations where character_id = ?", character)
        .mapTo(Long.class)
        .forEach(ids::add);
    return ids.stream().flatMap(id -> lock(id).stream()).toList();
  }

  /**
   * Makes a guild with a locked character as its leader, unless another in the realm holds any of
   * the name's keys.
   */
  public Optional<LockedGuild> found(
      String realm, String name, Set<String> nameKeys, long founder, List<GuildRules.Rank> ranks) {
    long id = sql.select("select nextval('id_blocks')").mapTo(Long.class).one() << Estate.ID_BITS;
    // In key order, so that two who race for a name cannot deadlock.
    int taken =
        sql.createUpdate(
                """
                insert into guild_names (name_key, realm, guild)
                select key, :realm, :id from unnest(:keys) key order by key
                on conflict do nothing
                """)
            .bind("realm", realm)
            .bind("id", id)
            .bindArray("keys", String.class, nameKeys)
            .execute();
    if (taken < nameKeys.size()) {
      sql.execute("delete from guild_names where guild = ?", id);
      return Optional.empty();
    }
    sql.execute(
        "insert into guilds (id, realm, name, leader, founded_at) values (?, ?, ?, ?, ?)",
        id,
        realm,
        name,
        founder,
        Instant.ofEpochMilli(nowMs));
    LockedGuild guild = lock(id).orElseThrow();
    guild.setRanks(
        IntStream.range(0, ranks.size()).mapToObj(at -> Rank.of(at, ranks.get(at))).toList());
    guild.admit(founder, guild.ranks().getFirst());
    return Optional.of(guild);
  }

  /** Gives whom the changes concern. */
  Set<Long> finish() {
    var concerned = new HashSet<Long>();
    locked.values().forEach(guild -> concerned.addAll(guild.finish()));
    return concerned;
  }
}
