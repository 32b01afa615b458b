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

  private enum Scope {
    ZONE("the zone's", 1_000, 256_000),
    ENTITY("an entity's", 200, 16_000),
    ACCOUNT("an account's", 200, 16_000);

    final String whose;
    final int mostCount;
    final int mostSize;

    Scope(String whose, int mostCount, int mostSize) {
      this.whose = whose;
      this.mostCount = mostCount;
      this.mostSize = mostSize;
    }
  }

  private record Owner(Scope scope, @Nullable Actor actor) {
    static Owner of(@Nullable Actor actor) {
      return new Owner(actor == null ? Scope.ZONE : Scope.ENTITY, actor);
    }

    @Nullable Actor accountHolder() {
      return scope == Scope.ACCOUNT ? actor : null;
    }
  }

  private record VariableOf(Owner owner, String name) {}

  private record PropertyOf(Actor owner, Property property) {}

  private record Use(int count, int size) {}

  private final Variables variables;
  private final Map<VariableOf, @Nullable Object> newVariables = new LinkedHashMap<>();
  private final Map<PropertyOf, Object> newProperties = new LinkedHashMap<>();
  private final Map<Owner, Use> uses = new HashMap<>();
  private long copied;

  public Draft(Variables variables) {
    this.variables = variables;
  }

  public @Nullable Object variable(@Nullable Actor owner, String name) {
    return copyOut(name, find(Owner.of(owner), name));
  }

  public void setVariable(@Nullable Actor owner, String name, @Nullable Object value) {
    set(Owner.of(owner), name, value);
  }

  public @Nullable Object accountVariable(Actor player, String name) {
    return copyOut(name, find(new Owner(Scope.ACCOUNT, player), name));
  }

  public void setAccountVariable(Actor player, String name, @Nullable Object value) {
    set(new Owner(Scope.ACCOUNT, player), name, value);
  }

  /** A copy of a variable for a script, which counts against what its call may copy. */
  public @Nullable Object copyOut(String name, @Nullable Object value) {
    requireAllowance();
    copied += Values.sizeOf(name, value);
    return value == null ? null : Values.copy(value);
  }

  /** A checked copy of a script's value, which counts likewise. */
  public @Nullable Object copyIn(String what, @Nullable Object value, int largest) {
    requireAllowance();
    var values = new Values(what, largest);
    try {
      return value == null ? null : values.take(value);
    } finally {
      copied += values.size();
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
    newVariables.forEach(
        (key, value) -> {
          Actor holder = key.owner().accountHolder();
          if (holder == null) {
            variables.set(key.owner().actor(), key.name(), value);
          } else {
            variables.accounts().set(holder, key.name(), value);
          }
        });
    newProperties.forEach((key, value) -> variables.set(key.owner(), key.property(), value));
  }

  private void set(Owner owner, String name, @Nullable Object value) {
    Object old = find(owner, name);
    Scope scope = owner.scope();
    Object taken = copyIn("the variable " + name, value, scope.mostSize);
    int oldSize = Values.sizeOf(name, old);
    copied += name.length() + oldSize;
    Use before = useOf(owner);
    var after =
        new Use(
            before.count() + (taken == null ? 0 : 1) - (old == null ? 0 : 1),
            before.size() + Values.sizeOf(name, taken) - oldSize);
    if (after.count() > Math.max(scope.mostCount, before.count())) {
      throw full(name, scope, "number " + scope.mostCount);
    } else if (after.size() > Math.max(scope.mostSize, before.size())) {
      throw full(name, scope, "take " + scope.mostSize + " bytes");
    }
    uses.put(owner, after);
    if (old != null || taken != null) {
      newVariables.put(new VariableOf(owner, name), taken);
    }
  }

  private @Nullable Object find(Owner owner, String name) {
    var key = new VariableOf(owner, Text.name("a variable's name", name));
    if (newVariables.containsKey(key)) {
      return newVariables.get(key);
    }
    Table table = tableOf(owner);
    return table == null ? null : table.get(name);
  }

  private void requireAllowance() {
    if (copied > MOST_COPIED) {
      throw new ScriptException(
          "one call may read and write at most " + MOST_COPIED + " bytes of variables");
    }
  }

  private Use useOf(Owner owner) {
    Table table = tableOf(owner);
    return uses.getOrDefault(
        owner, table == null ? new Use(0, 0) : new Use(table.values().size(), table.size()));
  }

  private @Nullable Table tableOf(Owner owner) {
    Actor holder = owner.accountHolder();
    return holder == null ? variables.tableOf(owner.actor()) : variables.accounts().tableOf(holder);
  }

  private static ScriptException full(String name, Scope scope, String limit) {
    return new ScriptException(
        "there is no room for %s: %s variables may %s at most".formatted(name, scope.whose, limit));
  }
}
