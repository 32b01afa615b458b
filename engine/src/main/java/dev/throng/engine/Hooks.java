package dev.throng.engine;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.api.Plugin;
import dev.throng.api.ScriptException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The handlers of one zone's scripts. Making them runs the scripts, so it is done off the tick;
 * after that they belong to the world that is given them.
 */
public final class Hooks implements AutoCloseable {
  private record Listener(@Nullable String subject, Handlers.Handler<Event> handler) {}

  private record StateOf(String npc, String state) {}

  private final List<Plugin> plugins;
  private final Map<Class<?>, List<Listener>> listeners = new HashMap<>();
  private final Map<StateOf, Handlers.Handler<Entity>> states = new HashMap<>();
  private Handlers.@Nullable Formula formula;

  private Hooks(List<Plugin> plugins) {
    this.plugins = plugins;
  }

  /** Throws {@link ScriptException} if a script cannot run, or names what the game lacks. */
  public static Hooks of(Game game) {
    var hooks = new Hooks(game.scripts().get());
    try {
      hooks.plugins.forEach(plugin -> plugin.register(hooks.new Registrar(game)));
    } catch (RuntimeException e) {
      hooks.close();
      throw e;
    }
    return hooks;
  }

  public boolean handles(Class<? extends Event> type) {
    return listeners.containsKey(type);
  }

  /** In the order in which they were registered. */
  public List<Handlers.Handler<Event>> of(Class<? extends Event> type, @Nullable String subject) {
    return listeners.getOrDefault(type, List.of()).stream()
        .filter(listener -> listener.subject() == null || listener.subject().equals(subject))
        .map(Listener::handler)
        .toList();
  }

  public Handlers.@Nullable Handler<Entity> state(String npc, String state) {
    return states.isEmpty() ? null : states.get(new StateOf(npc, state));
  }

  public Handlers.@Nullable Formula formula() {
    return formula;
  }

  @Override
  public void close() {
    plugins.forEach(Plugin::close);
  }

  private final class Registrar implements Handlers {
    private final Game game;

    Registrar(Game game) {
      this.game = game;
    }

    @Override
    public <E extends Event> void on(Class<E> type, @Nullable String subject, Handler<E> handler) {
      listeners
          .computeIfAbsent(type, _ -> new ArrayList<>())
          .add(new Listener(subject, (zone, event) -> handler.handle(zone, type.cast(event))));
    }

    @Override
    public void state(String npc, String state, Handler<Entity> handler) {
      if (!game.rules().npcs().containsKey(npc)) {
        throw new ScriptException("the rules have no NPC called " + npc);
      } else if (states.putIfAbsent(new StateOf(npc, state), handler) != null) {
        throw new ScriptException("the state %s of %s has a handler already".formatted(state, npc));
      }
    }

    @Override
    public void damageFormula(Formula replacement) {
      if (formula != null) {
        throw new ScriptException("the damage formula has been replaced already");
      }
      formula = replacement;
    }
  }
}
