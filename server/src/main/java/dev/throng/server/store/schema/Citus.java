package dev.throng.server.store.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Distributes the tables, where the Citus extension is installed. */
final class Citus {
  private static final Logger LOG = LoggerFactory.getLogger(Citus.class);
  private static final String SCRIPT = "/dev/throng/server/store/citus.sql";

  /** After an outage every lease has run out for a moment. */
  private static final String ANY_NODE_RUNS =
      "exists (select from nodes where expires_at > now() - interval '1 minute')";

  private Citus() {}

  /**
   * The first time copies every row and blocks every write, so it is left until no node runs.
   * Tables that migrations add later are empty, and are distributed at once.
   *
   * @return whether the tables are distributed
   */
  static boolean distribute(DataSource source) throws SQLException, IOException {
    try (Connection connection = source.getConnection();
        Statement sql = connection.createStatement()) {
      if (!holds(sql, "to_regclass('pg_dist_partition') is not null")) {
        return false;
      }
      if (!holds(
          sql, "exists (select from pg_dist_partition where logicalrelid = 'nodes'::regclass)")) {
        if (holds(sql, ANY_NODE_RUNS)) {
          LOG.warn("Citus is installed. To distribute the tables, stop every node and start one");
          return false;
        }
        LOG.info("Citus is installed, so the tables are being distributed");
      }
      try (InputStream script = Objects.requireNonNull(Citus.class.getResourceAsStream(SCRIPT))) {
        sql.execute(new String(script.readAllBytes(), UTF_8));
      }
      return true;
    }
  }

  private static boolean holds(Statement sql, String condition) throws SQLException {
    try (ResultSet row = sql.executeQuery("select " + condition)) {
      return row.next() && row.getBoolean(1);
    }
  }
}
