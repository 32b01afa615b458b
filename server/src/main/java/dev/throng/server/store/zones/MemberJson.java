package dev.throng.server.store.zones;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.throng.server.cluster.Member;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;

/** A row of {@code nodes}. */
final class MemberJson {
  private static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private static final Member.Standing CLOSED = new Member.Standing(false, 0, Map.of(), "", 0);

  private MemberJson() {}

  static String write(Record part) {
    return JSON.valueToTree(part).toString();
  }

  /** One that cannot be read is still a member, so that it can be reaped, but takes no zones. */
  static Member read(ResultSet row) throws SQLException {
    var nameOnly = new Member.Card(row.getString("name"), "", null, false);
    return new Member(
        row.getLong("id"),
        read(row.getString("card"), Member.Card.class, nameOnly),
        read(row.getString("standing"), Member.Standing.class, CLOSED),
        row.getBoolean("lapsed"));
  }

  /** A field that is missing, as in the row of an older build, keeps its value in the fallback. */
  private static <T extends Record> T read(String text, Class<T> type, T fallback) {
    try {
      Object whole = JSON.readerForUpdating(JSON.valueToTree(fallback)).readValue(text);
      return Objects.requireNonNullElse(JSON.convertValue(whole, type), fallback);
    } catch (JsonProcessingException | IllegalArgumentException e) {
      return fallback;
    }
  }
}
