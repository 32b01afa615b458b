package dev.throng.server.store.social.guild;

import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Checked;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** What an operator does to a guild, within the transaction that logs it. Two never run at once. */
public final class Intervention {
  /** A guild as it was before. */
  public record Target(long id, String realm, String name) {}

  private final Handle sql;
  private final long nowMs;

  public Intervention(Handle sql, long nowMs) {
    this.sql = sql;
    this.nowMs = nowMs;
  }

  /** By realm. With none, it looks in all. */
  public List<Target> find(@Nullable String realm, String nameKey) {
    List<Long> ids =
        sql.createQuery(
                "select guild from guild_names where name_key = :key and realm = coalesce(:realm, realm)")
            .bind("key", nameKey)
            .bind("realm", realm)
            .mapTo(Long.class)
            .list();
    return sql.createQuery("select id, realm, name from guilds where id = any(:ids) order by realm")
        .bindArray("ids", Long.class, ids)
        .map((row, _) -> new Target(row.getLong(1), row.getString(2), row.getString(3)))
        .list();
  }

  /** Gives whom it concerns. */
  public Checked<Set<Long>> rename(Target guild, String name, Set<String> nameKeys) {
    // As a founder does, it takes the keys in order and before any guild's lock.
    List<String> added =
        sql.createQuery(
                """
                insert into guild_names (name_key, realm, guild)
                select key, :realm, :id from unnest(:keys) key order by key
                on conflict do nothing returning name_key
                """)
            .bind("realm", guild.realm())
            .bind("id", guild.id())
            .bindArray("keys", String.class, nameKeys)
            .mapTo(String.class)
            .list();
    boolean stands = LockedGuild.lock(sql, guild.id(), nowMs).isPresent();
    List<String> held =
        sql.select("select name_key from guild_names where guild = ?", guild.id())
            .mapTo(String.class)
            .list();
    if (!stands || !held.containsAll(nameKeys)) {
      release(guild, added);
      return stands
          ? Checked.failed(Verdict.ALREADY, "A guild has that name, or one that looks like it.")
          : gone();
    }
    release(guild, held.stream().filter(key -> !nameKeys.contains(key)).toList());
    sql.execute("update guilds set name = ?, version = version + 1 where id = ?", name, guild.id());
    return new Checked.Passed<>(
        sql.select(
                """
                select character_id from guild_members where guild = ?
                union all select character_id from guild_invitations where guild = ?
                """,
                guild.id(),
                guild.id())
            .mapTo(Long.class)
            .set());
  }

  /**
   * Gives whom it concerns.
   *
   * @param forfeit whether goods in its bank may be put out of everyone's reach
   */
  public Checked<Set<Long>> disband(Target guild, boolean forfeit) {
    LockedGuild locked = LockedGuild.lock(sql, guild.id(), nowMs).orElse(null);
    if (locked == null) {
      return gone();
    } else if (locked.hasGoods() && !forfeit) {
      return Checked.failed(
          Verdict.UNAVAILABLE, "Its bank has goods. Rename it, or say that they are forfeit.");
    }
    locked.disband();
    return new Checked.Passed<>(locked.finish());
  }

  private void release(Target guild, List<String> keys) {
    sql.createUpdate("delete from guild_names where name_key = any(:keys) and guild = :id")
        .bindArray("keys", String.class, keys)
        .bind("id", guild.id())
        .execute();
  }

  private static Checked<Set<Long>> gone() {
    return Checked.failed(Verdict.UNKNOWN, "That guild has just been disbanded.");
  }
}
