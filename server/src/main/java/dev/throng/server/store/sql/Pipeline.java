package dev.throng.server.store.sql;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;

/**
 * Statements that go in one round trip and run in order. Each takes its rows as arrays, one for
 * each column, so its text is the same however many there are.
 */
public final class Pipeline {
  private static final int ANY = -1;

  public interface RowReader {
    void read(ResultSet row) throws SQLException;
  }

  private record Step(int expectedRows, @Nullable RowReader reader) {}

  private final List<String> statements = new ArrayList<>();
  private final List<Object> values = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();

  /** Adds a change that must reach just so many rows, unless that is none. */
  public void change(int rows, String sql, Object... arguments) {
    if (rows > 0) {
      add(sql, arguments, new Step(rows, null));
    }
  }

  /** Adds a statement whose one argument is some ids, unless there are none. */
  public void forIds(Collection<Long> ids, String sql) {
    if (!ids.isEmpty()) {
      execute(sql, (Object) longs(ids, id -> id));
    }
  }

  public void execute(String sql, Object... arguments) {
    add(sql, arguments, new Step(ANY, null));
  }

  public void query(RowReader reader, String sql, Object... arguments) {
    add(sql, arguments, new Step(ANY, reader));
  }

  /** False if a change reached too few rows, or too many. */
  public boolean run(Connection connection) throws SQLException {
    if (steps.isEmpty()) {
      return true;
    }
    try (PreparedStatement all = connection.prepareStatement(String.join(";", statements))) {
      for (int i = 0; i < values.size(); i++) {
        all.setObject(i + 1, values.get(i));
      }
      all.execute();
      for (Step step : steps) {
        RowReader reader = step.reader();
        if (reader != null) {
          try (ResultSet rows = all.getResultSet()) {
            while (rows.next()) {
              reader.read(rows);
            }
          }
        } else if (step.expectedRows() != ANY && step.expectedRows() != all.getUpdateCount()) {
          return false;
        }
        all.getMoreResults();
      }
      return true;
    }
  }

  /** The same, failing as Jdbi does. Outside a transaction, the statements are one of their own. */
  public boolean run(Handle sql) {
    try {
      return run(sql.getConnection());
    } catch (SQLException e) {
      throw new UnableToExecuteStatementException(Failures.describe(e), e, null);
    }
  }

  public static <T> long[] longs(Collection<T> rows, ToLongFunction<T> field) {
    long[] column = new long[rows.size()];
    int i = 0;
    for (T row : rows) {
      column[i++] = field.applyAsLong(row);
    }
    return column;
  }

  public static <T> int[] ints(Collection<T> rows, ToIntFunction<T> field) {
    return rows.stream().mapToInt(field).toArray();
  }

  public static <T> String[] texts(Collection<T> rows, Function<T, String> field) {
    String[] column = new String[rows.size()];
    int i = 0;
    for (T row : rows) {
      column[i++] = field.apply(row);
    }
    return column;
  }

  private void add(String sql, Object[] arguments, Step step) {
    statements.add(sql);
    values.addAll(List.of(arguments));
    steps.add(step);
  }
}
