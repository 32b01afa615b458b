package dev.throng.server.store.schema;

import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;

/**
 * The rules for migrations in docs/storage.md. A migration is judged by what it does to the
 * catalogue and which locks it takes, so no wording gets round them.
 */
final class MigrationRules {
  private static final Pattern CONCURRENT_INDEX =
      Pattern.compile(
          "drop index concurrently if exists (\\w+);\\s*create index concurrently \\1 on [^;]+;");

  /** What the build before may rely on. */
  private static final String OFFERED =
      """
      select 'the column ' || table_name || '.' || column_name || fact
      from information_schema.columns, unnest(array[
        ' of type ' || data_type,
        case when is_nullable = 'YES' or column_default is not null then ' as optional' end]) fact
      where table_schema = current_schema and fact is not null
      union select 'the sequence ' || sequence_name from information_schema.sequences
      where sequence_schema = current_schema
      union select 'the key ' || indexdef from pg_indexes
      where schemaname = current_schema and indexdef like 'CREATE UNIQUE %'
      """;

  /** What the writes of the build before must satisfy, on the given tables. */
  private static final String DEMANDED =
      """
      select 'a value for ' || table_name || '.' || column_name from information_schema.columns
      where table_schema = current_schema and table_name = any(:tables)
        and is_nullable = 'NO' and column_default is null
      union select 'the constraint ' || conname from pg_constraint
      where connamespace = current_schema::regnamespace and contype <> 'n' and (
        conrelid::regclass::text = any(:tables)
        or confrelid::regclass::text = any(:tables) and confdeltype <> 'c')
      union select 'the key ' || indexname from pg_indexes
      where schemaname = current_schema and tablename = any(:tables)
        and indexdef like 'CREATE UNIQUE %'
      """;

  /** The number changes whenever a table is read through or written anew. */
  private static final String VISITS =
      """
      select relname || ' ' || seq_scan + coalesce(idx_scan, 0) + pg_relation_filenode(relid)::bigint
      from pg_stat_xact_user_tables
      where schemaname = current_schema and relname = any(:tables) and relname <> 'compatibility'
      """;

  private static final String HOLDING_UP =
      """
      select relation::regclass::text from pg_locks where pid = pg_backend_pid()
        and relation is not null and mode not in ('AccessShareLock', 'ShareUpdateExclusiveLock')
      """;

  private MigrationRules() {}

  /** Runs a migration in the caller's transaction, and says which rules it breaks. */
  static List<String> brokenBy(Handle sql, int version, String script) throws SQLException {
    String code = script.replaceAll("--.*", "").strip();
    if (code.matches("(?is).*\\bconcurrently\\b.*")) {
      return CONCURRENT_INDEX.matcher(code).matches()
          ? List.of()
          : List.of("it runs outside a transaction, but does more than drop and build one index");
    }
    List<String> tables =
        list(sql, "select tablename from pg_tables where schemaname = current_schema");
    List<String> offered = list(sql, OFFERED);
    List<String> demanded = list(sql, DEMANDED, tables);
    List<String> visits = list(sql, VISITS, tables);
    int oldest = oldest(sql);

    try (Statement whole = sql.getConnection().createStatement()) {
      whole.execute(script);
    }

    var broken = new ArrayList<String>();
    List<String> locked = list(sql, HOLDING_UP);
    for (String visit : without(list(sql, VISITS, tables), visits)) {
      String table = visit.substring(0, visit.indexOf(' '));
      if (locked.contains(table)
          && !(table.equals("nodes") && isOnlyAsked(sql, oldest, visit, visits))) {
        broken.add("it goes through " + table + " while it holds up writers");
      }
    }
    if (oldest(sql) >= version) {
      broken.add("it shuts out the build before it");
    } else if (oldest(sql) == oldest) {
      without(offered, list(sql, OFFERED)).forEach(it -> broken.add("it takes away " + it));
      without(list(sql, DEMANDED, tables), demanded).forEach(it -> broken.add("it demands " + it));
    }
    return broken;
  }

  /** {@code shut_out_before} reads {@code nodes} once. */
  private static boolean isOnlyAsked(Handle sql, int oldest, String visit, List<String> before) {
    long number = Long.parseLong(visit.substring(visit.indexOf(' ') + 1));
    return oldest(sql) > oldest && before.contains("nodes " + (number - 1));
  }

  private static int oldest(Handle sql) {
    return list(sql, "select to_regclass('compatibility')").contains(null)
        ? 0
        : sql.select("select coalesce(max(oldest), 0) from compatibility").mapTo(int.class).one();
  }

  private static List<String> without(List<String> all, List<String> some) {
    return all.stream().filter(one -> !some.contains(one)).toList();
  }

  private static List<String> list(Handle sql, String query) {
    return sql.createQuery(query).mapTo(String.class).list();
  }

  private static List<String> list(Handle sql, String query, List<String> tables) {
    return sql.createQuery(query)
        .bindArray("tables", String.class, tables)
        .mapTo(String.class)
        .list();
  }
}
