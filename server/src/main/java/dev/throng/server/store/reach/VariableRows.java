package dev.throng.server.store.reach;

import dev.throng.content.document.ValueJson;
import dev.throng.engine.reach.RealmSheet;
import dev.throng.engine.remote.RealmCopy;
import dev.throng.engine.remote.RealmCopy.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The SQL for one realm's variables. */
final class VariableRows {
  private static final Logger LOG = LoggerFactory.getLogger(VariableRows.class);

  /** One short row if nothing has changed, and otherwise every name, with the values that have. */
  private static final String READ =
      """
      select h.version, h.removed_at, v.name, v.version as written_at,
        case when v.version > :held then cast(v.value as text) end as value
      from realm_heads h left join realm_variables v on v.realm = h.realm and h.version <> :held
      where h.realm = :realm
      """;

  /** The clock keeps versions rising for running zones, even if the database has lost commits. */
  private static final String RAISE =
      """
      update realm_heads
      set version = greatest(version + 1, cast(extract(epoch from statement_timestamp()) * 1000 as bigint))
      where realm = ? returning version
      """;

  private record Row(
      long version,
      long removedAt,
      @Nullable String name,
      long writtenAt,
      @Nullable String value) {}

  private final String realm;

  VariableRows(String realm) {
    this.realm = realm;
  }

  /** Brings a copy up to date. */
  RealmCopy read(Handle sql, RealmCopy held) {
    List<Row> rows =
        sql.createQuery(READ)
            .bind("realm", realm)
            .bind("held", held.version())
            .map(
                (row, _) ->
                    new Row(
                        row.getLong(1),
                        row.getLong(2),
                        row.getString(3),
                        row.getLong(4),
                        row.getString(5)))
            .list();
    if (rows.isEmpty()) {
      return RealmCopy.EMPTY;
    } else if (rows.getFirst().version() == held.version()) {
      return held;
    }
    var variables = new TreeMap<String, Variable>();
    for (Row row : rows) {
      if (row.name() == null) {
        continue;
      }
      Variable known = held.variables().get(row.name());
      if (row.value() != null) {
        parse(row.name(), row.value())
            .ifPresent(value -> variables.put(row.name(), new Variable(value, row.writtenAt())));
      } else if (known != null && known.version() == row.writtenAt()) {
        variables.put(row.name(), known);
      } else if (held.version() != 0) {
        return read(sql, RealmCopy.EMPTY); // The copy has what the database has lost.
      }
    }
    return new RealmCopy(rows.getFirst().version(), rows.getFirst().removedAt(), variables);
  }

  /** Gives the copy as the sheet leaves it. */
  RealmCopy write(Handle sql, RealmSheet sheet) {
    if (sheet.changes().isEmpty()) {
      return sheet.before();
    }
    RealmCopy after = sheet.at(sql.select(RAISE, realm).mapTo(Long.class).one());
    var written = new TreeMap<String, String>();
    var removed = new ArrayList<String>();
    sheet
        .changes()
        .forEach(
            (name, value) ->
                value.ifPresentOrElse(
                    it -> written.put(name, ValueJson.write(it)), () -> removed.add(name)));
    sql.createUpdate(
            """
            insert into realm_variables (realm, name, value, version)
            select :realm, name, cast(value as json), :version from unnest(:names, :values) n (name, value)
            on conflict (realm, name) do update set value = excluded.value, version = excluded.version
            """)
        .bind("realm", realm)
        .bind("version", after.version())
        .bindArray("names", String.class, written.keySet())
        .bindArray("values", String.class, written.values())
        .execute();
    if (!removed.isEmpty()) {
      sql.execute("update realm_heads set removed_at = version where realm = ?", realm);
      sql.createUpdate("delete from realm_variables where realm = :realm and name = any(:names)")
          .bind("realm", realm)
          .bindArray("names", String.class, removed)
          .execute();
    }
    return after;
  }

  private Optional<Object> parse(String name, String json) {
    Object value = ValueJson.read(json);
    if (value == null) {
      LOG.error(
          "The variable {} of the realm {} holds what no script can, so it reads as not set",
          name,
          realm);
    }
    return Optional.ofNullable(value);
  }
}
