package dev.throng.server.zone;

import dev.throng.api.Handlers;
import dev.throng.api.Plugin;
import dev.throng.api.ScriptException;
import java.util.List;
import java.util.function.Supplier;

/** A game's scripts, which count how often they are made and closed. */
public final class CountedScripts implements Supplier<List<Plugin>> {
  public int made;
  public int open;

  /** Those made after this many fail to load. */
  public int sound = Integer.MAX_VALUE;

  private final Plugin code;

  public CountedScripts() {
    this(_ -> {});
  }

  public CountedScripts(Plugin code) {
    this.code = code;
  }

  @Override
  public List<Plugin> get() {
    made++;
    open++;
    return List.of(
        new Plugin() {
          @Override
          public void register(Handlers handlers) {
            if (made > sound) {
              throw new ScriptException("boss.lua:3: broken");
            }
            code.register(handlers);
          }

          @Override
          public void close() {
            open--;
          }
        });
  }
}
