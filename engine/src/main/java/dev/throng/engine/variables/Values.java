package dev.throng.engine.variables;

import dev.throng.api.ScriptException;
import dev.throng.engine.Stored;
import dev.throng.engine.plugin.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Checks, copies and measures the values of variables. A value's size is about what it takes to
 * store: 8, plus the length of its text, plus the sizes of its items and the lengths of their keys.
 */
public final class Values {
  private static final int DEEPEST = 8;
  private static final int SIZE_OF_EACH = 8;

  private final String what;
  private final int largest;
  private int size;

  /** For one value from a script, which may be endless or hold itself. */
  Values(String what, int largest) {
    this.what = what;
    this.largest = largest;
  }

  /** A checked copy of a table from a script. */
  public static Stored table(String what, Map<String, Object> table, int largest) {
    return Stored.of((Map<?, ?>) new Values(what, largest).take(table));
  }

  /** How much {@link #take} has copied, whether or not it finished. */
  int size() {
    return size;
  }

  Object take(Object value) {
    return take(value, 0);
  }

  /** A copy of what was taken, which a script may change as it likes. */
  public static Object copy(Object value) {
    return switch (value) {
      case List<?> list -> {
        var items = new ArrayList<>(list.size());
        list.forEach(item -> items.add(copy(item)));
        yield items;
      }
      case Map<?, ?> table -> {
        var entries = new TreeMap<String, Object>();
        table.forEach((key, item) -> entries.put((String) key, copy(item)));
        yield entries;
      }
      default -> value;
    };
  }

  /** The size of a variable, with its name; 0 if it is not set. */
  public static int sizeOf(String name, @Nullable Object value) {
    return value == null ? 0 : name.length() + sizeOf(value);
  }

  private static int sizeOf(Object value) {
    return SIZE_OF_EACH
        + switch (value) {
          case String text -> text.length();
          case List<?> list -> list.stream().mapToInt(Values::sizeOf).sum();
          case Map<?, ?> table ->
              table.entrySet().stream()
                  .mapToInt(entry -> sizeOf((String) entry.getKey(), entry.getValue()))
                  .sum();
          default -> 0;
        };
  }

  private Object take(@Nullable Object value, int depth) {
    grow(SIZE_OF_EACH);
    if (value == null) {
      throw unfit(null);
    }
    return switch (value) {
      case Boolean _, Long _ -> value;
      case Integer _, Short _, Byte _ -> Long.valueOf(((Number) value).longValue());
      case Double _, Float _ -> finite(((Number) value).doubleValue());
      case String text -> text(text);
      case List<?> _, Map<?, ?> _ when depth == DEEPEST ->
          throw new ScriptException(what + " is nested more than " + DEEPEST + " deep");
      case List<?> list -> {
        var items = new ArrayList<>();
        list.forEach(item -> items.add(take(item, depth + 1)));
        yield items;
      }
      case Map<?, ?> table -> {
        var entries = new TreeMap<String, Object>();
        table.forEach((key, item) -> entries.put(key(key), take(item, depth + 1)));
        yield entries;
      }
      default -> throw unfit(value);
    };
  }

  private ScriptException unfit(@Nullable Object value) {
    return new ScriptException(
        what
            + " can hold only flags, numbers, text, lists and tables, not "
            + Scalars.kindOf(value));
  }

  private Double finite(double number) {
    if (!Double.isFinite(number)) {
      throw new ScriptException(what + " must hold finite numbers, not " + number);
    }
    return number;
  }

  private String key(@Nullable Object key) {
    if (key instanceof String text) {
      return text(text);
    }
    throw new ScriptException(what + " must have text for keys, not " + Scalars.kindOf(key));
  }

  private String text(String text) {
    grow(text.length());
    return Text.storable(what, text, largest);
  }

  private void grow(int by) {
    if (by > largest - size) {
      throw new ScriptException(what + " is larger than the limit of " + largest + " bytes");
    }
    size += by;
  }
}
