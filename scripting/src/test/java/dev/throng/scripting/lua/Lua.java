package dev.throng.scripting.lua;

import dev.throng.api.Blow;
import dev.throng.api.Entity;
import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.api.Point;
import dev.throng.api.ScriptException;
import dev.throng.api.Zone;
import dev.throng.scripting.binding.Source;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** Runs scripts against a zone that does next to nothing. The real one is in the cli's tests. */
final class Lua implements Handlers, AutoCloseable {
  final List<String> log = new ArrayList<>();
  final Map<String, Object> variables = new HashMap<>();
  final List<String> subjects = new ArrayList<>();
  private final List<Handler<Event.Started>> handlers = new ArrayList<>();
  private final Zone zone = fake(Zone.class, (_, method, given) -> answer(method.getName(), given));
  private final LuaPlugin plugin;
  private Formula formula;
  double seconds;

  Lua(Source... sources) {
    plugin = new LuaPlugin(List.of(sources));
    try {
      plugin.register(this);
    } catch (RuntimeException e) {
      plugin.close();
      throw e;
    }
  }

  static Lua loading(String script) {
    return new Lua(new Source("scripts/a.lua", script));
  }

  /** The body starts on line 2. */
  static Lua handling(String body) {
    return loading("on('started', function(zone, event)\n" + body + "\nend)");
  }

  static String printed(String body) {
    try (Lua lua = handling(body)) {
      return lua.start();
    }
  }

  /** Calls the handlers of the start, and gives what they print, with spaces for tabs. */
  String start() {
    log.clear();
    handlers.forEach(handler -> handler.handle(zone, new Event.Started()));
    return String.join("\n", log).replace('\t', ' ');
  }

  double damage(double usual) {
    return formula.damage(zone, new Blow(entity(1), entity(2), "jab", "physical", 1, false, usual));
  }

  @Override
  @SuppressWarnings("unchecked")
  public <E extends Event> void on(Class<E> type, String subject, Handler<E> handler) {
    subjects.add(type.getSimpleName() + " " + subject);
    if (type == Event.Started.class) {
      handlers.add((Handler<Event.Started>) handler);
    }
  }

  @Override
  public void state(String npc, String state, Handler<Entity> handler) {
    throw new ScriptException("the rules have no NPC called " + npc);
  }

  @Override
  public void damageFormula(Formula replacement) {
    formula = replacement;
  }

  @Override
  public void close() {
    plugin.close();
  }

  private Object answer(String method, Object[] given) {
    return switch (method) {
      case "log" -> log.add((String) given[0]);
      case "variable" -> variables.get((String) given[0]);
      case "setVariable" -> variables.put((String) given[0], given[1]);
      case "entity" -> entity((Long) given[0]);
      case "players" -> LongStream.rangeClosed(1, 5_000).mapToObj(Lua::entity).toList();
      case "groundNear" -> (Point) given[0];
      case "time" -> seconds;
      case "random" -> 0.25;
      case "randomInteger" -> (Long) given[0] * 100 + (Long) given[1];
      case "spawnPoint" -> throw new ScriptException("no such spawn point");
      case "hashCode" -> 0;
      default -> throw new UnsupportedOperationException(method);
    };
  }

  private static Entity entity(long id) {
    return fake(Entity.class, (_, method, _) -> method.getName().equals("id") ? id : null);
  }

  private static <T> T fake(Class<T> type, InvocationHandler answers) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, answers));
  }
}
