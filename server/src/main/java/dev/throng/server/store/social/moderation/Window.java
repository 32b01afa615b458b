package dev.throng.server.store.social.moderation;

import java.util.List;
import java.util.function.ToLongFunction;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/**
 * Which part of a list is wanted. Lists run from the newest to the oldest.
 *
 * @param before the {@code next} of the page before
 */
public record Window(long before, int limit) {
  /** Its {@code next} is null if nothing follows. */
  public record Page<T>(List<T> rows, @Nullable Long next) {}

  public static Window newest(int limit) {
    return new Window(Long.MAX_VALUE, limit);
  }

  /** Takes a query that has {@code :before} and {@code :limit}. */
  <T> Page<T> read(Query query, RowMapper<T> mapper, ToLongFunction<T> key) {
    List<T> rows = query.bind("before", before).bind("limit", limit + 1).map(mapper).list();
    return rows.size() <= limit
        ? new Page<>(rows, null)
        : new Page<>(rows.subList(0, limit), key.applyAsLong(rows.get(limit - 1)));
  }
}
