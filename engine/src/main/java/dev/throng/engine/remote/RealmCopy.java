package dev.throng.engine.remote;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A realm's variables at one version.
 *
 * @param removedAt the latest version at which one was removed
 */
public record RealmCopy(long version, long removedAt, SortedMap<String, Variable> variables) {
  public static final RealmCopy EMPTY = new RealmCopy(0, 0, Collections.emptySortedMap());

  /** A value, and the realm's version at which it was written. */
  public record Variable(Object value, long version) {}

  /** Empty for a world whose own copy is no older. */
  public Optional<RealmUpdate> since(long held) {
    if (held >= version) {
      return Optional.empty();
    }
    var changed = new TreeMap<String, Object>();
    variables.forEach(
        (name, variable) -> {
          if (variable.version() > held) {
            changed.put(name, variable.value());
          }
        });
    return Optional.of(
        new RealmUpdate(
            version, changed, removedAt > held ? List.copyOf(variables.keySet()) : null));
  }
}
