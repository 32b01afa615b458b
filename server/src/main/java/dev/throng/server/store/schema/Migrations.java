package dev.throng.server.store.schema;

import dev.throng.server.store.link.DatabaseUrl;
import java.io.IOException;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.flywaydb.database.postgresql.PostgreSQLConfigurationExtension;
import org.jdbi.v3.core.Jdbi;

/**
 * A build's migrations, and how a database stands to them. The last gives the build its version.
 */
final class Migrations {
  static final String OWN = "classpath:dev/throng/server/store/migrations";

  /**
   * All who want a table queue up behind a migration that waits for it, so it gives up long before
   * a lease is at risk. Outside a transaction, as for an index that is built concurrently and holds
   * up nobody, these do nothing.
   */
  private static final class Limits extends BaseCallback {
    @Override
    public boolean supports(Event event, Context context) {
      return event == Event.BEFORE_EACH_MIGRATE;
    }

    @Override
    public void handle(Event event, Context context) {
      try (Statement sql = context.getConnection().createStatement()) {
        sql.execute(
            """
            select set_config('lock_timeout', '100ms', true),
              set_config('idle_in_transaction_session_timeout', '5s', true)
            """);
      } catch (SQLException e) {
        throw new FlywayException(e);
      }
    }
  }

  private final DatabaseUrl url;
  private final Jdbi jdbi;
  private final Flyway flyway;

  Migrations(DatabaseUrl url, DataSource source, List<String> locations) {
    this.url = url;
    jdbi = Jdbi.create(source);
    FluentConfiguration settings =
        Flyway.configure(Migrations.class.getClassLoader())
            .dataSource(source)
            .locations(locations.toArray(String[]::new))
            .failOnMissingLocations(true)
            .table("throng_migrations")
            // A studio's own tables may be there first.
            .baselineOnMigrate(true)
            .baselineVersion("0")
            .callbacks(new Limits())
            .lockRetryCount(-1);
    // Otherwise an index that is built concurrently would wait for ever for Flyway's own lock.
    settings
        .getConfigurationExtension(PostgreSQLConfigurationExtension.class)
        .setTransactionalLock(false);
    flyway = settings.load();
  }

  /** Applies those that the database lacks, and returns the build's version. */
  int apply() throws IOException {
    MigrationInfoService versions = flyway.info();
    int own = check(versions);
    for (MigrationInfo applied : versions.applied()) {
      // Only one that runs outside a transaction is recorded as failed, and it can be repeated.
      if (applied.getState().isFailed() && numberOf(applied) <= own) {
        jdbi.useHandle(
            sql ->
                sql.execute(
                    "delete from throng_migrations where installed_rank = ? and not success",
                    applied.getInstalledRank()));
      }
    }
    flyway.migrate();
    return own;
  }

  /** Throws unless the build can use the tables as they are. */
  void verify() throws IOException {
    MigrationInfoService versions = flyway.info();
    check(versions);
    if (versions.current() == null) {
      throw new IOException("the database %s has none of Throng's tables".formatted(url));
    } else if (versions.pending().length > 0) {
      throw new IOException(
          ("the database %s has schema version %s, from an older Throng than this one;"
                  + " use that Throng, or start a node of this one to migrate it")
              .formatted(url, versions.current().getVersion()));
    }
  }

  private int check(MigrationInfoService versions) throws IOException {
    int own =
        Arrays.stream(versions.all())
            .filter(migration -> migration.getState().isResolved())
            .mapToInt(Migrations::numberOf)
            .max()
            .orElse(0);
    int latest = Arrays.stream(versions.applied()).mapToInt(Migrations::numberOf).max().orElse(0);
    if (latest > own) {
      int oldest =
          jdbi.withHandle(
              sql ->
                  sql.select("select coalesce(max(oldest), 0) from compatibility")
                      .mapTo(Integer.class)
                      .one());
      if (oldest > own) {
        throw new IOException(
            ("the database %s has schema version %d, from a newer Throng, and needs a build with"
                    + " version %d or later, but this has %d; upgrade Throng, or restore a backup")
                .formatted(url, latest, oldest, own));
      }
    }
    return own;
  }

  /** 0 for the row that records the making of the schema itself. */
  private static int numberOf(MigrationInfo migration) {
    return migration.getVersion() == null ? 0 : migration.getVersion().getMajor().intValue();
  }
}
