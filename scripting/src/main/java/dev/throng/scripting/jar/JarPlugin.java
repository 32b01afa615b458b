package dev.throng.scripting.jar;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.api.Plugin;
import dev.throng.api.ScriptException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The plugins of one jar, with classes of their own. What they throw is a script's mistake. */
public final class JarPlugin implements Plugin {
  private static final Logger log = LoggerFactory.getLogger(JarPlugin.class);

  private final PluginJar jar;
  private final List<Plugin> plugins = new ArrayList<>();

  public JarPlugin(PluginJar jar) {
    this.jar = jar;
  }

  @Override
  public void register(Handlers handlers) {
    try {
      for (Plugin plugin : ServiceLoader.load(Plugin.class, new JarLoader(jar))) {
        plugins.add(plugin);
        plugin.register(new Guarded(handlers));
      }
    } catch (Exception | Error e) {
      throw mistake(e);
    }
    if (plugins.isEmpty()) {
      throw new ScriptException(jar.path() + ": its list of services names no plugin");
    }
  }

  @Override
  public void close() {
    for (Plugin plugin : plugins) {
      try {
        plugin.close();
      } catch (Exception | Error e) {
        log.warn("A plugin did not close: {}", mistake(e).getMessage());
      }
    }
    plugins.clear();
  }

  private ScriptException mistake(Throwable thrown) {
    // A constructor's or an initialiser's failure comes wrapped.
    Throwable cause =
        thrown instanceof Error ? Objects.requireNonNullElse(thrown.getCause(), thrown) : thrown;
    String place =
        Arrays.stream(cause.getStackTrace())
            .filter(
                frame -> jar.path().equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0)
            .findFirst()
            .map(
                frame ->
                    "%s!%s:%d".formatted(jar.path(), frame.getFileName(), frame.getLineNumber()))
            .orElse(jar.path());
    return switch (cause) {
      case ScriptException.Stopped _ ->
          new ScriptException.Stopped(place + ": " + cause.getMessage());
      case VirtualMachineError _ -> new ScriptException.Stopped(place + ": " + cause);
      case ScriptException _ -> new ScriptException(place + ": " + cause.getMessage(), cause);
      default -> new ScriptException(place + ": " + cause, cause);
    };
  }

  private final class Guarded implements Handlers {
    private final Handlers handlers;

    Guarded(Handlers handlers) {
      this.handlers = handlers;
    }

    @Override
    public <E extends Event> void on(Class<E> type, @Nullable String subject, Handler<E> handler) {
      handlers.on(type, subject, guard(handler));
    }

    @Override
    public void state(String npc, String state, Handler<Entity> handler) {
      handlers.state(npc, state, guard(handler));
    }

    @Override
    public void damageFormula(Formula formula) {
      handlers.damageFormula(
          (zone, blow) -> {
            try {
              return formula.damage(zone, blow);
            } catch (Exception | Error e) {
              throw mistake(e);
            }
          });
    }

    private <T> Handler<T> guard(Handler<T> handler) {
      return (zone, subject) -> {
        try {
          handler.handle(zone, subject);
        } catch (Exception | Error e) {
          throw mistake(e);
        }
      };
    }
  }
}
