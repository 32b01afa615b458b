package dev.throng.server.store;

import dev.throng.server.store.link.DatabaseUrl;
import dev.throng.server.store.schema.Schema;
import dev.throng.server.store.sql.Failures;
import java.io.IOException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.postgresql.ds.PGSimpleDataSource;

/** A way in for an operator's command, which runs beside the nodes and migrates nothing. */
public final class Tables {
  private final DatabaseUrl url;
  private final Jdbi jdbi;

  /** What is done on one connection. */
  public interface Work<T> {
    T on(Handle sql) throws IOException;
  }

  private Tables(DatabaseUrl url, Jdbi jdbi) {
    this.url = url;
    this.jdbi = jdbi;
  }

  /**
   * Checks that a database is there, and has this build's tables.
   *
   * @throws IOException with a message of one line that holds no secret
   */
  public static Tables at(String url) throws IOException {
    DatabaseUrl database = DatabaseUrl.parse(url);
    PGSimpleDataSource source = database.dataSource(0); // Summing a ledger is silent for long.
    Schema.verify(database, source);
    return new Tables(database, Store.jdbi(source));
  }

  /** Opens a connection for some work. A failure is worded as {@link #at} words it. */
  public <T> T use(Work<T> work) throws IOException {
    try {
      return jdbi.withHandle(work::on);
    } catch (JdbiException e) {
      throw new IOException("the database %s failed: %s".formatted(url, Failures.describe(e)), e);
    }
  }

  /** Where they are, with no secret. */
  @Override
  public String toString() {
    return url.toString();
  }
}
