package dev.throng.server.store.social.contacts;

import static java.util.stream.Collectors.toSet;

import dev.throng.server.store.social.People;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Each character's friends, requests and blocks. */
public final class ContactStore {
  /** The locks are advisory, as an empty list has no row, and saves must not wait. */
  private static final String ALL_LISTS = "'contacts'::regclass::oid::bigint << 32";

  /** One entry of a list. */
  public record Contact(People.Entry who, Tie tie) {}

  private record Row(long owner, long other, Tie tie) {}

  private final Jdbi jdbi;

  public ContactStore(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /** By owner. Lists that are empty are left out. */
  public Map<Long, List<Contact>> listsOf(Collection<Long> owners, long wallMs) {
    return jdbi.withHandle(
        sql -> {
          List<Row> rows = rowsOf(sql, owners, Instant.ofEpochMilli(wallMs));
          var people = People.byId(sql, rows.stream().map(Row::other).collect(toSet()));
          Map<Long, List<Contact>> lists = new HashMap<>();
          for (Row row : rows) {
            People.Entry who = people.get(row.other());
            if (who != null) {
              lists
                  .computeIfAbsent(row.owner(), _ -> new ArrayList<>())
                  .add(new Contact(who, row.tie()));
            }
          }
          return lists;
        });
  }

  /**
   * Works on a character's list and on that of the one it names, in one transaction.
   *
   * @return empty if either character does not exist
   */
  public <T> Optional<T> change(
      long self, String realm, List<String> nameKeys, long wallMs, BiFunction<Side, Side, T> work) {
    Instant now = Instant.ofEpochMilli(wallMs);
    return jdbi.inTransaction(
        sql ->
            People.find(sql, realm, nameKeys)
                .flatMap(named -> change(sql, self, named.characterId(), now, work)));
  }

  /** For the end of the transaction that deletes a character. Gives whose lists had it. */
  public static Set<Long> forget(Handle sql, long characterId) {
    sql.execute("select pg_advisory_xact_lock(" + ALL_LISTS + ")");
    sql.execute("delete from contacts where character_id = ?", characterId);
    return sql.select("delete from contacts where other = ? returning character_id", characterId)
        .mapTo(Long.class)
        .set();
  }

  private static <T> Optional<T> change(
      Handle sql, long self, long other, Instant now, BiFunction<Side, Side, T> work) {
    sql.execute("select pg_advisory_xact_lock_shared(" + ALL_LISTS + ")");
    for (long id : List.of(Math.min(self, other), Math.max(self, other))) {
      sql.execute("select pg_advisory_xact_lock((" + ALL_LISTS + ") # ?)", id);
    }
    // Only now is it certain that neither is being deleted.
    Map<Long, People.Entry> both = People.byId(sql, List.of(self, other));
    People.Entry me = both.get(self);
    People.Entry them = both.get(other);
    return me != null && them != null
        ? Optional.of(work.apply(new Side(sql, me, other, now), new Side(sql, them, self, now)))
        : Optional.empty();
  }

  private static List<Row> rowsOf(Handle sql, Collection<Long> owners, Instant now) {
    return sql.createQuery(
            """
            select character_id, other, tie from contacts
            where character_id = any(:ids) and (expires_at is null or expires_at > :now)
            order by character_id, other
            """)
        .bindArray("ids", Long.class, owners)
        .bind("now", now)
        .map((row, _) -> new Row(row.getLong(1), row.getLong(2), Tie.of(row.getString(3))))
        .list();
  }
}
