package dev.throng.server.audit;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;

/**
 * One transfer, which the ledger has as a row for each side that is not nobody. Its fields are
 * those of a line in an archive.
 *
 * @param uniqueId 0 for goods that stack
 */
record Entry(
    Instant at,
    long operation,
    int line,
    String reason,
    String detail,
    long from,
    long to,
    String item,
    long count,
    long uniqueId) {
  /** Of a transfer's rows, this is true of exactly one. */
  static final String IS_FIRST_SIDE = "(change > 0 or other = 0)";

  /** Whether the row {@code b} mirrors the row {@code a}. */
  static final String IS_OTHER_SIDE =
      """
      (b.holder, b.operation, b.line, b.other) = (a.other, a.operation, a.line, a.holder)
      and (b.at, b.item, b.reason, b.detail) = (a.at, a.item, a.reason, a.detail)
      and b.change::numeric + a.change = 0 and b.unique_id is not distinct from a.unique_id
      """;

  /** From either of its rows. */
  static Entry of(ResultSet row) throws SQLException {
    long change = row.getLong("change");
    return new Entry(
        row.getObject("at", OffsetDateTime.class).toInstant(),
        row.getLong("operation"),
        row.getInt("line"),
        row.getString("reason"),
        row.getString("detail"),
        row.getLong(change > 0 ? "other" : "holder"),
        row.getLong(change > 0 ? "holder" : "other"),
        row.getString("item"),
        Math.abs(change),
        row.getLong("unique_id"));
  }
}
