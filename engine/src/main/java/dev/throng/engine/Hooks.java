package dev.throng.engine;

import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.api.Handlers.Handler;
import dev.throng.api.Plugin;
import dev.throng.api.ScriptException;
import dev.throng.engine.plugin.Blame;
import dev.throng.engine.plugin.Names;
import dev.throng.engine.plugin.Subjects;
import dev.throng.engine.plugin.Text;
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
  private static final int MOST_HANDLERS = 10_000;

  /** The handlers of one type of event. A subject's list holds those for all subjects too. */
  private static final class Listeners {
    final List<Handler<Event>> forAll = new ArrayList<>();
    final Map<String, List<Handler<Event>>> bySubject = new HashMap<>();

    void add(@Nullable String subject, Handler<Event> handler) {
      if (subject == null) {
        forAll.add(handler);
        bySubject.values().forEach(handlers -> handlers.add(handler));
      } else {
        bySubject.computeIfAbsent(subject, _ -> new ArrayList<>(forAll)).add(handler);
      }
    }
  }

  private final List<Plugin> plugins;
  private final Map<Class<?>, Listeners> listeners = new HashMap<>();
  private final Map<String, Map<String, Handler<Entity>>> statesByNpc = new HashMap<>();
  private Handlers.@Nullable Formula formula;

  private Hooks(List<Plugin> plugins) {
    this.plugins = plugins;
  }

  /** Throws {@link ScriptException} if a script cannot run, or names what the game lacks. */
  public static Hooks of(Game game) {
    var hooks = new Hooks(game.scripts().get());
    var registrar = hooks.new Registrar(game);
    try {
      for (Plugin plugin : hooks.plugins) {
        plugin.register(registrar);
      }
    } catch (Throwable e) { // A plugin may throw anything, and the old one must keep running.
      var failure = new ScriptException(Blame.describe(e, Hooks.class), e);
      hooks.closeEach().forEach(failure::addSuppressed);
      throw failure;
    } finally {
      registrar.open = false;
    }
    return hooks;
  }

  public boolean handlesAnyEvent() {
    return !listeners.isEmpty();
  }

  public boolean handles(Class<? extends Event> type) {
    return listeners.containsKey(type);
  }

  /** Whether a handler names this very subject. */
  public boolean singlesOut(Class<? extends Event> type, String subject) {
    Listeners ofType = listeners.get(type);
    return ofType != null && ofType.bySubject.containsKey(subject);
  }

  /** In the order in which they were registered. The list is not to be changed. */
  public List<Handler<Event>> of(Class<? extends Event> type, @Nullable String subject) {
    Listeners ofType = listeners.get(type);
    return ofType == null ? List.of() : ofType.bySubject.getOrDefault(subject, ofType.forAll);
  }

  public @Nullable Handler<Entity> state(String npc, String state) {
    return statesByNpc.getOrDefault(npc, Map.of()).get(state);
  }

  public Handlers.@Nullable Formula formula() {
    return formula;
  }

  /** Closes every plugin. What one throws then is ignored, as its game has gone on without it. */
  @Override
  public void close() {
    closeEach();
  }

  private List<Throwable> closeEach() {
    var failures = new ArrayList<Throwable>();
    for (Plugin plugin : plugins) {
      try {
        plugin.close();
      } catch (Throwable e) { // The rest must still be closed.
        failures.add(e);
      }
    }
    return failures;
  }

  private final class Registrar implements Handlers {
    private final Game game;
    private final Subjects subjects;
    private int count;
    boolean open = true;

    Registrar(Game game) {
      this.game = game;
      subjects = new Subjects(game.rules(), game.maps());
    }

    @Override
    public <E extends Event> void on(Class<E> type, @Nullable String subject, Handler<E> handler) {
      admit(handler);
      if (!type.isRecord()) {
        throw new ScriptException("a handler is for one type of event");
      } else if (type == Event.Naming.class && !game.rules().text().scriptedNames()) {
        throw new ScriptException(
            "no name is shown to scripts unless the rules have text: {scriptedNames: true}");
      }
      String spelt = subject == null ? null : subjects.check(type, subject);
      listeners
          .computeIfAbsent(type, _ -> new Listeners())
          .add(spelt, (zone, event) -> handler.handle(zone, type.cast(event)));
    }

    @Override
    public void state(String npc, String state, Handler<Entity> handler) {
      admit(handler);
      Names.find("NPC", npc, game.rules().npcs());
      Text.name("a state's name", state);
      Map<String, Handler<Entity>> states = statesByNpc.computeIfAbsent(npc, _ -> new HashMap<>());
      if (states.putIfAbsent(state, handler) != null) {
        throw new ScriptException("the state %s of %s has a handler already".formatted(state, npc));
      }
    }

    @Override
    public void damageFormula(Formula replacement) {
      admit(replacement);
      if (formula != null) {
        throw new ScriptException("the damage formula has been replaced already");
      }
      formula = replacement;
    }

    private void admit(@Nullable Object handler) {
      if (!open) {
        throw new ScriptException("handlers can only be added while the scripts load");
      } else if (handler == null) {
        throw new ScriptException("the handler is missing");
      } else if (++count > MOST_HANDLERS) {
        throw new ScriptException("a game may have at most " + MOST_HANDLERS + " handlers");
      }
    }
  }
}
