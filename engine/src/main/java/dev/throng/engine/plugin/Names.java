package dev.throng.engine.plugin;

import dev.throng.api.ScriptException;
import dev.throng.engine.map.GameMap;
import dev.throng.engine.map.Spawn;
import dev.throng.engine.schema.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks up what a script names. */
public final class Names {
  /** Comparing is slow, and a script may make one mistake in every tick. */
  private static final int MOST_COMPARED = 1_000;

  private Names() {}

  public static <T> T find(String what, @Nullable String name, Map<String, T> known) {
    T found = name == null ? null : known.get(name);
    if (found == null) {
      throw unknown(what, name, known.keySet());
    }
    return found;
  }

  public static GameMap map(List<GameMap> maps, @Nullable String name) {
    return maps.stream()
        .filter(map -> name != null && map.isCalled(name))
        .findFirst()
        .orElseThrow(() -> unknown("map", name, maps.stream().map(GameMap::name).toList()));
  }

  public static Spawn spawn(GameMap map, String name) {
    return map.spawn(name)
        .orElseThrow(
            () -> unknown("spawn point", name, map.spawns().stream().map(Spawn::name).toList()));
  }

  public static ScriptException unknown(
      String what, @Nullable String name, Collection<String> known) {
    String advice =
        name == null || known.size() > MOST_COMPARED
            ? ""
            : Spelling.nearest(name, known)
                .map(near -> "; did you mean '" + near + "'?")
                .orElse("");
    return new ScriptException("there is no " + what + " called " + Text.quote(name) + advice);
  }
}
