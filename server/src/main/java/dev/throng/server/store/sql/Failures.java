package dev.throng.server.store.sql;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells a database that is away from one that says no. */
public final class Failures {
  /**
   * The SQLSTATE prefixes for a lost connection, a deadlock, exhausted resources, a lock or
   * statement timeout, a shutdown, an I/O error, a standby, and a transaction that was idle or open
   * for too long.
   */
  private static final List<String> PASSING =
      List.of("08", "40", "53", "55P03", "57", "58", "25006", "25P03", "25P04");

  private static final List<String> LOCK_CONFLICTS = List.of("55P03", "40P01");

  private Failures() {}

  /** Whether the same request may well succeed later. */
  public static boolean isOutage(Throwable failure) {
    return sqlCause(failure)
        .filter(
            sql ->
                sql instanceof SQLTransientConnectionException
                    || PASSING.stream().anyMatch(stateOf(sql)::startsWith))
        .isPresent();
  }

  /** Whether another transaction was in the way: a lock timeout or a deadlock. */
  public static boolean isLockConflict(Throwable failure) {
    return sqlCause(failure).map(Failures::stateOf).filter(LOCK_CONFLICTS::contains).isPresent();
  }

  /** One line for the log, without the statement or its values. */
  public static String describe(Throwable failure) {
    Throwable cause = sqlCause(failure).map(Throwable.class::cast).orElse(failure);
    return String.valueOf(cause.getMessage()).lines().findFirst().orElse(cause.toString());
  }

  public static String stateOf(SQLException failure) {
    return Objects.requireNonNullElse(failure.getSQLState(), "");
  }

  private static Optional<SQLException> sqlCause(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .filter(SQLException.class::isInstance)
        .map(SQLException.class::cast)
        .findFirst();
  }
}
