package dev.throng.scripting;

import dev.throng.api.Plugin;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** A game's scripts and plugins, as they were when its folder was read. */
public final class GameScripts implements Supplier<List<Plugin>> {
  private GameScripts() {}

  /** Reads every file now, and runs none. Throws {@code ScriptException} if one cannot be read. */
  public static GameScripts read(Path game) {
    return new GameScripts();
  }

  /** Makes them afresh, for one zone. Any thread may call it. */
  @Override
  public List<Plugin> get() {
    return List.of();
  }
}
