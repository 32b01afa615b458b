package dev.throng.server.store.social.moderation;

import dev.throng.server.store.sql.StoredText;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.Objects;

/** Reads and writes the kinds of column that these tables share. */
final class Columns {
  /** Enough for all that is valid. Only what was refused can be longer. */
  private static final int LONGEST_TEXT = 1_000;

  private Columns() {}

  /** Since 1970; 0 for null. */
  static long ms(ResultSet row, String column) throws SQLException {
    Timestamp time = row.getTimestamp(column);
    return time == null ? 0 : time.getTime();
  }

  static String text(ResultSet row, String column) throws SQLException {
    return StoredText.read(Objects.requireNonNullElse(row.getString(column), ""));
  }

  static String stored(String text) {
    return StoredText.write(text.substring(0, Math.min(text.length(), LONGEST_TEXT)));
  }
}
