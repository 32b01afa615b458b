package dev.throng.scripting;

import dev.throng.api.Plugin;
import dev.throng.scripting.binding.Language;
import dev.throng.scripting.binding.Source;
import dev.throng.scripting.jar.JarPlugin;
import dev.throng.scripting.jar.PluginJar;
import dev.throng.scripting.lua.LuaPlugin;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A game's scripts and plugins, as they were when its folder was read. */
public final class GameScripts implements Supplier<List<Plugin>> {
  private final List<Supplier<Plugin>> makers;

  private GameScripts(List<Supplier<Plugin>> makers) {
    this.makers = makers;
  }

  /**
   * Reads every file now, and runs none. Throws {@code ScriptException} if one cannot be read. The
   * first game with a Python script may have to wait while Python is fetched.
   */
  public static GameScripts read(Path game) {
    var files = new ScriptFiles(game);
    List<Supplier<Plugin>> makers = new ArrayList<>();
    List<Source> lua = files.scripts(".lua");
    if (!lua.isEmpty()) {
      makers.add(() -> new LuaPlugin(lua));
    }
    List<Source> python = files.scripts(".py");
    if (!python.isEmpty()) {
      Language language = PythonModule.load(python.getFirst().path());
      makers.add(() -> language.plugin(python));
    }
    files
        .jars()
        .forEach(
            (path, bytes) -> {
              PluginJar jar = PluginJar.unpack(path, bytes);
              makers.add(() -> new JarPlugin(jar));
            });
    return new GameScripts(List.copyOf(makers));
  }

  /** Makes them afresh, for one zone: Lua, Python, then each jar. Any thread may call it. */
  @Override
  public List<Plugin> get() {
    return makers.stream().map(Supplier::get).toList();
  }
}
