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
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.JdbiException;
import org.postgresql.PGConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The tables, as a node finds them once it has waited for the database and migrated it.
 *
 * @param version this build's, which may be behind the database's
 * @param distributed whether Citus has sharded them
 */
public record Schema(int version, boolean distributed) {
  private static final Logger log = LoggerFactory.getLogger(Schema.class);
  private static final Duration RETRY_PAUSE = Duration.ofMillis(500);

  /** The class is that of lost connections, but this one is a missing password or TLS mode. */
  private static final String CONNECTION_REJECTED = "08004";

  private static final String CONNECTION_FAILED = "08006";

  /**
   * Brings the tables to at least this build's version.
   *
   * @param patience for a database that is down, and again for a table that is in use
   */
  public static Schema migrate(DatabaseUrl url, Duration patience) throws IOException {
    return migrate(url, patience, List.of(Migrations.OWN));
  }

  static Schema migrate(DatabaseUrl url, Duration patience, List<String> locations)
      throws IOException {
    // A migration may rightly be silent for long.
    DataSource source = url.dataSource(0);
    String encoding = awaitEncoding(url, source, patience);
    if (!"UTF8".equals(encoding)) {
      throw new IOException(
          "the database %s has the encoding %s, but names need UTF8".formatted(url, encoding));
    }
    var migrations = new Migrations(url, source, locations);
    long startNanos = System.nanoTime();
    for (int attempt = 0; ; attempt++) {
      try {
        return new Schema(migrations.apply(), Citus.distribute(source));
      } catch (FlywayException | JdbiException | SQLException e) {
        if (!Failures.isOutage(e) || hasPassed(patience, startNanos)) {
          throw new IOException(
              "cannot migrate the database %s: %s".formatted(url, Failures.describe(e)), e);
        }
        if (attempt % 60 == 0) {
          log.warn("Migrating the database {} will be tried again: {}", url, Failures.describe(e));
        }
      }
      pause(url);
    }
  }

  /** Throws unless this build can use the tables as they are. It changes nothing. */
  public static void verify(DatabaseUrl url, DataSource source) throws IOException {
    awaitEncoding(url, source, Duration.ZERO);
    try {
      new Migrations(url, source, List.of(Migrations.OWN)).verify();
    } catch (FlywayException | JdbiException e) {
      throw new IOException(
          "cannot read the database %s: %s".formatted(url, Failures.describe(e)), e);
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
        if (!mayPass || hasPassed(patience, startNanos)) {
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
      pause(url);
    }
  }

  private static boolean hasPassed(Duration time, long sinceNanos) {
    return Duration.ofNanos(System.nanoTime() - sinceNanos).compareTo(time) >= 0;
  }

  private static void pause(DatabaseUrl url) throws IOException {
    try {
      Thread.sleep(RETRY_PAUSE);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw stopped(url);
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
