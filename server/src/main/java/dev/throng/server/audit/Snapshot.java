package dev.throng.server.audit;

import dev.throng.server.store.Tables;
import java.io.IOException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;

/** The whole database as it was at one moment, to read without keeping any writer waiting. */
final class Snapshot {
  private static final int ROWS_IN_MEMORY = 500;

  /**
   * One core, and no end to a statement. An open snapshot keeps old rows from being cleared away,
   * so a client that has been suspended loses it.
   */
  private static final String LIMITS =
      """
      set transaction isolation level repeatable read, read only;
      set local max_parallel_workers_per_gather = 0;
      set local statement_timeout = 0;
      set local lock_timeout = '30s';
      set local idle_in_transaction_session_timeout = '60s'
      """;

  private Snapshot() {}

  static <T> T read(Tables tables, Tables.Work<T> work) throws IOException {
    return tables.use(sql -> read(sql, work));
  }

  static <T> T read(Handle connection, Tables.Work<T> work) throws IOException {
    return connection.inTransaction(
        sql -> {
          sql.execute(LIMITS);
          return work.on(sql);
        });
  }

  /** A query whose rows come a few at a time, however many there are. */
  static Query stream(Handle sql, String query) {
    return sql.createQuery(query).setFetchSize(ROWS_IN_MEMORY);
  }
}
