package dev.throng.server.audit;

import dev.throng.server.store.Tables;
import dev.throng.server.store.rows.HoldingJson;
import java.io.IOException;
import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;

/** Reads {@link History histories} from the ledger, each in one snapshot. */
public final class Histories {
  /** A character or a guild that answers to a name. */
  public record Namesake(long id, String realm) {}

  private final Tables tables;
  private final int limit;

  /** Each history has up to {@code limit} transfers. */
  public Histories(Tables tables, int limit) {
    this.tables = tables;
    this.limit = limit;
  }

  /** At most one for each realm, in their order. */
  public List<Namesake> characters(List<String> nameKeys) throws IOException {
    return named("character_id, realm from character_names", nameKeys);
  }

  /** The same for guilds that have not ended. */
  public List<Namesake> guilds(List<String> nameKeys) throws IOException {
    return named("guild, realm from guild_names", nameKeys);
  }

  private List<Namesake> named(String source, List<String> nameKeys) throws IOException {
    return Snapshot.read(
        tables,
        sql ->
            sql.createQuery(
                    "select distinct " + source + " where name_key = any(:keys) order by realm")
                .bindArray("keys", String.class, nameKeys)
                .map((row, _) -> new Namesake(row.getLong(1), row.getString(2)))
                .list());
  }

  public History ofUniqueItem(long id) throws IOException {
    return Snapshot.read(
        tables,
        sql -> {
          var directory = new Directory(sql);
          List<History.Held> held =
              sql.select("select holder, item from unique_items where id = ?", id)
                  .map(
                      (row, _) ->
                          new History.Held(
                              directory.find(row.getLong(1)), row.getString(2), BigInteger.ONE, id))
                  .list();
          String which = "unique_id = :id and " + Entry.IS_FIRST_SIDE;
          return tell(sql, directory, latest(sql, which, Map.of("id", id)), held, List.of());
        });
  }

  /** No index serves this, as one would slow every commit. So it reads the whole ledger. */
  public History ofKind(String item) throws IOException {
    return Snapshot.read(
        tables,
        sql -> {
          String which = "item = :item and " + Entry.IS_FIRST_SIDE;
          List<Entry> entries = latest(sql, which, Map.of("item", item));
          return tell(sql, new Directory(sql), entries, List.of(), List.of());
        });
  }

  /** A character's includes its family's. */
  public History ofHolder(long id) throws IOException {
    return Snapshot.read(tables, sql -> ofHolders(sql, withFamily(sql, id)));
  }

  private History ofHolders(Handle sql, List<Long> ids) {
    var directory = new Directory(sql);
    var held = new ArrayList<History.Held>();
    var damaged = new ArrayList<Holder>();
    for (long id : ids) {
      Holder holder = directory.find(id);
      try {
        Good.countIn(sql, id)
            .forEach(
                (good, count) ->
                    held.add(new History.Held(holder, good.item(), count, good.uniqueId())));
      } catch (HoldingJson.Damaged e) {
        damaged.add(holder);
      }
    }
    String which = "holder in (:own, :family) and (change > 0 or other not in (:own, :family))";
    List<Entry> entries =
        latest(sql, which, Map.of("own", ids.getFirst(), "family", ids.getLast()));
    return tell(sql, directory, entries, held, damaged);
  }

  private static List<Long> withFamily(Handle sql, long id) {
    return sql.select(
            "select holder from families join characters using (account_id, realm) where id = ?",
            id)
        .mapTo(Long.class)
        .findOne()
        .map(family -> List.of(id, family))
        .orElse(List.of(id));
  }

  /** Newest first, and one over the limit if there are so many. */
  private List<Entry> latest(Handle sql, String condition, Map<String, ?> values) {
    return sql.createQuery(
            """
            select * from ledger where %s
            order by at desc, operation desc, line desc limit :most
            """
                .formatted(condition))
        .bindMap(values)
        .bind("most", limit + 1)
        .map((row, _) -> Entry.of(row))
        .list();
  }

  private History tell(
      Handle sql,
      Directory directory,
      List<Entry> latest,
      List<History.Held> held,
      List<Holder> damaged) {
    List<History.Move> moves =
        latest.stream().limit(limit).map(entry -> move(entry, directory)).toList().reversed();
    Instant archivedBefore =
        sql.select("select max(before) from ledger_archives where folded > 0")
            .mapTo(Instant.class)
            .one();
    return new History(moves, latest.size() > limit, archivedBefore, held, damaged);
  }

  private static History.Move move(Entry entry, Directory directory) {
    return new History.Move(
        entry.at(),
        entry.operation(),
        entry.reason(),
        entry.detail(),
        directory.find(entry.from()),
        directory.find(entry.to()),
        entry.item(),
        entry.count(),
        entry.uniqueId());
  }
}
