package dev.throng.engine.variables;

import dev.throng.api.ScriptException;
import dev.throng.engine.Actor;
import dev.throng.engine.plugin.Text;
import dev.throng.engine.rules.Property;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One call's view of variables and properties, which changes nothing until it is applied. Each
 * method throws {@link ScriptException} for a bad name or value. A null owner is the zone.
 */
public final class Draft {
  /** Copying costs a script no instructions, so its budget would not stop it. */
  private static final int MOST_COPIED = 4_000_000;

  private record Limits(String whose, int count, int size) {}

  private static final Limits OF_ZONE = new Limits("the zone's", 1_000, 256_000);
  private static final Limits OF_ENTITY = new Limits("an entity's", 200, 16_000);

  private record VariableOf(@Nullable Actor owner, String name) {}

  private record PropertyOf(Actor owner, Property property) {}

  private record Use(int count, int size) {}

  private final Variables variables;
  private final Map<VariableOf, @Nullable Object> newVariables = new LinkedHashMap<>();
  private final Map<PropertyOf, Object> newProperties = new LinkedHashMap<>();
  private final Map<@Nullable Actor, Use> uses = new HashMap<>();
  private long copied;

  public Draft(Variables variables) {
    this.variables = variables;
  }

  public @Nullable Object variable(@Nullable Actor owner, String name) {
    Object value = find(owner, name);
    copied += Values.sizeOf(name, value);
    return value == null ? null : Values.copy(value);
  }

  public void setVariable(@Nullable Actor owner, String name, @Nullable Object value) {
    Object old = find(owner, name);
    Limits limits = owner == null ? OF_ZONE : OF_ENTITY;
    Object taken = value == null ? null : take(name, value, limits);
    int oldSize = Values.sizeOf(name, old);
    copied += oldSize;
    Use before = useOf(owner);
    var after =
        new Use(
            before.count() + (taken == null ? 0 : 1) - (old == null ? 0 : 1),
            before.size() + Values.sizeOf(name, taken) - oldSize);
    if (after.count() > Math.max(limits.count(), before.count())) {
      throw full(name, limits, "number " + limits.count());
    } else if (after.size() > Math.max(limits.size(), before.size())) {
      throw full(name, limits, "take " + limits.size() + " bytes");
    }
    uses.put(owner, after);
    if (old != null || taken != null) {
      newVariables.put(new VariableOf(owner, name), taken);
    }
  }

  public Object property(Actor owner, Property property) {
    Object value = newProperties.get(new PropertyOf(owner, property));
    return value != null ? value : variables.property(owner, property);
  }

  public void setProperty(Actor owner, Property property, @Nullable Object value) {
    String what = "the property " + property.id();
    newProperties.put(
        new PropertyOf(owner, property),
        Scalars.check(what, property.type(), value, Property.LONGEST_TEXT));
  }

  public void apply() {
    newVariables.forEach((key, value) -> variables.set(key.owner(), key.name(), value));
    newProperties.forEach((key, value) -> variables.set(key.owner(), key.property(), value));
  }

  private @Nullable Object find(@Nullable Actor owner, String name) {
    if (copied > MOST_COPIED) {
      throw new ScriptException(
          "one call may read and write at most " + MOST_COPIED + " bytes of variables");
    }
    var key = new VariableOf(owner, Text.name("a variable's name", name));
    if (newVariables.containsKey(key)) {
      return newVariables.get(key);
    }
    Table table = variables.tableOf(owner);
    return table == null ? null : table.get(name);
  }

  private Object take(String name, Object value, Limits limits) {
    var values = new Values("the variable " + name, limits.size());
    try {
      return values.take(value);
    } finally {
      copied += name.length() + values.size();
    }
  }

  private Use useOf(@Nullable Actor owner) {
    Table table = variables.tableOf(owner);
    return uses.getOrDefault(
        owner, table == null ? new Use(0, 0) : new Use(table.values().size(), table.size()));
  }

  private static ScriptException full(String name, Limits limits, String limit) {
    return new ScriptException(
        "there is no room for %s: %s variables may %s at most"
            .formatted(name, limits.whose(), limit));
  }
}
