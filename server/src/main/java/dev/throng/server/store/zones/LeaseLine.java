package dev.throng.server.store.zones;

import dev.throng.server.store.link.DatabaseUrl;
import dev.throng.server.store.sql.Failures;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/**
 * The one connection on which leases are renewed and watched. It is in no pool, since a pool backs
 * off for seconds after an outage, and a node that is back late may be reaped.
 */
public final class LeaseLine implements AutoCloseable {
  private static final int SILENCE_SECONDS = 2;

  private static final String LIMITS =
      """
      set statement_timeout = '1500ms'; set idle_in_transaction_session_timeout = '5s';
      set default_transaction_isolation = 'read committed'
      """;

  interface Work<T> {
    T on(Connection connection) throws SQLException;
  }

  private final PGSimpleDataSource source;
  private volatile @Nullable Connection connection;
  private volatile boolean closed;

  public LeaseLine(DatabaseUrl url) {
    source = url.dataSource(SILENCE_SECONDS);
    // Whatever the URL says.
    source.setSocketTimeout(SILENCE_SECONDS);
    source.setConnectTimeout(SILENCE_SECONDS);
    source.setLoginTimeout(2 * SILENCE_SECONDS);
  }

  /** Any failure drops the connection, and the next call opens another. */
  synchronized <T> T use(Work<T> work) {
    try {
      return work.on(connect());
    } catch (SQLException e) {
      drop();
      throw new UnableToExecuteStatementException(Failures.describe(e), e, null);
    } finally {
      if (closed) {
        drop();
      }
    }
  }

  /** It does not wait for a call that is under way. */
  @Override
  public void close() {
    closed = true;
    drop();
  }

  private Connection connect() throws SQLException {
    Connection open = connection;
    if (closed) {
      throw new SQLException("the store is closed", "08003");
    } else if (open == null) {
      open = source.getConnection();
      connection = open;
      try (Statement limits = open.createStatement()) {
        limits.execute(LIMITS);
      }
    }
    return open;
  }

  private void drop() {
    Connection open = connection;
    connection = null;
    try {
      if (open != null) {
        open.abort(Runnable::run);
      }
    } catch (SQLException alreadyBroken) {
      // There is nothing left to close.
    }
  }
}
