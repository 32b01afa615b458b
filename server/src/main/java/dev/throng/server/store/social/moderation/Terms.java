package dev.throng.server.store.social.moderation;

import java.util.HashMap;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** The conditions of a filter. Those that are not set are left out, so that indexes are used. */
final class Terms {
  private final StringBuilder clause = new StringBuilder();
  private final Map<String, Object> values = new HashMap<>();

  /** Takes a column and an operator, such as {@code at <}. */
  Terms and(String comparison, @Nullable Object value) {
    if (value != null) {
      String name = "term" + values.size();
      clause.append(" and ").append(comparison).append(" :").append(name);
      values.put(name, value instanceof Enum<?> constant ? Labels.of(constant) : value);
    }
    return this;
  }

  Terms andIf(boolean wanted, String condition) {
    if (wanted) {
      clause.append(" and ").append(condition);
    }
    return this;
  }

  /** Puts them in the place of {@code <terms>}. */
  Query in(Handle sql, String select) {
    return sql.createQuery(select.replace("<terms>", clause)).bindMap(values);
  }
}
