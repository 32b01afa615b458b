package dev.throng.engine;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A table as the store keeps it: of flags, longs, finite doubles, text, lists and other tables.
 * Anyone may have edited a row, so a value of the wrong type reads as a missing one.
 */
public record Stored(SortedMap<String, Object> fields) {
  public static final Stored EMPTY = of(Map.of());

  /** A deep copy, which leaves out whatever cannot be stored. */
  public static Stored of(Map<?, ?> table) {
    var fields = new TreeMap<String, Object>();
    table.forEach(
        (key, value) -> plain(value).ifPresent(kept -> fields.put(String.valueOf(key), kept)));
    return new Stored(Collections.unmodifiableSortedMap(fields));
  }

  public Stored table(String key) {
    return fields.get(key) instanceof Map<?, ?> table ? of(table) : EMPTY;
  }

  public List<Stored> tables(String key) {
    return fields.get(key) instanceof List<?> list
        ? list.stream().filter(Map.class::isInstance).map(item -> of((Map<?, ?>) item)).toList()
        : List.of();
  }

  public long integer(String key, long otherwise) {
    return fields.get(key) instanceof Number number ? number.longValue() : otherwise;
  }

  public double number(String key, double otherwise) {
    return fields.get(key) instanceof Number number ? number.doubleValue() : otherwise;
  }

  public String text(String key, String otherwise) {
    return fields.get(key) instanceof String text ? text : otherwise;
  }

  public boolean flag(String key) {
    return fields.get(key) instanceof Boolean flag && flag;
  }

  private static Optional<Object> plain(@Nullable Object value) {
    return Optional.ofNullable(
        switch (value) {
          case Boolean _, Long _, String _ -> value;
          case Integer whole -> Long.valueOf(whole);
          case Number number when Double.isFinite(number.doubleValue()) ->
              Double.valueOf(number.doubleValue());
          case Map<?, ?> table -> of(table).fields();
          case List<?> list -> list.stream().flatMap(item -> plain(item).stream()).toList();
          case null, default -> null;
        });
  }
}
