package dev.throng.engine.variables;

import dev.throng.engine.Stored;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The variables of the zone or of one entity. A value in it is replaced, and never changed. */
final class Table {
  private final SortedMap<String, Object> values = new TreeMap<>();
  private int size;

  @Nullable Object get(String name) {
    return values.get(name);
  }

  /** Says whether that is a change. Null removes it. */
  boolean put(String name, @Nullable Object value) {
    Object old = value == null ? values.remove(name) : values.put(name, value);
    size += Values.sizeOf(name, value) - Values.sizeOf(name, old);
    return value == null ? old != null : !value.equals(old);
  }

  /** Takes all that was stored, even beyond the limits, which then only stop it from growing. */
  void load(Stored stored) {
    stored.fields().forEach(this::put);
  }

  SortedMap<String, Object> values() {
    return values;
  }

  int size() {
    return size;
  }
}
