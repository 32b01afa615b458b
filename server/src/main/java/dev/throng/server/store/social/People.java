package dev.throng.server.store.social;

import dev.throng.protocol.message.Person;
import dev.throng.server.store.rows.IdentityColumns;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Finds characters, whether or not they are in the world. */
public final class People {
  /**
   * A character as it was last saved.
   *
   * @param lastSeenMs since 1970; 0 if it has never played
   */
  public record Entry(
      long characterId,
      long accountId,
      String realm,
      String name,
      String kind,
      int level,
      long lastSeenMs) {
    /** For one who is offline. */
    public Person toPerson() {
      return Person.newBuilder()
          .setName(name)
          .setKind(kind)
          .setLevel(level)
          .setLastSeenMs(lastSeenMs)
          .build();
    }
  }

  private final Jdbi jdbi;

  public People(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /** By the keys that {@code NameKeys} gives for a name that someone has typed. */
  public Optional<Entry> find(String realm, List<String> nameKeys) {
    return jdbi.withHandle(sql -> find(sql, realm, nameKeys));
  }

  /** Whether either has blocked the other. */
  public boolean areEstranged(long one, long other) {
    return jdbi.withHandle(sql -> areEstranged(sql, one, other));
  }

  public static Optional<Entry> find(Handle sql, String realm, List<String> nameKeys) {
    List<Long> ids =
        sql.createQuery(
                "select character_id from character_names where name_key = any(:keys) and realm = :realm")
            .bindArray("keys", String.class, nameKeys)
            .bind("realm", realm)
            .mapTo(Long.class)
            .list();
    return byId(sql, ids).values().stream().findFirst();
  }

  /** Those that have been deleted are left out. */
  public static Map<Long, Entry> byId(Handle sql, Collection<Long> ids) {
    if (ids.isEmpty()) {
      return Map.of();
    }
    return sql.createQuery(
            """
            select id, account_id, realm, name, class, level,
              (extract(epoch from greatest(entered_at, saved_at)) * 1000)::bigint as seen_ms
            from characters where id = any(:ids)
            """)
        .bindArray("ids", Long.class, ids)
        .map(
            (row, _) ->
                new Entry(
                    row.getLong("id"),
                    row.getLong("account_id"),
                    row.getString("realm"),
                    row.getString("name"),
                    row.getString("class"),
                    IdentityColumns.level(row),
                    row.getLong("seen_ms")))
        .collectToMap(Entry::characterId, entry -> entry);
  }

  public static boolean areEstranged(Handle sql, long one, long other) {
    return sql.select(
            """
            select 1 from contacts where tie = 'blocked'
              and ((character_id = ? and other = ?) or (character_id = ? and other = ?))
            """,
            one,
            other,
            other,
            one)
        .mapTo(Integer.class)
        .findFirst()
        .isPresent();
  }
}
