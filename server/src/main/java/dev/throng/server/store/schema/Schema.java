package dev.throng.server.store.schema;

import dev.throng.server.store.link.DatabaseUrl;
import dev.throng.server.store.sql.Failures;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.security.GeneralSecurityException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Objects;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.MigrationState;
import org.postgresql.PGConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Waits for the database, and brings its tables to this build's version. */
public final class Schema {
  private static final Logger log = LoggerFactory.getLogger(Schema.class);
  private static final Duration RETRY_PAUSE = Duration.ofMillis(500);

  /** The class is that of lost connections, but this one is a missing password or TLS mode. */
  private static final String CONNECTION_REJECTED = "08004";

  private static final String CONNECTION_FAILED = "08006";

  private Schema() {}

  public static void migrate(DatabaseUrl url, Duration patience) throws IOException {
    // A migration may rightly be silent for long.
    DataSource source = url.dataSource(0);
    String encoding = awaitEncoding(url, source, patience);
    if (!"UTF8".equals(encoding)) {
      throw new IOException(
          "the database %s has the encoding %s, but names need UTF8".formatted(url, encoding));
    }
    Flyway flyway = flyway(source);
    try {
      refuseNewer(url, flyway.info());
      flyway.migrate();
    } catch (FlywayException e) {
      throw new IOException(
          "cannot migrate the database %s: %s".formatted(url, Failures.describe(e)), e);
    }
  }

  /** Throws unless the tables are just this build's. It changes nothing. */
  public static void verify(DatabaseUrl url, DataSource source) throws IOException {
    awaitEncoding(url, source, Duration.ZERO);
    try {
      MigrationInfoService versions = flyway(source).info();
      refuseNewer(url, versions);
      if (versions.current() == null) {
        throw new IOException("the database %s has none of Throng's tables".formatted(url));
      } else if (versions.pending().length > 0) {
        throw new IOException(
            ("the database %s has schema version %s, from an older Throng than this one;"
                    + " use that Throng, or start a node of this one to migrate it")
                .formatted(url, versions.current().getVersion()));
      }
    } catch (FlywayException e) {
      throw new IOException(
          "cannot read the database %s: %s".formatted(url, Failures.describe(e)), e);
    }
  }

  private static Flyway flyway(DataSource source) {
    return Flyway.configure(Schema.class.getClassLoader())
        .dataSource(source)
        .locations("classpath:dev/throng/server/store/migrations")
        .failOnMissingLocations(true)
        .table("throng_migrations")
        // A studio's own tables may be there first.
        .baselineOnMigrate(true)
        .baselineVersion("0")
        .load();
  }

  private static void refuseNewer(DatabaseUrl url, MigrationInfoService versions)
      throws IOException {
    for (MigrationInfo applied : versions.applied()) {
      if (applied.getState() == MigrationState.FUTURE_SUCCESS
          || applied.getState() == MigrationState.FUTURE_FAILED) {
        throw new IOException(
            ("the database %s has schema version %s, from a newer Throng than this one;"
                    + " upgrade Throng, or restore a backup from before that version")
                .formatted(url, applied.getVersion()));
      }
    }
  }

  private static String awaitEncoding(DatabaseUrl url, DataSource source, Duration patience)
      throws IOException {
    long startNanos = System.nanoTime();
    for (int attempt = 0; ; attempt++) {
      try (Connection connection = source.getConnection()) {
        if (attempt > 0) {
          log.info("The database {} answers", url);
        }
        return String.valueOf(
            connection.unwrap(PGConnection.class).getParameterStatus("server_encoding"));
      } catch (SQLException e) {
        // The driver reports an interrupt as a fault of its own.
        if (Thread.currentThread().isInterrupted()) {
          throw stopped(url);
        }
        boolean mayPass =
            Failures.isOutage(e)
                && !Failures.stateOf(e).equals(CONNECTION_REJECTED)
                && !isAboutCertificates(e);
        if (!mayPass || Duration.ofNanos(System.nanoTime() - startNanos).compareTo(patience) >= 0) {
          throw new IOException(
              "cannot connect to the database %s: %s".formatted(url, Failures.describe(e)), e);
        }
        if (attempt % 60 == 0) {
          log.warn(
              "Waiting for the database {}, for {} s in all: {}",
              url,
              patience.toSeconds(),
              Failures.describe(e));
        }
      }
      try {
        Thread.sleep(RETRY_PAUSE);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw stopped(url);
      }
    }
  }

  /** The driver reports these as lost connections. Only a wrong host name comes with no cause. */
  private static boolean isAboutCertificates(SQLException failure) {
    return failure.getCause() == null
        ? Failures.stateOf(failure).equals(CONNECTION_FAILED)
        : Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
            .anyMatch(
                cause ->
                    cause instanceof GeneralSecurityException
                        || cause instanceof FileNotFoundException);
  }

  private static IOException stopped(DatabaseUrl url) {
    return new InterruptedIOException("stopped while waiting for the database " + url);
  }
}
