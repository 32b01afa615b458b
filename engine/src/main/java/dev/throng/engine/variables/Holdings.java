package dev.throng.engine.variables;

import dev.throng.engine.Stored;
import dev.throng.engine.plugin.Text;
import dev.throng.engine.rules.Property;
import java.util.Collection;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One entity's variables and properties. Numbers, text and flags are kept apart, so a property that
 * changes its type finds its old value again if it changes back.
 */
final class Holdings {
  final Table variables = new Table();

  /** What has been set or loaded in this stay, by family and id. */
  private final SortedMap<String, SortedMap<String, Object>> present = new TreeMap<>();

  /** What a player has in the store, whether or not the rules still know it or save it. */
  private final SortedMap<String, SortedMap<String, Object>> stored = new TreeMap<>();

  static Holdings load(Stored saved, Collection<Property> properties) {
    var holdings = new Holdings();
    holdings.variables.load(saved.table("variables"));
    Stored families = saved.table("properties");
    for (String family : families.fields().keySet()) {
      holdings.stored.put(family, new TreeMap<>(families.table(family).fields()));
    }
    holdings.reconcile(properties);
    return holdings;
  }

  Map<String, ?> save() {
    return variables.values().isEmpty() && stored.isEmpty()
        ? Map.of()
        : Map.of(
            "version", Variables.VERSION, "variables", variables.values(), "properties", stored);
  }

  /** The nearest value that the property can have, since a row may have been edited. */
  Object get(Property property) {
    Object value = find(present, property);
    Object fitted =
        switch (property.type()) {
          case INTEGER -> value instanceof Number number ? (Object) (long) bounded(number) : null;
          case NUMBER -> value instanceof Number number ? (Object) bounded(number) : null;
          case TEXT -> value instanceof String text ? Text.cut(text, Property.LONGEST_TEXT) : null;
          case FLAG -> value instanceof Boolean ? value : null;
        };
    return fitted != null ? fitted : property.initialValue();
  }

  void set(Property property, Object value, boolean store) {
    put(present, property, value);
    if (store) {
      put(stored, property, value);
    }
  }

  /**
   * Follows a change in which of a player's properties are saved, and says whether there is more to
   * store. What is stored already wins.
   */
  boolean reconcile(Collection<Property> properties) {
    boolean more = false;
    for (Property property : properties) {
      Object kept = find(stored, property);
      Object now = find(present, property);
      if (property.saved() && kept != null) {
        put(present, property, kept);
      } else if (property.saved() && now != null) {
        put(stored, property, now);
        more = true;
      }
    }
    return more;
  }

  private static double bounded(Number number) {
    return Math.clamp(number.doubleValue(), -Scalars.MOST, Scalars.MOST);
  }

  private static @Nullable Object find(
      Map<String, SortedMap<String, Object>> families, Property property) {
    Map<String, Object> family = families.get(familyOf(property));
    return family == null ? null : family.get(property.id());
  }

  private static void put(
      Map<String, SortedMap<String, Object>> families, Property property, Object value) {
    families.computeIfAbsent(familyOf(property), _ -> new TreeMap<>()).put(property.id(), value);
  }

  private static String familyOf(Property property) {
    return switch (property.type()) {
      case INTEGER, NUMBER -> "number";
      case TEXT -> "text";
      case FLAG -> "flag";
    };
  }
}
